"""Melds, plugs, and the lowest count of a hand beside the melds that lie face up.

>>> from gin.core.french import parse_cards
>>> from gin.golpeado.engine.rules import PERU
>>> hand, laid = parse_cards("Qh Kh Ah 8c 9c 4s 2d"), [parse_cards("5c 6c 7c")]
>>> arrange(hand, PERU).deadwood, arrange(hand, PERU, laid).deadwood
(23, 6)
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gin.core.cards import ACES, Card, Cards, count, each, lowest, rank_of, suit_of, to_set
from gin.core.french import FULL_DECK, ONE_SUIT
from gin.golpeado.engine.rules import Rules, costs_with

_HIGH_ACE = 13  # Its place, in the spare bit above the king.
_PLACES = FULL_DECK | ACES << _HIGH_ACE


class Layout(NamedTuple):
    melds: tuple[Cards, ...]  # One of fewer than three cards is plugged into a face-up meld.
    loose: Cards
    deadwood: int  # The count.

    @property
    def plugs(self) -> tuple[Cards, ...]:
        return tuple(group for group in self.melds if count(group) < 3)


def _places(cards: Cards) -> int:
    """With each ace at both ends of its suit."""
    return cards | (cards & ACES) << _HIGH_ACE


def _cards(places: int) -> Cards:
    return places & FULL_DECK | places >> _HIGH_ACE & ACES


def melds_in(cards: Cards) -> list[Cards]:
    found, places = [], _places(cards)
    for start in each(places & places >> 1 & places >> 2):
        run, following = 3 << start, 4 << start
        while places & following:
            run, following = run | following, following << 1
            found.append(_cards(run))
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    for rank in each((a & b & (c | d) | c & d & (a | b)) & ONE_SUIT):
        found.append(kind := cards & ACES << rank)
        if count(kind) == 4:
            found += (kind ^ 1 << card for card in each(kind))
    return found


def is_meld(cards: Cards) -> bool:
    return cards in melds_in(cards)


def is_run(meld: Cards) -> bool:
    return suit_of(lowest(meld)) == suit_of(meld.bit_length() - 1)


def in_order(meld: Cards) -> list[Card]:
    cards = each(meld)
    is_ace_high = is_run(meld) and not rank_of(cards[0]) and not meld >> cards[0] & 2
    return [*cards[1:], cards[0]] if is_ace_high else cards


def outs(cards: Cards) -> Cards:
    """The cards that would meld with two of these."""
    p, (a, b, c, d) = _places(cards), (cards >> 16 * suit for suit in range(4))
    runs = (p >> 1 & p >> 2 | p << 1 & p >> 1 | p << 1 & p << 2) & _PLACES
    pairs = (a & b | c & d | (a | b) & (c | d)) & ONE_SUIT
    return (_cards(runs) | pairs * ACES) & ~cards


@lru_cache(maxsize=256)
def _chains(meld: Cards) -> tuple[tuple[Card, ...], ...]:
    """What could be plugged into it, from each of its ends outwards."""
    if not is_run(meld):
        return (tuple(each(ACES << rank_of(lowest(meld)) & ~meld)),)
    ace = lowest(meld) & ~15
    suit, first = [*range(ace, ace + _HIGH_ACE), ace], rank_of(in_order(meld)[0])
    return tuple(suit[:first][::-1]), tuple(suit[first + count(meld) :])


def fitting(laid: Sequence[Cards]) -> Cards:
    """The cards that could be plugged in at once."""
    return to_set(card for meld in laid for chain in _chains(meld) for card in chain[:1])


def _plugs_in(cards: Cards, laid: Sequence[Cards]) -> Iterator[Cards]:
    """A chain of three or more is a run in its own right."""
    for meld in laid:
        for chain in _chains(meld):
            if chain and cards >> chain[0] & 1:
                yield 1 << chain[0]
                if chain[1:] and cards >> chain[1] & 1:
                    yield 1 << chain[0] | 1 << chain[1]


def plugged_into(plug: Cards, laid: Sequence[Cards]) -> Cards:
    return next(meld for meld in laid if plug in _plugs_in(plug, [meld]))


def _richest(groups: list[tuple[int, Cards]], used: Cards) -> tuple[int, tuple[Cards, ...]]:
    best: tuple[int, tuple[Cards, ...]] = 0, ()
    for index, (points, group) in enumerate(groups):
        if not group & used:
            more, others = _richest(groups[index + 1 :], used | group)
            if (points + more, -1 - len(others)) > (best[0], -len(best[1])):
                best = points + more, (group, *others)
    return best


@lru_cache(maxsize=4096)
def _arranged(cards: Cards, ace_cost: int, laid: tuple[Cards, ...]) -> Layout:
    cost = costs_with(ace_cost).__getitem__
    groups = [(sum(map(cost, each(g))), g) for g in (*melds_in(cards), *_plugs_in(cards, laid))]
    melds = _richest(groups, 0)[1]
    loose = cards ^ sum(melds)
    return Layout(melds, loose, sum(map(cost, each(loose))))


def arrange(cards: Cards, rules: Rules, laid: Sequence[Cards] = ()) -> Layout:
    """Of the cards that are not themselves face up."""
    return _arranged(cards & ~sum(laid), rules.ace_cost, tuple(laid))
