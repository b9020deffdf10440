"""Cards and sets of cards, as integers.

A card is `suit * 16 + rank`, and a set of cards has one bit for each. The three spare bits
above each king keep a shifted run from spilling into the next suit.

>>> format_cards(parse_cards("10♦, as 7H"))
'Td 7h As'
"""

import re
from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = int
Cards: TypeAlias = int

RANKS = "A23456789TJQK"
SUITS = "cdhs"
SPADES = SUITS.index("s")

ONE_SUIT = 0x1FFF
ACES: Cards = 0x0001_0001_0001_0001
FULL_DECK: Cards = ACES * ONE_SUIT
ALL_CARDS: tuple[Card, ...] = tuple(suit * 16 + rank for suit in range(4) for rank in range(13))

# Solid and hollow symbols, and the selector that phone keyboards add to make them emoji.
_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_LONGEST_TEXT = 1000


class NotationError(ValueError):
    """Text that does not spell what was asked for."""


def rank_of(card: Card) -> int:
    """From 0 for an ace to 12 for a king."""
    return card & 15


def suit_of(card: Card) -> int:
    return card >> 4


def value_of(card: Card) -> int:
    """What the card counts as deadwood."""
    return min((card & 15) + 1, 10)


def lowest(cards: Cards) -> Card:
    return (cards & -cards).bit_length() - 1


def count(cards: Cards) -> int:
    return cards.bit_count()


def each(cards: Cards) -> list[Card]:
    """The cards of a set, by suit and then rank."""
    found = []
    while cards:
        found.append(lowest(cards))
        cards &= cards - 1
    return found


def to_set(cards: Iterable[Card]) -> Cards:
    found = 0
    for card in cards:
        found |= 1 << card
    return found


def card_name(card: Card) -> str:
    return RANKS[rank_of(card)] + SUITS[suit_of(card)]


def format_cards(cards: Cards) -> str:
    return " ".join(map(card_name, each(cards)))


_BY_NAME = {card_name(card).lower(): card for card in ALL_CARDS}


def parse_card(text: str) -> Card:
    """Reads a card as people type it: `Td`, `10d`, `10♦` or `TD`."""
    name = text.strip().translate(_SUIT_SYMBOLS).lower().replace("10", "t")
    if name not in _BY_NAME:
        raise NotationError(
            f"{text[:20]!r} is not a card: write a rank (A, 2 to 10, J, Q, K) "
            "then a suit (c, d, h, s)"
        )
    return _BY_NAME[name]


def parse_cards(text: str) -> Cards:
    """Reads cards with spaces, commas or semicolons between them."""
    if len(text) > _LONGEST_TEXT:
        raise NotationError(f"a list of cards is at most {_LONGEST_TEXT} characters long")
    cards = 0
    for word in re.findall(r"[^\s,;]+", text):
        card = parse_card(word)
        if cards >> card & 1:
            raise NotationError(f"{card_name(card)} is listed twice")
        cards |= 1 << card
    return cards
