"""Grades each decision on what its player could know then."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from gin.ai.expert.player import Kernel, analyse
from gin.ai.player import Thought
from gin.coach.advice import priced
from gin.engine.hand import Hand
from gin.engine.moves import Action, Move
from gin.engine.sheet import Seat
from gin.engine.view import View

Grade: TypeAlias = Literal["good", "inaccuracy", "mistake", "blunder"]
Kind: TypeAlias = Literal["draws", "discards", "knocks"]

# The least cost of each grade. The lowest is above the evaluator's noise: see docs/coach.md.
THRESHOLDS: dict[Grade, float] = {"blunder": 10.0, "mistake": 6.0, "inaccuracy": 3.0, "good": 0.0}


class Decision(NamedTuple):
    played: Move
    best: Move
    cost: float
    chance: float  # Of winning the game, once the move is played.

    @property
    def grade(self) -> Grade:
        return next(grade for grade, least in THRESHOLDS.items() if self.cost >= least)

    @property
    def costs_anything(self) -> bool:
        """To the tenth of a point that is shown."""
        return self.cost >= 0.05

    @property
    def kind(self) -> Kind:
        actions = {self.played.action, self.best.action}
        if actions & {Action.KNOCK, Action.BIG_GIN}:
            return "knocks"
        return "discards" if Action.DISCARD in actions else "draws"


def choices(hand: Hand, seat: Seat) -> Iterator[tuple[int, View, Move]]:
    """Each move that the seat chose, with its number and what could be seen."""
    for index, (before, move) in enumerate(zip(hand.positions(), hand.moves, strict=False)):
        if before.table.turn == seat and not before.table.both_passed:
            yield index, before.view(seat), move


def grade(view: View, move: Move, kernel: Kernel | None = None) -> Thought[Decision]:
    played = move._replace(melds=None)
    analysis = yield from analyse(view, kernel)
    options = yield from analysis.options(thorough=False)
    if options[0].move != played:  # The full search is spent only where there is a charge.
        options = yield from analysis.options()
    index = [option.move for option in options].index(played)
    return Decision(
        played, options[0].move, priced(analysis, options)[index].cost, options[index].chance
    )
