"""The cards that each player has really had, beside what chance predicts."""

from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from gin.engine.cards import to_set
from gin.engine.hand import Hand
from gin.engine.melds import deadwood, outs
from gin.engine.moves import Action
from gin.engine.sheet import Seat
from gin.engine.table import DEALT_CARDS
from gin.saves.documents import Fortune

# Of ten random cards, over four million deals. A test repeats the measure on fewer.
DEALT_DEADWOOD, DEALT_DEVIATION = 56.56, 13.8


class Comparison(NamedTuple):
    seen: float
    low: float  # Chance lands between these nineteen times in twenty.
    high: float


def add_hand(fortune: Fortune, positions: list[Hand], seat: Seat) -> Fortune:
    hand = positions[-1]
    order = hand.deck.order
    dealt = to_set(order[seat == hand.table.dealer : DEALT_CARDS - 1 : 2])
    fortune = replace(fortune, deals=fortune.deals + 1, deadwood=fortune.deadwood + deadwood(dealt))
    for before, move in zip(positions, hand.moves, strict=False):
        if before.table.turn == seat and move.action is Action.DRAW:
            melding, stock = outs(before.held[seat]), before.stock
            chance = (melding & to_set(stock)).bit_count() / len(stock)
            fortune = replace(
                fortune,
                draws=fortune.draws + 1,
                hits=fortune.hits + (melding >> stock[0] & 1),
                expected_hits=fortune.expected_hits + round(1000 * chance),
                variance=fortune.variance + round(1000 * chance * (1 - chance)),
            )
    return fortune


def deals(fortune: Fortune) -> Comparison:
    """The mean deadwood dealt."""
    count = max(1, fortune.deals)
    margin = 1.96 * DEALT_DEVIATION / sqrt(count)
    return Comparison(fortune.deadwood / count, DEALT_DEADWOOD - margin, DEALT_DEADWOOD + margin)


def draws(fortune: Fortune) -> Comparison:
    """How many cards from the stock made a meld with two in the hand."""
    expected, margin = fortune.expected_hits / 1000, 1.96 * sqrt(fortune.variance / 1000)
    return Comparison(fortune.hits, max(0.0, expected - margin), expected + margin)
