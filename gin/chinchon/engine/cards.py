"""The Spanish pack, in the same integers and bit sets as gin's cards.

A card is `suit * 16 + number - 1` in every pack. The jokers follow the rey of clubs.

>>> format_cards(parse_cards("J2 12B, 7o"))
'7o 12b J2'
"""

import re
from collections.abc import Iterable

from gin.engine.cards import ACES, Card, Cards, NotationError, each, rank_of, suit_of

SUITS = "oceb"  # Oros, copas, espadas, bastos: coins, cups, swords, clubs.
SOTA, CABALLO, REY = 10, 11, 12

ONE_SUIT = 0xFFF
ACE_OF_COINS: Cards = 1
JOKERS: Cards = 0b11 << 60
EIGHTS_AND_NINES: Cards = ACES * 0b11 << 7
# By how many cards each holds.
PACKS: dict[int, Cards] = {
    40: ACES * ONE_SUIT ^ EIGHTS_AND_NINES,
    48: ACES * ONE_SUIT,
    50: ACES * ONE_SUIT | JOKERS,
}

_LONGEST_TEXT = 1000


def is_joker(card: Card) -> bool:
    return bool(JOKERS >> card & 1)


def number_of(card: Card) -> int:
    """What is printed on it, from 1 to 12."""
    return rank_of(card) + 1


def card_name(card: Card) -> str:
    if is_joker(card):
        return f"J{number_of(card) - REY}"
    return f"{number_of(card)}{SUITS[suit_of(card)]}"


def format_cards(cards: Cards) -> str:
    return " ".join(map(card_name, each(cards)))


_BY_NAME = {card_name(card).lower(): card for card in each(PACKS[50])}


def parse_card(text: str) -> Card:
    """The inverse of `card_name`, in either letter case."""
    name = text.strip().lower()
    if name not in _BY_NAME:
        raise NotationError(
            f"{text[:20]!r} is not a card: write a number from 1 to 12 then a suit (o, c, e, b), "
            "or J1 or J2"
        )
    return _BY_NAME[name]


def distinct(cards: Iterable[Card]) -> Cards:
    found = 0
    for card in cards:
        if found >> card & 1:
            raise NotationError(f"{card_name(card)} is listed twice")
        found |= 1 << card
    return found


def parse_cards(text: str) -> Cards:
    """Reads cards with spaces, commas or semicolons between them."""
    if len(text) > _LONGEST_TEXT:
        raise NotationError(f"a list of cards is at most {_LONGEST_TEXT} characters long")
    return distinct(map(parse_card, re.findall(r"[^\s,;]+", text)))
