"""The cards that each player has really had, beside what chance predicts."""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from gin.core.cards import to_set
from gin.core.moves import Action, Seat
from gin.core.states import AnyHand
from gin.games.registry import kind_of
from gin.saves.documents import CardsReceived


class Comparison(NamedTuple):
    seen: float
    low: float  # Chance lands between these nineteen times in twenty.
    high: float


def add_draws(cards: CardsReceived, positions: Sequence[AnyHand], seat: Seat) -> CardsReceived:
    rules = positions[0].table.rules
    for before, move in zip(positions, positions[-1].moves, strict=False):
        if before.table.turn == seat and move.action is Action.DRAW:
            melding, stock = kind_of(rules).outs(before.held[seat], rules), before.stock
            chance = (melding & to_set(stock)).bit_count() / len(stock)
            cards = replace(
                cards,
                draws=cards.draws + 1,
                hits=cards.hits + (melding >> stock[0] & 1),
                expected_hits=cards.expected_hits + round(1000 * chance),
                variance=cards.variance + round(1000 * chance * (1 - chance)),
            )
    return cards


def deals(cards: CardsReceived, mean: float, deviation: float) -> Comparison:
    """The mean deadwood dealt."""
    count = max(1, cards.deals)
    margin = 1.96 * deviation / sqrt(count)
    return Comparison(cards.deadwood / count, mean - margin, mean + margin)


def draws(cards: CardsReceived) -> Comparison:
    """How many cards from the stock made a meld with two in the hand."""
    expected, margin = cards.expected_hits / 1000, 1.96 * sqrt(cards.variance / 1000)
    return Comparison(cards.hits, max(0.0, expected - margin), expected + margin)
