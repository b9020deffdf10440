"""Splits typed text into cards and punctuation. Each pack says how its own cards are spelt."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from gin.core.cards import Card, NotationError

DASHES = r"\-\u2010-\u2015\u2212"
_SEPARATORS = r" ,;.+'\"`\u2018-\u201f«»"
_PUNCTUATION = rf"{_SEPARATORS}{DASHES}/|()\[\]{{}}"
WORD = rf"[^{_PUNCTUATION}]+"
_LOOKALIKES = str.maketrans(
    dict(zip("♧♢◆◇♡❤♤", "♣♦♦♦♥♥♠", strict=True))
    | {  # Unicode's own playing cards, which have a knight between the jack and the queen.
        chr(0x1F0A1 + 16 * row + column): f" {rank}{suit} "
        for row, suit in enumerate("♠♥♦♣")
        for column, rank in enumerate("A23456789TJ?QK")
    }
)


class TypingError(NotationError):
    """`cause` and `word` say what is wrong, for any language."""

    def __init__(
        self,
        message: str,
        cause: Literal["unknown", "ambiguous", "repeated", "long"],
        word: str = "",
    ) -> None:
        super().__init__(message)
        self.cause, self.word = cause, word[:20]


def spellings(**meanings: str) -> dict[str, str]:
    return {word: meaning for meaning, words in meanings.items() for word in words.split()}


class Token(NamedTuple):
    kind: Literal["card", "dash", "bar", "bracket", "unknown"]
    text: str
    card: Card = 0


def plain(text: str) -> str:
    """Without accents, emoji selectors or invisible marks, and with one symbol for each suit."""
    decomposed = unicodedata.normalize("NFKD", text).translate(_LOOKALIKES)
    visible = (c for c in decomposed if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join("".join(visible).split())


def unknown_words(tokens: Sequence[Token]) -> list[str]:
    return [token.text for token in tokens if token.kind == "unknown"]


def any_of(words: dict[str, str], special: dict[str, str] | None = None) -> str:
    """A pattern for these spellings, of which some may have a `special` pattern of their own."""

    def pattern(spelling: str) -> str:
        if special and spelling in special:
            return special[spelling]
        return f"{spelling}(?![a-z])" if len(spelling) > 1 and spelling.isalpha() else spelling

    return "|".join(map(pattern, sorted(words, key=len, reverse=True)))


class Scanner(ABC):
    unknown_pattern = WORD  # How much to quote of what is no card.

    @abstractmethod
    def card_pattern(self) -> str: ...

    @abstractmethod
    def card(self, found: re.Match[str]) -> Card: ...

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(
            rf"(?P<conjunction>(?<= )(?:and|et|y)(?= ))|{self.card_pattern()}"
            rf"|(?P<dash>[{DASHES}]|\.\.+)|(?P<bar>[/|])|(?P<bracket>[()\[\]{{}}])"
            rf"|(?P<unknown>{self.unknown_pattern})",
            re.IGNORECASE | re.ASCII,
        )

    def scan(self, typed: str) -> Iterator[Token]:
        text = plain(typed)
        for found in self._pattern.finditer(text):
            match found.lastgroup:
                case "conjunction":
                    continue
                case "dash" | "bar" | "bracket" as kind:
                    yield Token(kind, found[0])
                case "unknown":  # Quoted from the start of its word, which may have been read.
                    start = re.split(f"[{_PUNCTUATION}]", text[: found.start()])[-1]
                    yield Token("unknown", start + found[0])
                case _:
                    yield Token("card", found[0], self.card(found))
