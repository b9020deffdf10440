"""What one language has to provide, besides its sentences."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from gin.core.cards import PackName

if TYPE_CHECKING:
    from gin.text.keys import Key

Templates: TypeAlias = Mapping["Key", str | Mapping[str, str]]  # One, or one for each case.


class PackWords(NamedTuple):
    indices: str  # What is printed in a corner, from the lowest rank. Spaces come between words.
    ranks: str  # Those past the twelfth of a Spanish suit are the jokers.
    suits: str
    name: Callable[[str, str, int], str]  # From the rank, the suit, and the rank's number from 0.
    article: Callable[[int], str]  # What goes before a card in a sentence, by rank from 0.
    written_article: str = ""  # In its place before a drawn card, if that reads as a number.


class Locale(NamedTuple):
    name: str  # What the language calls itself.
    is_singular: Callable[[float], bool]
    decimal_mark: str
    months: str
    date: Callable[[int, str, int], str]  # From the day, the month's name and the year.
    packs: Mapping[PackName, PackWords]
    typeset: Callable[[str], str] = str  # Applied to every template.
    # What a word of a template and the first of a value become together.
    contractions: Mapping[tuple[str, str], str] = {}
    # By rule set, the modules of sentences that are said otherwise where it comes from.
    regional: Mapping[str, tuple[str, ...]] = {}
    asks_game: bool = False  # On a first visit, since its players may have come for another.
