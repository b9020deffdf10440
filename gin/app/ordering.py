"""The order of a player's cards: sorted, or as they have placed them for this hand.

A card keeps its place in the list after it is thrown, so that an undo puts it back there.
"""

from dataclasses import replace
from typing import NamedTuple, get_args

from gin.app.rows import Spot, spots_of
from gin.engine.cards import Card, Cards, rank_of, suit_of
from gin.engine.options import Options
from gin.games.kinds import kind_of
from gin.saves.documents import Order, Sort

SORTS: tuple[Sort, ...] = get_args(Sort)


class Holding(NamedTuple):
    """One seat's cards in one hand."""

    cards: Cards
    rules: Options
    hand_id: str

    def ordered(self, order: Order) -> tuple[Spot, ...]:
        kind = kind_of(self.rules)
        spots = spots_of(kind.arrange(self.cards, self.rules), self.rules)
        if order.hand == self.hand_id:  # A new card goes on the right.
            places = {name: place for place, name in enumerate(order.cards)}
            return tuple(
                sorted(spots, key=lambda s: places.get(kind.card_name(s.card), len(places)))
            )
        if order.sort == "suit":
            return tuple(sorted(spots, key=lambda s: (kind.suit_order.index(suit_of(s.card)), s)))
        if order.sort == "rank":
            return tuple(sorted(spots, key=lambda spot: (rank_of(spot.card), spot)))
        return spots

    def with_new_cards(self, order: Order) -> Order:
        """Fixes the place of every card that is held."""
        placed = order.cards if order.hand == self.hand_id else ()
        cards = tuple(dict.fromkeys([*placed, *self._names(order)]))
        return replace(order, hand=self.hand_id, cards=cards)

    def with_card_at(self, index: int, card: Card, order: Order) -> Order:
        order, name = self.with_new_cards(order), kind_of(self.rules).card_name(card)
        names = [other for other in order.cards if other != name]
        held = [other for other in self._names(order) if other != name]
        names.insert(names.index(held[max(0, index)]) if index < len(held) else len(names), name)
        return replace(order, cards=tuple(names))

    def _names(self, order: Order) -> list[str]:
        return [kind_of(self.rules).card_name(spot.card) for spot in self.ordered(order)]


def sorted_by(sort: Sort | None, order: Order) -> Order:
    return Order(sort or SORTS[(SORTS.index(order.sort) + 1) % len(SORTS)])
