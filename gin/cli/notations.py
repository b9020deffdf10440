"""The ways that people spell a card, and a scanner for each."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from gin.engine.cards import RANKS, SUITS, Card, parse_card

_SYMBOLS = "♣♦♥♠"
_DASHES = r"\-\u2010-\u2015\u2212"
_SEPARATORS = r" ,;.+'\"`\u2018-\u201f«»"
_PUNCTUATION = rf"{_SEPARATORS}{_DASHES}/|()\[\]{{}}"
_LOOKALIKES = str.maketrans(
    dict(zip("♧♢◆◇♡❤♤", "♣♦♦♦♥♥♠", strict=True))
    | {  # Unicode's own playing cards, which have a knight between the jack and the queen.
        chr(0x1F0A1 + 16 * row + column): f" {rank}{suit} "
        for row, suit in enumerate("♠♥♦♣")
        for column, rank in enumerate("A23456789TJ?QK")
    }
)


def _spellings(**meanings: str) -> dict[str, str]:
    return {word: meaning for meaning, words in meanings.items() for word in words.split()}


_RANKS = {rank.lower(): rank for rank in RANKS} | {"10": "T"}
_RANKS |= _spellings(A="ace as", J="jack valet jota", Q="queen dame dama reina", K="king roi rey")
_FRENCH_COURTS = _spellings(J="v", Q="d", K="r")
_SUITS = dict(zip(_SYMBOLS, SUITS, strict=True)) | _spellings(
    c="club clubs trefle trefles trebol treboles",
    d="diamond diamonds carreau carreaux diamante diamantes",
    h="heart hearts coeur coeurs cœur cœurs corazon corazones",
    s="spade spades pique piques pica picas",
)


class Token(NamedTuple):
    kind: Literal["card", "dash", "bar", "bracket", "unknown"]
    text: str
    card: Card = 0


def plain(text: str) -> str:
    """Without accents, emoji selectors or invisible marks, and with one symbol for each suit."""
    decomposed = unicodedata.normalize("NFKD", text).translate(_LOOKALIKES)
    visible = (c for c in decomposed if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join("".join(visible).split())


def _any_of(spellings: dict[str, str]) -> str:
    def pattern(spelling: str) -> str:
        if spelling == "as":  # Alone, it is the ace of spades.
            return rf"as(?= de | ?[{_SYMBOLS}](?! ?\w)|[{_SYMBOLS}] )"
        return spelling + "(?![a-z])" * (len(spelling) > 1 and spelling.isalpha())

    return "|".join(map(pattern, sorted(spellings, key=len, reverse=True)))


class Notation:
    """One meaning for each letter. Suit symbols and whole words belong to every notation."""

    def __init__(
        self, suits: dict[str, str], ranks: dict[str, str], letter_first: bool = False
    ) -> None:
        self._suits, self._ranks = _SUITS | suits, _RANKS | ranks
        self._letter_first = letter_first

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        rank = _any_of(self._ranks)
        after = _any_of(_SUITS if self._letter_first else self._suits)
        before = f"[{_SYMBOLS}{SUITS if self._letter_first else ''}]"
        return re.compile(
            rf"(?P<rank>{rank})(?P<gap> of | de | )?(?P<suit>{after})"
            rf"(?(gap)(?![\w{_SYMBOLS}]))"  # In `7 D♥`, the 7 has no suit.
            rf"|(?P<suit_first>{before}) ?(?P<rank_last>{rank})"
            rf"|(?P<dash>[{_DASHES}]|\.\.+)|(?P<bar>[/|])|(?P<bracket>[()\[\]{{}}])"
            rf"|(?P<unknown>[^{_PUNCTUATION}]+)",
            re.IGNORECASE | re.ASCII,
        )

    def scan(self, typed: str) -> Iterator[Token]:
        text = plain(typed)
        for found in self._pattern.finditer(text):
            match found.lastgroup:
                case "dash" | "bar" | "bracket" as kind:
                    yield Token(kind, found[0])
                case "unknown":  # Quoted from the start of its word, which may have been read.
                    start = re.split(f"[{_PUNCTUATION}]", text[: found.start()])[-1]
                    yield Token("unknown", start + found[0])
                case _:
                    rank = self._ranks[(found["rank"] or found["rank_last"]).lower()]
                    suit = self._suits[(found["suit"] or found["suit_first"]).lower()]
                    yield Token("card", found[0], parse_card(rank + suit))


_ENGLISH_SUITS = {suit: suit for suit in SUITS}
_FRENCH_RANKS = _FRENCH_COURTS | {"1": "A"}  # As a French pack prints them.

ENGLISH = Notation(_ENGLISH_SUITS, {})
ENGLISH_SUITS_FRENCH_COURTS = Notation(_ENGLISH_SUITS, _FRENCH_COURTS)
NOTATIONS = (
    ENGLISH,
    ENGLISH_SUITS_FRENCH_COURTS,
    Notation(_ENGLISH_SUITS, {}, letter_first=True),
    # Cœur and carreau share an initial, so a French `c` is whichever has no other spelling.
    Notation(_spellings(c="t tr", d="k ca", h="c", s="p pi"), _FRENCH_RANKS),
    Notation(_spellings(c="t tr", d="c", h="co", s="p pi"), _FRENCH_RANKS),
    Notation(_spellings(c="t tr", d="k ca", h="co", s="p pi"), _FRENCH_RANKS),
    Notation(_spellings(c="t", d="d", h="c", s="p"), {}),  # Spanish.
)
