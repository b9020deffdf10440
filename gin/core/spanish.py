"""The Spanish pack. A rank is the number on the card less one. The jokers follow the last rey.

>>> format_cards(parse_cards("J2 12B, 7o"))
'7o 12b J2'
"""

from gin.core.cards import ACES, Card, Cards, Pack, rank_of, suit_of

SUITS = "oceb"  # Oros, copas, espadas, bastos: coins, cups, swords, clubs.
SOTA, REY = 10, 12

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


def is_joker(card: Card) -> bool:
    return bool(JOKERS >> card & 1)


def number_of(card: Card) -> int:
    """What is printed on it, from 1 to 12."""
    return rank_of(card) + 1


def card_name(card: Card) -> str:
    if is_joker(card):
        return f"J{number_of(card) - REY}"
    return f"{number_of(card)}{SUITS[suit_of(card)]}"


SPANISH = Pack(
    "spanish", PACKS[50], card_name, "a number from 1 to 12 then a suit (o, c, e, b), or J1 or J2"
)
format_cards = SPANISH.format_cards
parse_card = SPANISH.parse_card
parse_cards = SPANISH.parse_cards
