"""The order of a player's cards: sorted, or as they have placed them for this hand.

A card keeps its place in the list after it is thrown, so that an undo puts it back there.
"""

from dataclasses import replace
from typing import get_args

from gin.app.rows import Spot, spots_of
from gin.engine.cards import Card, Cards, card_name, rank_of
from gin.engine.melds import arrange
from gin.saves.documents import Order, Sort

SORTS: tuple[Sort, ...] = get_args(Sort)


def ordered(cards: Cards, order: Order, hand_id: str) -> tuple[Spot, ...]:
    spots = spots_of(arrange(cards))
    if order.hand == hand_id:  # A new card goes on the right.
        places = {name: place for place, name in enumerate(order.cards)}
        return tuple(sorted(spots, key=lambda spot: places.get(card_name(spot.card), len(places))))
    if order.sort == "suit":  # Red and black suits alternate.
        return tuple(sorted(spots, key=lambda spot: ("cdsh".index(card_name(spot.card)[1]), spot)))
    if order.sort == "rank":
        return tuple(sorted(spots, key=lambda spot: (rank_of(spot.card), spot)))
    return spots


def with_new_cards(cards: Cards, order: Order, hand_id: str) -> Order:
    """Fixes the place of every card that is held."""
    placed = order.cards if order.hand == hand_id else ()
    held = (card_name(spot.card) for spot in ordered(cards, order, hand_id))
    return replace(order, hand=hand_id, cards=tuple(dict.fromkeys([*placed, *held])))


def with_card_at(index: int, card: Card, cards: Cards, order: Order, hand_id: str) -> Order:
    order, name = with_new_cards(cards, order, hand_id), card_name(card)
    names = [other for other in order.cards if other != name]
    held = [card_name(spot.card) for spot in ordered(cards, order, hand_id) if spot.card != card]
    names.insert(names.index(held[max(0, index)]) if index < len(held) else len(names), name)
    return replace(order, cards=tuple(names))


def sorted_by(sort: Sort | None, order: Order) -> Order:
    return Order(sort or SORTS[(SORTS.index(order.sort) + 1) % len(SORTS)])
