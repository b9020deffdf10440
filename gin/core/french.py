"""The French pack of 52.

>>> format_cards(parse_cards("10♦, as 7H"))
'Td 7h As'
"""

from gin.core.cards import ACES, Card, Cards, Pack, each, rank_of, suit_of

RANKS = "A23456789TJQK"
SUITS = "cdhs"
SPADES = SUITS.index("s")

ONE_SUIT = 0x1FFF
FULL_DECK: Cards = ACES * ONE_SUIT
ALL_CARDS: tuple[Card, ...] = tuple(each(FULL_DECK))

# Solid and hollow symbols, and the selector that phone keyboards add to make them emoji.
_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def card_name(card: Card) -> str:
    return RANKS[rank_of(card)] + SUITS[suit_of(card)]


FRENCH = Pack(
    "french",
    FULL_DECK,
    card_name,
    "a rank (A, 2 to 10, J, Q, K) then a suit (c, d, h, s)",
    lambda name: name.translate(_SUIT_SYMBOLS).replace("10", "t"),
)
format_cards, parse_card, parse_cards = FRENCH.format_cards, FRENCH.parse_card, FRENCH.parse_cards
