"""The exact deadwood solver.

Once the sets are chosen, each suit's runs are independent and their cost is one look-up, so
only the sets are searched.

>>> from gin.core.french import parse_cards
>>> deadwood(parse_cards("3s 4s 5s 6s 6c 6d Th Jh Qh 2d"))
2
"""

from collections.abc import Iterator
from typing import NamedTuple

from gin.core.cards import ACES, Card, Cards, each, lowest, subsets
from gin.core.french import FULL_DECK, ONE_SUIT
from gin.engine.cards import value_of


def in_runs(cards: Cards) -> Cards:
    starts = cards & cards >> 1 & cards >> 2
    return starts | starts << 1 | starts << 2


def set_ranks(cards: Cards) -> int:
    """One bit for each rank that is held three or four times."""
    c, d, h, s = cards & ONE_SUIT, cards >> 16 & ONE_SUIT, cards >> 32 & ONE_SUIT, cards >> 48
    return c & d & (h | s) | h & s & (c | d)


def neighbours(cards: Cards) -> Cards:
    return (cards << 1 | cards >> 1) & FULL_DECK


def outs(cards: Cards) -> Cards:
    """Every other card that would form a meld with two of these."""
    c, d, h, s = cards & ONE_SUIT, cards >> 16 & ONE_SUIT, cards >> 32 & ONE_SUIT, cards >> 48
    pairs = c & d | h & s | (c | d) & (h | s)
    up, down = cards << 1, cards >> 1
    return (pairs * ACES | up & up << 1 | down & down >> 1 | up & down) & FULL_DECK & ~cards


def _suit_points() -> list[int]:
    table = [0]
    for rank in range(13):
        value = value_of(rank)
        table += [total + value for total in table]
    return table


SUIT_POINTS = _suit_points()
SUIT_DEADWOOD = [SUIT_POINTS[suit & ~in_runs(suit)] for suit in range(ONE_SUIT + 1)]


def suit_sum(cards: Cards, table: list[int]) -> int:
    return (
        table[cards & ONE_SUIT]
        + table[cards >> 16 & ONE_SUIT]
        + table[cards >> 32 & ONE_SUIT]
        + table[cards >> 48]
    )


def points_of(cards: Cards) -> int:
    return suit_sum(cards, SUIT_POINTS)


def least_cost(cards: Cards, ranks: int, costs: list[int]) -> int:
    """The cheapest use of the sets of `ranks`, given what each suit costs outside its runs."""
    if not ranks:
        return suit_sum(cards, costs)
    group = cards & (ranks & -ranks) * ACES
    ranks &= ranks - 1
    best = least_cost(cards ^ group, ranks, costs)
    contested = group & in_runs(cards)
    if contested:
        best = min(best, least_cost(cards, ranks, costs))
        if group == (group & -group & ONE_SUIT) * ACES:  # Four of a kind can lend one card.
            while contested:
                lent = contested & -contested
                contested ^= lent
                best = min(best, least_cost(cards ^ group ^ lent, ranks, costs))
    return best


def deadwood(cards: Cards) -> int:
    """The fewest points that any layout leaves outside its melds."""
    # Most hands hold no set: spelling that case out saves two calls on the hottest path.
    c, d, h, s = cards & ONE_SUIT, cards >> 16 & ONE_SUIT, cards >> 32 & ONE_SUIT, cards >> 48
    ranks = c & d & (h | s) | h & s & (c | d)
    if ranks:
        return least_cost(cards, ranks, SUIT_DEADWOOD)
    return SUIT_DEADWOOD[c] + SUIT_DEADWOOD[d] + SUIT_DEADWOOD[h] + SUIT_DEADWOOD[s]


def best_discard(cards: Cards, kept: Cards = 0) -> Card:
    """The card outside `kept` whose discard leaves least deadwood; on a tie, the highest."""
    return min(each(cards & ~kept), key=lambda card: (deadwood(cards ^ 1 << card), -value_of(card)))


def is_run(cards: Cards) -> bool:
    unbroken = not cards & cards + (cards & -cards)
    return unbroken and cards.bit_count() >= 3


def is_meld(cards: Cards) -> bool:
    ranks = set_ranks(cards)
    return is_run(cards) or (ranks.bit_count() == 1 and not cards & ~(ranks * ACES))


class Layout(NamedTuple):
    """A hand as it is put on the table."""

    melds: tuple[Cards, ...]
    loose: Cards

    @property
    def deadwood(self) -> int:
        return points_of(self.loose)

    @property
    def cards(self) -> Cards:
        return sum(self.melds) | self.loose


def _set_choices(cards: Cards, ranks: int) -> Iterator[tuple[Cards, ...]]:
    if not ranks:
        yield ()
        return
    group = cards & ACES << lowest(ranks)
    choices = [group]
    if group.bit_count() == 4:
        choices += [group ^ 1 << card for card in each(group)]
    for others in _set_choices(cards, ranks & ranks - 1):
        for choice in choices:
            yield (choice, *others)
        yield others


def _layout(cards: Cards, sets: tuple[Cards, ...], runs: Cards) -> Layout:
    melds = list(sets)
    while runs:
        melds.append(runs & ~(runs + (runs & -runs)))
        runs ^= melds[-1]
    melds.sort(key=lambda meld: (lowest(meld) & 15, meld))
    return Layout(tuple(melds), cards ^ sum(melds))


def best_layouts(cards: Cards) -> list[Layout]:
    """Every layout of least deadwood."""
    least = deadwood(cards)
    return [
        _layout(cards, sets, in_runs(cards ^ sum(sets)))
        for sets in _set_choices(cards, set_ranks(cards))
        if suit_sum(cards ^ sum(sets), SUIT_DEADWOOD) == least
    ]


def arrange(cards: Cards) -> Layout:
    """A layout of least deadwood, with as few loose cards as that allows."""
    return min(best_layouts(cards), key=lambda layout: layout.loose.bit_count())


def layouts_within(cards: Cards, limit: int) -> Iterator[Layout]:
    """Every layout with at most `limit` deadwood, those that hold back a card included."""
    for sets in _set_choices(cards, set_ranks(cards)):
        rest = cards ^ sum(sets)
        if suit_sum(rest, SUIT_DEADWOOD) <= limit:
            for runs in subsets(in_runs(rest)):
                if in_runs(runs) == runs and points_of(rest ^ runs) <= limit:
                    yield _layout(cards, sets, runs)
