"""Cards and sets of cards, as integers.

A card is `suit * 16 + rank`, and a set of cards has one bit for each. The spare bits above each
suit keep a shifted run from spilling into the next.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, TypeAlias

Card: TypeAlias = int
Cards: TypeAlias = int
PackName: TypeAlias = Literal["french", "spanish"]

ACES: Cards = 0x0001_0001_0001_0001
_LONGEST_TEXT = 1000


class NotationError(ValueError):
    """Text that does not spell what was asked for."""


def rank_of(card: Card) -> int:
    """From 0 for an ace to 12 for a king."""
    return card & 15


def suit_of(card: Card) -> int:
    return card >> 4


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


def subsets(cards: Cards) -> Iterator[Cards]:
    """Every part of a set of cards, from the whole down to none."""
    part = cards
    while part:
        yield part
        part = part - 1 & cards
    yield 0


class Pack:
    """The names of a pack's cards, as records, links and bots write them."""

    def __init__(
        self,
        name: PackName,
        cards: Cards,
        card_name: Callable[[Card], str],
        how_to_write: str,
        respell: Callable[[str], str] = str,
    ) -> None:
        self.name, self.card_name = name, card_name
        self._how_to_write, self._respell = how_to_write, respell
        self._by_name = {card_name(card).lower(): card for card in each(cards)}

    def format_cards(self, cards: Cards) -> str:
        return " ".join(map(self.card_name, each(cards)))

    def parse_card(self, text: str) -> Card:
        """In either letter case."""
        name = self._respell(text.strip().lower())
        if name not in self._by_name:
            raise NotationError(f"{text[:20]!r} is not a card: write {self._how_to_write}")
        return self._by_name[name]

    def parse_cards(self, text: str) -> Cards:
        """Reads cards with spaces, commas or semicolons between them."""
        if len(text) > _LONGEST_TEXT:
            raise NotationError(f"a list of cards is at most {_LONGEST_TEXT} characters long")
        cards = 0
        for card in map(self.parse_card, re.findall(r"[^\s,;]+", text)):
            if cards >> card & 1:
                raise NotationError(f"{self.card_name(card)} is listed twice")
            cards |= 1 << card
        return cards
