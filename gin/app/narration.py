"""The hand in words: its list of moves, what a screen reader is told, and answers to its keys."""

from gin.app.cast import Cast
from gin.app.intents import Topic
from gin.app.results import hand_result, standing, verdict
from gin.app.rows import meld_kind
from gin.app.screen import TableScreen
from gin.app.status import event_message, limit_message, pile_label
from gin.engine.game import Game
from gin.engine.hand import Hand
from gin.engine.melds import arrange
from gin.engine.moves import Action
from gin.engine.table import DEALT_CARDS
from gin.games.gin import SEATS
from gin.text.messages import Message, Wording, say


def log(hand: Hand, cast: Cast) -> list[Message]:
    """The deal, then one line for each move."""
    table, stock = hand.table, iter(hand.deck.order[DEALT_CARDS:])
    upcard = table.first_upcard
    deal = cast.say(
        "news.deal" if upcard is None else "news.deal-upcard", table.dealer, card=upcard
    )
    moves = (
        event_message(event, next(stock) if event.action is Action.DRAW else None, cast)
        for event in table.events
    )
    return [deal, *moves]


def _score(game: Game, cast: Cast) -> Message:
    points, target = standing(game.sheet)
    return say("spoken.score", scores=cast.figures(points), target=target)


def _outcome(game: Game, cast: Cast) -> list[Message]:
    hand = game.hand
    result = hand_result(hand, cast)
    lines = [result.title, *result.notes]
    if hand.showdown and hand.win:
        knocker, defender = hand.showdown.knocker, hand.showdown.defender
        points = tuple((knocker if s == hand.table.turn else defender).deadwood for s in SEATS)
        lines.append(say("spoken.deadwoods", scores=cast.figures(points)))
        lines.append(cast.say("spoken.points", hand.win.seat, n=hand.win.points))
    return [*lines, _score(game, cast), *(verdict(game.sheet, cast) if game.over else ())]


def reading(topic: Topic, game: Game, cast: Cast) -> list[Message]:
    table = game.hand.table
    if topic == "upcard":
        return [pile_label(table), say("table.stock-label", n=table.stock)]
    if topic == "score":
        return [_score(game, cast)]
    if cast.viewer is None:
        return []
    layout = arrange(game.hand.held[cast.viewer])
    if topic == "deadwood":
        return [say("spoken.deadwood", n=layout.deadwood), limit_message(table)]
    groups = [say("spoken.group", meld_kind(meld), cards=meld) for meld in layout.melds]
    return groups + [say("spoken.group", "loose", cards=layout.loose)] * bool(layout.loose)


class Narrator:
    """Follows the table, and tells each thing once."""

    def __init__(self) -> None:
        self._last: TableScreen | None = None
        self._attempts = 0

    def follow(self, screen: TableScreen, game: Game, cast: Cast, attempts: int) -> list[Wording]:
        last, self._last = self._last, screen
        if last and last.position.hand_id != screen.position.hand_id:
            last = None
        told: list[Wording | None] = [*self._events(last, game, cast)]
        revealed = last is not None and last.position.viewer != screen.position.viewer
        if (told or revealed) and screen.phase != "waiting":
            told.append(screen.status.prompt)
        mine = screen.mine
        if mine.deadwood_after is not None and mine.selected != (last and last.mine.selected):
            knocks = "knock" in screen.controls.allowed
            told.append(
                say("spoken.may-knock" if knocks else "spoken.leaves", n=mine.deadwood_after)
            )
        if screen.status.tip != (last and last.status.tip):
            told.append(screen.status.tip)
        if screen.status.refused and attempts != self._attempts:
            told.append(screen.status.news)
        self._attempts = attempts
        return [wording for wording in told if wording]

    @staticmethod
    def _events(last: TableScreen | None, game: Game, cast: Cast) -> list[Message]:
        moves = len(game.hand.moves)
        if last and last.position.moves >= moves:
            return [say("news.undone")] * (last.position.moves > moves)
        # Of a game that is resumed, the last move is enough.
        lines = log(game.hand, cast)[last.position.moves + 1 if last else moves :]
        return lines + (_outcome(game, cast) if game.hand.over else [])
