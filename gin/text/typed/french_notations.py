"""The ways that people spell a card of the French pack, and a scanner for each."""

import re

from gin.core.cards import Card
from gin.core.french import RANKS, SUITS, parse_card
from gin.text.typed.scanning import Scanner, any_of, spellings

_SYMBOLS = "♣♦♥♠"
# Alone, `as` is the ace of spades.
_ACE_AS_A_WORD = {"as": rf"as(?= de | ?[{_SYMBOLS}](?! ?\w)|[{_SYMBOLS}] )"}

_RANKS = {rank.lower(): rank for rank in RANKS} | {"10": "T"}
_RANKS |= spellings(A="ace as", J="jack valet jota", Q="queen dame dama reina", K="king roi rey")
_FRENCH_COURTS = spellings(J="v", Q="d", K="r")
_SUITS = dict(zip(_SYMBOLS, SUITS, strict=True)) | spellings(
    c="club clubs trefle trefles trebol treboles",
    d="diamond diamonds carreau carreaux diamante diamantes",
    h="heart hearts coeur coeurs cœur cœurs corazon corazones",
    s="spade spades pique piques pica picas",
)


class Notation(Scanner):
    """One meaning for each letter. Suit symbols and whole words belong to every notation."""

    def __init__(
        self, suits: dict[str, str], ranks: dict[str, str], letter_first: bool = False
    ) -> None:
        self._suits, self._ranks = _SUITS | suits, _RANKS | ranks
        self._letter_first = letter_first

    def card_pattern(self) -> str:
        rank = any_of(self._ranks, _ACE_AS_A_WORD)
        after = any_of(_SUITS if self._letter_first else self._suits)
        before = f"[{_SYMBOLS}{SUITS if self._letter_first else ''}]"
        return (
            rf"(?P<rank>{rank})(?P<gap> of | de | )?(?P<suit>{after})"
            rf"(?(gap)(?![\w{_SYMBOLS}]))"  # In `7 D♥`, the 7 has no suit.
            rf"|(?P<suit_first>{before}) ?(?P<rank_last>{rank})"
        )

    def card(self, found: re.Match[str]) -> Card:
        rank = self._ranks[(found["rank"] or found["rank_last"]).lower()]
        suit = self._suits[(found["suit"] or found["suit_first"]).lower()]
        return parse_card(rank + suit)


_ENGLISH_SUITS = {suit: suit for suit in SUITS}
_FRENCH_RANKS = _FRENCH_COURTS | {"1": "A"}  # As a French pack prints them.

ENGLISH = Notation(_ENGLISH_SUITS, {})
ENGLISH_SUITS_FRENCH_COURTS = Notation(_ENGLISH_SUITS, _FRENCH_COURTS)
_FRENCH = Notation(spellings(c="t tr", d="k ca", h="c", s="p pi"), _FRENCH_RANKS)
_SPANISH = Notation(spellings(c="t", d="d", h="c", s="p"), {})
NOTATIONS = (
    ENGLISH,
    ENGLISH_SUITS_FRENCH_COURTS,
    Notation(_ENGLISH_SUITS, {}, letter_first=True),
    # Cœur and carreau share an initial, so a French `c` is whichever has no other spelling.
    _FRENCH,
    Notation(spellings(c="t tr", d="c", h="co", s="p pi"), _FRENCH_RANKS),
    Notation(spellings(c="t tr", d="k ca", h="co", s="p pi"), _FRENCH_RANKS),
    _SPANISH,
)
USUAL = {"en": ENGLISH, "fr": _FRENCH, "es": _SPANISH}
