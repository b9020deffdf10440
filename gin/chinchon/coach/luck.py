"""What the cards did for each player, in expected points, whatever they did with them."""

from math import fsum

from gin.ai.player import Thought
from gin.chinchon.ai.expert.player import Evaluator, analyse
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.view import View
from gin.coach.findings import Luck
from gin.engine.moves import Action
from gin.engine.sheet import Seat


def _deal(start: Hand, seat: Seat, evaluator: Evaluator | None) -> Thought[float]:
    """The seat's cards against the others' on average, each valued in the same place."""
    table, values = start.table._replace(turn=seat), []
    for holder in table.sheet.in_turn_from(seat):
        analysis = yield from analyse(View(table, seat, start.held[holder]), evaluator)
        values.append(analysis.points(analysis.before_drawing()))
    return values[0] - fsum(values[1:]) / len(values[1:])


def _draw(before: Hand, evaluator: Evaluator | None) -> Thought[float]:
    """The card drawn against the average of the cards that were really in the stock."""
    analysis = yield from analyse(before.view(before.table.turn), evaluator)
    points = []
    for card in before.stock:
        yield
        points.append(analysis.points(analysis.after_drawing(card)))
    return points[0] - fsum(points) / len(points)


def luck(hand: Hand, seat: Seat, evaluator: Evaluator | None = None) -> Thought[Luck]:
    states, own, others = hand.positions(), 0.0, 0.0
    deal = yield from _deal(states[0], seat, evaluator)
    for before, move in zip(states, hand.moves, strict=False):
        if move.action is Action.DRAW:
            gain = yield from _draw(before, evaluator)
            own, others = (
                (own + gain, others) if before.table.turn == seat else (own, others - gain)
            )
    return Luck(deal, own, others / (hand.table.sheet.out.count(False) - 1))
