"""All that one language has to provide."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from gin.text.keys import Key


class Locale(NamedTuple):
    name: str  # What the language calls itself.
    is_singular: Callable[[float], bool]
    decimal_mark: str
    months: str  # This and the next four are words with spaces between them.
    indices: str  # What is printed in a card's corner, from the ace to the king.
    ranks: str
    suits: str  # Clubs, diamonds, hearts, spades.
    card_name: str  # Of `{rank}` and `{suit}`.
    date: Callable[[int, str, int], str]  # From the day, the month's name and the year.
    article: Callable[[int], str]  # What goes before a card in a sentence, by rank from 0.
    text: Mapping["Key", str | Mapping[str, str]]  # A template, or one for each case.
    typeset: Callable[[str], str] = str  # Applied to every template.
