"""The order of the player's cards: sorted, or as they have placed them for this hand."""

from collections.abc import Sequence

from gin.app.fan import Spot, spots_of
from gin.engine.cards import Card, card_name, rank_of
from gin.engine.melds import Layout
from gin.saves.documents import OwnOrder, Settings
from gin.saves.records import Match


def _hand_id(match: Match) -> str:
    return f"{match.id}:{len(match.game.earlier)}"


def own_order(match: Match, cards: Sequence[Card]) -> OwnOrder:
    return OwnOrder(_hand_id(match), tuple(map(card_name, cards)))


def has_own_order(settings: Settings, match: Match) -> bool:
    return settings.own_order.hand == _hand_id(match)


def ordered(layout: Layout, settings: Settings, match: Match) -> tuple[Spot, ...]:
    spots = spots_of(layout)
    if has_own_order(settings, match):  # A new card goes on the right.
        places = {name: place for place, name in enumerate(settings.own_order.cards)}
        return tuple(sorted(spots, key=lambda spot: places.get(card_name(spot.card), len(places))))
    if settings.sort == "suit":  # Red and black suits alternate.
        return tuple(sorted(spots, key=lambda spot: ("cdsh".index(card_name(spot.card)[1]), spot)))
    if settings.sort == "rank":
        return tuple(sorted(spots, key=lambda spot: (rank_of(spot.card), spot)))
    return spots
