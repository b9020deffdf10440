"""Melds with wild cards, and the exact solver. A hand has room for two melds, so all are tried.

>>> from gin.chinchon.engine.rules import SPAIN
>>> from gin.core.spanish import parse_cards
>>> arrange(parse_cards("6o 7o 10o 3c 3e 3b 2c"), SPAIN).deadwood
2
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from gin.chinchon.engine.rules import Rules
from gin.core.cards import ACES, Card, Cards, each, lowest, rank_of, subsets, suit_of, to_set
from gin.core.spanish import ACE_OF_COINS, JOKERS, ONE_SUIT, SOTA, number_of

_MOST_WILDS, _LARGEST_SET = 2, 4
# The cards that can stand together as themselves: each suit, and each number.
_FAMILIES = [ONE_SUIT << 16 * suit for suit in range(4)] + [ACES << rank for rank in range(12)]


class Layout(NamedTuple):
    melds: tuple[Cards, ...]
    loose: Cards
    deadwood: int  # What the loose cards cost.

    @property
    def cards(self) -> Cards:
        return sum(self.melds) | self.loose


def place_of(card: Card, rules: Rules) -> int:
    """Where the card comes in a run, from 0. In the pack of 40 the sota follows the 7."""
    return rank_of(card) - (2 if rules.pack == 40 and number_of(card) >= SOTA else 0)


def _stands(naturals: Cards, size: int, rules: Rules) -> bool:
    """Whether these cards, with wilds to make up that size, are a meld."""
    count = naturals.bit_count()
    if size < 3 or count < 2 or size - count > _MOST_WILDS:
        return False
    low, high = lowest(naturals), naturals.bit_length() - 1
    if suit_of(low) == suit_of(high):
        return place_of(high, rules) - place_of(low, rules) < size <= rules.pack // 4
    return size <= _LARGEST_SET and not naturals & ~(ACES << rank_of(low))


def naturals_of(cards: Cards, rules: Rules) -> Cards:
    """Those of a meld that stand for themselves, or 0 if the cards are no meld."""
    naturals, size = cards & ~JOKERS, cards.bit_count()
    if _stands(naturals, size, rules):
        return naturals
    if rules.ace_wild and naturals & ACE_OF_COINS and _stands(naturals ^ ACE_OF_COINS, size, rules):
        return naturals ^ ACE_OF_COINS
    return 0


def is_meld(cards: Cards, rules: Rules) -> bool:
    return bool(naturals_of(cards, rules))


def is_run(meld: Cards, rules: Rules) -> bool:
    naturals = naturals_of(meld, rules)
    return suit_of(lowest(naturals)) == suit_of(naturals.bit_length() - 1)


def melds_in(cards: Cards, rules: Rules) -> list[Cards]:
    wilds = cards & rules.wilds
    groups = (
        group
        for family in _FAMILIES
        if (cards & family).bit_count() >= 2
        for group in subsets(cards & family | wilds)
        if group.bit_count() >= 3
    )
    return sorted({group for group in groups if is_meld(group, rules)})


def layouts(cards: Cards, rules: Rules) -> Iterator[Layout]:
    """Every way to meld up to eight cards, the way of melding nothing included."""
    total = rules.points_of(cards)
    yield Layout((), cards, total)
    melds = {meld: rules.points_of(meld) for meld in melds_in(cards, rules)}
    for first, points in melds.items():
        yield Layout((first,), cards ^ first, total - points)
        for second, more in melds.items():
            if second > first and not first & second:
                yield Layout((first, second), cards ^ first ^ second, total - points - more)


def layout_of(cards: Cards, melds: tuple[Cards, ...], rules: Rules) -> Layout | None:
    """The cards with these melds made, or None if they cannot be."""
    for meld in melds:
        if meld & ~cards or not is_meld(meld, rules):
            return None
        cards ^= meld
    return Layout(melds, cards, rules.points_of(cards))


def arrange(cards: Cards, rules: Rules) -> Layout:
    """The layout of least points; of those, the one with fewest loose cards, then fewest melds."""
    return min(layouts(cards, rules), key=lambda x: (x.deadwood, x.loose.bit_count(), len(x.melds)))


def deadwood(cards: Cards, rules: Rules) -> int:
    return min(layout.deadwood for layout in layouts(cards, rules))


def fitting(groups: Sequence[Cards], cards: Cards, rules: Rules) -> Cards:
    """Those of `cards` that would each make a meld of one of the groups, or leave it one."""
    return to_set(c for c in each(cards) if any(is_meld(g | 1 << c, rules) for g in groups))


def outs(cards: Cards, rules: Rules) -> Cards:
    """Every other card of the pack that would form a meld with two of these."""
    pairs = (to_set(pair) for pair in combinations(each(cards), 2))
    related = [p for p in pairs if p & rules.wilds or any(not p & ~kin for kin in _FAMILIES)]
    return fitting(related, rules.cards & ~cards, rules)


def in_order(meld: Cards, rules: Rules) -> list[Card]:
    """A meld as it lies on the table: each wild fills a gap, or else goes at an end."""
    naturals = naturals_of(meld, rules)
    wilds = each(meld ^ naturals)
    if not is_run(meld, rules):
        return each(naturals) + wilds
    by_place = {place_of(card, rules): card for card in each(naturals)}
    first = min(min(by_place), rules.pack // 4 - meld.bit_count())
    places = range(first, first + meld.bit_count())
    return [by_place[place] if place in by_place else wilds.pop(0) for place in places]
