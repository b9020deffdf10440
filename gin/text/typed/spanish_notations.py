"""The ways that people spell a card of the Spanish pack, in Spanish, English and French."""

import re

from gin.core.cards import Card
from gin.core.spanish import JOKERS, SUITS, parse_card
from gin.text.typed.scanning import WORD, Scanner, TypingError, any_of, spellings

SOME_JOKER: Card = JOKERS.bit_length()  # No card: a joker typed without its number.

_NUMBER_WORDS = (
    "as uno ace one un",
    "dos two deux",
    "tres three trois",
    "cuatro four quatre",
    "cinco five cinq",
    "seis six",
    "siete seven sept",
    "ocho eight huit",
    "nueve nine neuf",
    "sota diez jack knave page ten valet dix",
    "caballo once knight horse eleven cavalier chevalier onze",
    "rey doce king twelve roi douze",
)
NUMBERS = spellings(**{str(n): f"{n} {words}" for n, words in enumerate(_NUMBER_WORDS, 1)})
_SUIT_WORDS = spellings(
    o="oro oros coin coins gold golds denier deniers or ors",
    c="copa copas cup cups coupe coupes",
    e="espada espadas sword swords epee epees",
    b="basto bastos club clubs baton batons",
)
_SUITS = _SUIT_WORDS | {suit: suit for suit in SUITS}
_JOKER = "(?:comodin|joker|j|\N{PLAYING CARD BLACK JOKER})"
OF = " of | de | d['\u2019\u02bc ] ?"


class SpanishNotation(Scanner):
    """A suit's letter comes either after the number or before it."""

    unknown_pattern = f"{WORD}(?:(?:{OF}){WORD})?"

    def __init__(self, suit_first: bool = False) -> None:
        self._suit_first = suit_first

    def card_pattern(self) -> str:
        number = any_of(NUMBERS)
        suit = any_of(_SUIT_WORDS if self._suit_first else _SUITS)
        # A digit after a joker is its own, unless that digit begins the next card.
        card = rf"(?:{number})(?:(?:{suit})|(?:{OF}| )(?:{suit})(?![\wœ]))"
        word_ends = rf"(?=[^a-z]|$|{_JOKER}|{number}|[{SUITS}]\d)"
        pattern = (
            rf"(?P<number>{number})(?P<gap>{OF}| )?(?P<suit>{suit})(?(gap)(?![\wœ]))"
            rf"|(?P<doubt>{_JOKER}1[12](?:{suit}))"
            rf"|{_JOKER}(?:(?! \d\d) ?(?!{card})(?P<joker>[12])|{word_ends})"
        )
        if self._suit_first:
            pattern += rf"|(?P<suit_first>{any_of(_SUITS)}) ?(?P<number_last>{number})"
        return pattern

    def card(self, found: re.Match[str]) -> Card:
        parts = {name: text.lower() for name, text in found.groupdict().items() if text}
        if "doubt" in parts:
            raise TypingError(
                f"{found[0]!r} is ambiguous: the 1 could belong to the joker or to the next card. "
                "Put a space after the joker",
                "ambiguous",
                found[0],
            )
        if number := parts.get("number") or parts.get("number_last"):
            return parse_card(NUMBERS[number] + _SUITS[parts.get("suit") or parts["suit_first"]])
        return parse_card(f"J{parts['joker']}") if "joker" in parts else SOME_JOKER


NOTATIONS = (SpanishNotation(), SpanishNotation(suit_first=True))
