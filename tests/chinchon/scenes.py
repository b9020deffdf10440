"""Real games of Chinchón, stopped at a chosen moment, and the saves that hold them."""

from random import Random

from gin.chinchon.ai.greedy import greedy
from gin.chinchon.engine.deck import shuffle
from gin.chinchon.engine.game import Game
from gin.chinchon.engine.rules import RULE_SETS
from gin.core.cards import lowest
from gin.core.moves import DRAW, TAKE, Action, Move, Phase
from gin.core.spanish import parse_cards
from gin.games.match import Match, record_of
from gin.games.seats import Computer, Person
from gin.saves.documents import Settings
from gin.saves.names import SLOT_NAMES, slot_for
from tests.scenes import MemoryStorage, store_on


def states(rules, seats, chance, player=greedy):
    def deck():
        return shuffle(f"{chance.getrandbits(256):064x}", rules)

    yield (game := Game.start(rules, seats, chance.randrange(seats), deck()))
    while not game.over:
        if game.hand.over:
            game = game.deal(deck())
        else:
            game = game.apply(player(game.hand.view(game.hand.table.turn), chance))
        yield game


def find_game(wanted, rules="spain", seats=2):
    for seed in range(200):
        for game in states(RULE_SETS.get(rules, rules), seats, Random(seed)):
            if wanted(game):
                return game
    raise LookupError("no game has such a moment")


def closes(game):
    return [move for move in game.hand.view(0).legal_moves() if move.action == "knock"]


def has_gone_out(game):
    return game.sheet.out[0] and not game.over


def saved(game, players=None, **settings):
    """By default, one person against Beginners."""
    players = players or (Person(), *[Computer("beginner")] * (len(game.hand.held) - 1))
    storage, match = MemoryStorage(), Match("scene", tuple(players), game)
    store = store_on(storage)
    store.save(SLOT_NAMES[slot_for(game.rules.game, len(match.people))], record_of(match))
    store.save("settings", Settings(**{"tips": False, "game": game.rules.game} | settings))
    return storage


def about_to_close(cards, rules="spain"):
    """A real game, in which the rival feeds the player those cards. One more is then in hand."""
    rules, wanted = RULE_SETS.get(rules, rules), parse_cards(cards)
    game = Game.start(rules, 2, 1, shuffle("ab" * 32, rules))
    while True:
        hand, seat = game.hand, game.hand.table.turn
        view = hand.view(seat)
        if hand.table.phase is Phase.DRAW:
            game = game.apply(TAKE if not seat and wanted >> hand.table.upcard & 1 else DRAW)
        elif not seat and not wanted & ~view.cards and not hand.table.too_soon_to_close:
            return game
        else:
            spare = view.discardable & (wanted if seat else ~wanted)
            game = game.apply(Move(Action.DISCARD, lowest(spare) if spare else hand.drawn))


# The rare ends of a hand: what the player holds, the rules, and what is then said.
RARE_ENDS = {
    "eight": ("1c 2c 3c 4c 7o 7c 7e 7b", "spain", "You close with all seven"),
    "natural": ("3e 4e 5e 6e 7e 10e 11e", "spain", "Chinchón"),
    "wild": ("3e 4e J1 6e 7e 8e 9e", "conga", "a run of seven"),
}
