"""Grades each decision on what its player could know then."""

from collections.abc import Iterator

from gin.ai.player import Thought
from gin.chinchon.ai.expert.player import CLOSE_CALL, Evaluator, analyse
from gin.chinchon.coach.costs import cost_of, every_move
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.view import View
from gin.coach.findings import Decision
from gin.engine.moves import Move
from gin.engine.sheet import Seat


def choices(hand: Hand, seat: Seat) -> Iterator[tuple[int, View, Move]]:
    """Each move that the seat chose, with its number and what could be seen."""
    for index, (before, move) in enumerate(zip(hand.positions(), hand.moves, strict=False)):
        if before.table.turn == seat:
            yield index, before.view(seat), move


def grade(view: View, move: Move, evaluator: Evaluator | None = None) -> Thought[Decision]:
    played = move._replace(melds=None)
    analysis = yield from analyse(view, evaluator)
    moves = yield from every_move(analysis, CLOSE_CALL)
    if next(iter(moves)) != played:  # The full search is spent only where there is a charge.
        moves = yield from every_move(analysis)
    best, option = next(iter(moves.values())), moves[played]
    return Decision(played, best.move, cost_of(option, best), analysis.chance(option.forecast))
