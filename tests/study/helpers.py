from gin.app.intents import GoOn, PlayMove
from gin.app.profile.study import study_of
from gin.core.cards import each
from gin.core.moves import DRAW, Action, Move, Phase

DAY = 86_400


def study(player):
    return study_of(player.profile, "gin").value


def careless_move(hand):
    """Draws, and throws its lowest card."""
    if hand.table.phase is not Phase.DISCARD:
        return DRAW
    return Move(Action.DISCARD, min(each(hand.view(0).discardable), key=lambda card: card & 15))


def play_carelessly(player):
    """To the end of the hand."""
    while player.table.phase not in ("showdown", "over"):
        if player.table.phase == "waiting":
            player.step()
        else:
            player.send(PlayMove(careless_move(player.game.hand)))
    return player


def next_hand(player):
    return player.send(GoOn())


def real_game(storage):
    """All that is stored, but for what study may write to."""
    own = ("study", "daily", "challenges", "owner", "settings")
    return {key: text for key, text in storage.items() if not key.endswith(own)}
