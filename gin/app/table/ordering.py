"""The order of a player's cards: sorted, or as they have placed them for this hand.

A card keeps its place in the list after it is thrown, so that an undo puts it back there.
"""

from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple, get_args

from gin.app.blocks import Spot
from gin.app.display.rows import LONGEST_ROW, arranged
from gin.core.cards import Card, Cards, rank_of, suit_of
from gin.core.options import Options
from gin.games.registry import kind_of
from gin.saves.documents import Order, Sort

SORTS: tuple[Sort, ...] = get_args(Sort)
_LOW_RANKS = 7


def _fitted(upper: int, count: int) -> int:
    """The nearest length of the upper row that lets neither row overflow."""
    return max(count - LONGEST_ROW, min(upper, LONGEST_ROW))


class Holding(NamedTuple):
    """One seat's cards in one hand."""

    cards: Cards
    rules: Options
    hand_id: str
    laid: tuple[Cards, ...] = ()  # Everyone's face-up melds, whose cards are not among these.

    def ordered(self, order: Order) -> tuple[Spot, ...]:
        kind = kind_of(self.rules)
        spots = arranged(self.cards, self.rules, self.laid)
        if order.hand == self.hand_id:  # A new card goes on the right.
            places = {name: place for place, name in enumerate(order.cards)}
            return tuple(
                sorted(spots, key=lambda s: places.get(kind.pack.card_name(s.card), len(places)))
            )
        if order.sort == "suit":
            return tuple(sorted(spots, key=lambda s: (kind.suit_order.index(suit_of(s.card)), s)))
        if order.sort == "rank":
            return tuple(sorted(spots, key=lambda spot: (rank_of(spot.card), spot)))
        return spots

    def rows(self, order: Order) -> tuple[int, ...]:
        """How many cards go in each row. The line between them stays where it is as cards come
        and go: beneath the melds, at a fixed rank or suit, or where the player has put it.
        """
        count = self.cards.bit_count()
        if count <= LONGEST_ROW:
            return (count,)
        upper = _fitted(self._upper_row(order), count)
        return upper, count - upper

    def with_new_cards(self, order: Order) -> Order:
        """Fixes the place of every card that is held."""
        held = self._names(order)
        if order.hand != self.hand_id:
            return Order(order.sort, self.hand_id, tuple(held), self.rows(order)[0])
        cards = tuple(dict.fromkeys([*order.cards, *held]))
        upper = sum(name in held for name in cards[: order.upper])
        if max(upper, len(held) - upper) <= LONGEST_ROW:
            return replace(order, cards=cards)
        fitting = _fitted(upper, len(held)) if order.upper else len(held) // 2
        return replace(order, cards=cards, upper=cards.index(held[fitting]))

    def with_card_at(self, index: int, card: Card, order: Order, row: int | None = None) -> Order:
        """Between two rows, it goes in the `row` given, or else stays in its own."""
        order, name = self.with_new_cards(order), kind_of(self.rules).pack.card_name(card)
        names = [other for other in order.cards if other != name]
        held = [other for other in self._names(order) if other != name]
        above = order.cards[: order.upper]
        upper = sum(other in above for other in held)
        goes_above = name in above if row is None else row == 0
        upper += index < upper or (index == upper and goes_above)
        names.insert(names.index(held[max(0, index)]) if index < len(held) else len(names), name)
        held.insert(max(0, index), name)
        first_below = names.index(held[upper]) if upper < len(held) else len(names)
        return replace(order, cards=tuple(names), upper=first_below)

    def _upper_row(self, order: Order) -> int:
        if order.hand == self.hand_id:
            order, held = self.with_new_cards(order), self._names(order)
            return sum(name in held for name in order.cards[: order.upper])
        spots = self.ordered(order)
        if order.sort == "suit":
            return sum(suit_of(s.card) in kind_of(self.rules).suit_order[:2] for s in spots)
        melds = [len(list(cards)) for meld, cards in groupby(s.meld for s in spots) if meld]
        if order.sort == "melds" and melds:
            return max((n for n in accumulate(melds) if n <= LONGEST_ROW), default=LONGEST_ROW)
        return sum(rank_of(spot.card) < _LOW_RANKS for spot in spots)

    def _names(self, order: Order) -> list[str]:
        return [kind_of(self.rules).pack.card_name(spot.card) for spot in self.ordered(order)]


def sorted_by(sort: Sort | None, order: Order) -> Order:
    return Order(sort or SORTS[(SORTS.index(order.sort) + 1) % len(SORTS)])
