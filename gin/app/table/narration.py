"""The hand in words: its list of moves, what a screen reader is told, and answers to its keys."""

from gin.app.blocks import Because, Text, walk
from gin.app.display.rows import meld_kind
from gin.app.display.seating import Seating
from gin.app.intents import Topic
from gin.app.screen import TableScreen
from gin.app.table.status import event_message, pile_label
from gin.core.game import AnyGame
from gin.core.moves import Action
from gin.core.states import AnyHand, open_melds
from gin.games.registry import kind_of
from gin.text.messages import Message, Series, Wording, say


def log(hand: AnyHand, seating: Seating) -> list[Wording]:
    """The deal, then one line for each move."""
    table, draws, upcard = hand.table, iter(hand.draws), hand.table.first_upcard
    lines: list[Wording] = [
        seating.say(
            "news.deal" if upcard is None else "news.deal-upcard", table.dealer, card=upcard
        )
    ]
    for event in table.events:
        drawn = next(draws) if event.action is Action.DRAW else None
        line = event_message(event, drawn, table, seating)
        lines.append(
            Series((line, say("news.reshuffle"))) if len(lines) in table.reshuffles else line
        )
    return lines


def _score(game: AnyGame, seating: Seating) -> Message:
    points, target = kind_of(game.rules).results.standing(game.sheet)
    return say("spoken.score", scores=seating.figures(enumerate(points)), target=target)


def _outcome(game: AnyGame, seating: Seating) -> list[Wording]:
    results = kind_of(game.rules).results
    verdict = results.verdict(game.sheet, seating) if game.over else ()
    return [*results.spoken(game.hand, seating), _score(game, seating), *verdict]


def reading(topic: Topic, game: AnyGame, seating: Seating) -> list[Wording]:
    table, rules = game.hand.table, game.rules
    if topic == "upcard":
        laid = ((seat, meld) for seat, melds in enumerate(table.laid) for meld in melds)
        face_up = (seating.say("spoken.laid", seat, cards=meld) for seat, meld in laid)
        return [pile_label(table), say("table.stock-label", n=table.stock), *face_up]
    if topic == "score":
        return [_score(game, seating)]
    if seating.viewer is None or not game.hand.held[seating.viewer]:
        return []
    view = game.hand.view(seating.viewer)
    layout = kind_of(rules).arrange(view.cards, rules, open_melds(table))
    if topic == "deadwood":
        return [say("spoken.deadwood", n=layout.deadwood), kind_of(rules).turn.terms(view).limit]
    loose = [say("spoken.group", "loose", cards=layout.loose)] if layout.loose else []
    return [*(say("spoken.group", meld_kind(m, rules), cards=m) for m in layout.melds), *loose]


class Narrator:
    """Follows the table, and tells each thing once."""

    def __init__(self) -> None:
        self._last: TableScreen | None = None
        self._attempts = 0

    def follow(
        self, screen: TableScreen, game: AnyGame, seating: Seating, attempts: int
    ) -> list[Wording]:
        last, self._last = self._last, screen
        if last and last.position.hand_id != screen.position.hand_id:
            last = None
        told: list[Wording | None] = [*self._events(last, game, seating)]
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
        if screen.coach != (last.coach if last else ()):
            told += (b.wording for b in walk(screen.coach) if isinstance(b, Text | Because))
        if screen.status.refused and attempts != self._attempts:
            told.append(screen.status.news)
            if isinstance(prompt := screen.status.prompt, Message) and prompt.key == "prompt.sure":
                told.append(prompt)
        self._attempts = attempts
        return [wording for wording in told if wording and wording != say("hint.thinking")]

    @staticmethod
    def _events(last: TableScreen | None, game: AnyGame, seating: Seating) -> list[Wording]:
        moves = len(game.hand.moves)
        if last and last.position.moves >= moves:
            return [say("news.undone")] if last.position.moves > moves else []
        # Of a game that is resumed, the last move is enough.
        lines = log(game.hand, seating)[last.position.moves + 1 if last else moves :]
        return lines + (_outcome(game, seating) if game.hand.over else [])
