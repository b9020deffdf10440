"""The French pack. Its pips are laid out here, and its courts are in a stylesheet."""

from gin.core.cards import Card, rank_of, suit_of
from gin.core.french import SUITS, card_name
from gin.web.dom import Element
from gin.web.packs import PackArt, sign

# Each pip is a column (-1, 0, 1) and a height from the middle.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-39, 39)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y) for x in (-1, 1) for y in (-13, 13))]
_PIPS = [
    [(0, 0)],
    [(0, -39), (0, 39)],
    [(0, -39), (0, 0), (0, 39)],
    _CORNERS,
    [*_CORNERS, (0, 0)],
    _SIX,
    [*_SIX, (0, -20)],
    [*_SIX, (0, -20), (0, 20)],
    [*_EIGHT, (0, 0)],
    [*_EIGHT, (0, -26), (0, 26)],
]


def _suit(card: Card) -> str:
    return f"suit-{SUITS[suit_of(card)]}"


def _pips(card: Card) -> list[Element]:
    rank = rank_of(card)
    places = _PIPS[rank] if rank < len(_PIPS) else []
    return [sign(_suit(card), x * 12, y, 17.5 if rank else 42) for x, y in places]


def _classes(card: Card) -> str:
    return "" if rank_of(card) < len(_PIPS) else f".court.court-{card_name(card)}"


PACK = PackArt(_suit, _pips, _classes)
