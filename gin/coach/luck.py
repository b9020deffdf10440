"""What the cards did for each player, in expected points, whatever they did with them."""

from math import fsum

from gin.ai.expert.player import Kernel, analyse
from gin.ai.player import Thought
from gin.coach.findings import Luck as Luck
from gin.engine.cards import to_set
from gin.engine.hand import Hand
from gin.engine.moves import Action
from gin.engine.sheet import Seat
from gin.engine.table import DEALT_CARDS, Phase
from gin.engine.view import View


def _deal(start: Hand, seat: Seat, kernel: Kernel | None) -> Thought[float]:
    """The seat's ten cards against the other ten, each valued in the same place at the table."""
    *dealt, upcard = start.deck.order[:DEALT_CARDS]
    table = start.table._replace(pile=(upcard,), turn=seat, phase=Phase.DRAW)
    values = []
    for cards in (dealt[0::2], dealt[1::2]):
        analysis = yield from analyse(View(table, seat, to_set(cards)), kernel)
        values.append(analysis.points_before_drawing())
    return values[1] - values[0] if seat == table.dealer else values[0] - values[1]


def _draw(before: Hand, kernel: Kernel | None) -> Thought[float]:
    """The card drawn against the average of the cards that were really in the stock."""
    analysis = yield from analyse(before.view(before.table.turn), kernel)
    points = yield from analysis.points_after_drawing(to_set(before.stock))
    return points[before.stock[0]] - fsum(points.values()) / len(points)


def luck(hand: Hand, seat: Seat, kernel: Kernel | None = None) -> Thought[Luck]:
    states, draws = hand.positions(), [0.0, 0.0]
    deal = yield from _deal(states[0], seat, kernel)
    for before, move in zip(states, hand.moves, strict=False):
        if move.action is Action.DRAW:
            draws[before.table.turn] += yield from _draw(before, kernel)
    return Luck(deal, draws[seat], -draws[1 - seat])
