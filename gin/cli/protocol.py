"""A bot's side of the protocol: it follows a hand from the referee's lines, and answers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from random import Random
from typing import Any, Generic, Protocol, Self, TypeVar

from gin.core.cards import Card, Cards, NotationError
from gin.core.moves import DRAW, Action, Move, Phase, Seat
from gin.core.options import GameName
from gin.core.states import AnyView
from gin.core.thinking import Level, conclude
from gin.games.registry import kind_named


class _Followed(AnyView, Protocol):
    def _replace(self, *, table: Any = ..., seat: Seat = ..., cards: Cards = ...) -> Self: ...


View = TypeVar("View", bound=_Followed)

ME, OPPONENT = 0, 1
DEALERS = {"first": OPPONENT, "second": ME}  # By when the bot plays.
_OPPONENT_MOVES = {"pass": Action.PASS, "take": Action.TAKE, "stock": Action.DRAW}


def expect(possible: bool) -> None:
    if not possible:
        raise NotationError("that cannot happen at this point of the hand")


def _expect_turn(view: View, seat: int, *phases: Phase) -> None:
    expect(view.table.turn == seat and view.table.phase in phases)


class Bot(ABC, Generic[View]):
    def __init__(self, game: GameName, level: Level) -> None:
        self._kind, self._level, self._chance = kind_named(game), level, Random(0)

    @abstractmethod
    def deal(self, last: View | None, words: list[str]) -> View: ...

    @abstractmethod
    def read_card(self, text: str, possible: Cards) -> Card: ...

    def _among(self, words: list[str], possible: Cards) -> Card:
        card = self.read_card(" ".join(words), possible)
        if not possible >> card & 1:
            raise NotationError(f"{self._kind.pack.card_name(card)} is known to be elsewhere")
        return card

    def hear(self, view: View, words: list[str]) -> View:
        table = view.table
        match words:
            case ["drew", *name]:
                _expect_turn(view, ME, Phase.DRAW)
                card = self._among(name, view.unseen)
                return view._replace(table=table.after(Action.DRAW), cards=view.cards | 1 << card)
            case ["opp", "discard", *name]:
                _expect_turn(view, OPPONENT, Phase.DISCARD)
                hidden = view.unseen if view.known.bit_count() <= view.cards.bit_count() else 0
                card = self._among(name, hidden | view.known)
                return view._replace(table=table.after(Action.DISCARD, card))
            case ["opp", word] if word in _OPPONENT_MOVES:
                theirs = view._replace(seat=OPPONENT, cards=0)
                if reason := theirs.refusal(Move(_OPPONENT_MOVES[word])):
                    raise NotationError(f"that move is illegal here: {reason}")
                return view._replace(table=table.after(_OPPONENT_MOVES[word]))
        raise NotationError("not a line of the protocol")

    def _answer(self, view: View, question: str) -> tuple[View, str]:
        phases = [Phase.OFFER, Phase.DRAW] if question == "take?" else [Phase.DISCARD]
        _expect_turn(view, ME, *phases)
        move = conclude(self._kind.think(self._level, view, self._chance))
        if move == DRAW:  # It takes effect when the referee says which card came.
            return view, "pass"
        card = view.table.upcard if move.action is Action.TAKE else move.card
        cards = view.cards if card is None else view.cards ^ 1 << card
        after = view._replace(table=view.table.after(move.action, move.card), cards=cards)
        return after, self._kind.notation.format(move.plain)

    def answers(self, lines: Iterable[str]) -> Iterator[str]:
        view: View | None = None
        for number, line in enumerate(lines, 1):
            try:
                match line.lower().replace(",", " ").split():
                    case []:
                        continue
                    case ["quit"]:
                        return
                    case ["deal", *words]:
                        view = self.deal(view, words)
                    case _ if view is None:
                        raise NotationError("a hand begins with deal")
                    case ["take?" | "discard?" as question]:
                        view, answer = self._answer(view, question)
                        yield answer
                    case words:
                        view = self.hear(view, words)
            except NotationError as error:
                raise NotationError(f"line {number}, {line.strip()[:60]!r}: {error}") from None
