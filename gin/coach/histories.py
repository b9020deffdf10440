"""Likely ways in which a hand came to a position that is only described."""

from bisect import bisect
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations
from random import Random

from gin.ai.expert.features import related
from gin.coach.setups import guessed_events
from gin.core.cards import ACES, Card, Cards, count, each, rank_of, to_set
from gin.core.moves import Action, Event, Phase
from gin.engine.cards import value_of
from gin.engine.melds import arrange, neighbours, outs
from gin.engine.rules import HAND_SIZE
from gin.engine.view import View

_FEWEST_HISTORIES, _MOST_HISTORIES = 8, 32
_HISTORIES_A_CARD = 4  # Few are needed where few cards are left out.

# These, and the odds of a discard, are rounded from 150 games of Expert against itself.
_EARLY_DISCARDS = 12  # Until then, high cards go first.
_TAKEN_A_POINT = 0.023  # The chance that a card in my melds came from the pile, for each point.
_TIME_TO_TAKE = 8  # Discards.


def left_out(view: View) -> int:
    """How many discards. A view from real play lacks none."""
    return count(view.unseen | view.known) - HAND_SIZE - view.table.stock


def _pick(choices: Sequence[int], odds: Sequence[float], chance: Random) -> int:
    """By `random` alone, the one method that Python keeps stable across versions."""
    totals = list(accumulate(odds))
    return choices[bisect(totals, chance.random() * totals[-1])]


def _melds_of_three(cards: Cards) -> list[Cards]:
    pairs = map(to_set, combinations(each(cards), 2))
    return sorted({pair | 1 << third for pair in pairs for third in each(outs(pair) & cards)})


def _their_melds(known: Cards, melds: list[Cards], chance: Random) -> Cards:
    """What the opponent collects, first of all around the cards that they took.

    A pile that ignored this would break up every meld left, and Expert would read a poor hand.
    """
    held = 0
    while fitting := [m for m in melds if not m & held and count(m | held | known) <= HAND_SIZE]:
        most = max(count(meld & known) for meld in fitting)
        held |= _pick(fitting, [count(meld & known) == most for meld in fitting], chance)
    return held


def _ranks(cards: Cards) -> Cards:
    """Every card of the same rank as one of these."""
    return sum({ACES << rank_of(card) for card in each(cards)})


def _discard(view: View, spare: Cards, pile: list[Card], theirs: bool, chance: Random) -> Card:
    thrown = to_set(pile)
    factors = (
        (outs(view.cards), 0.25),  # I would have kept it, or taken it.
        (_ranks(arrange(view.cards).loose), 0.5),
        (related(view.known), 0.5),
        (outs(view.known), 1 if theirs else 0.05),
        (_ranks(thrown), 2),  # What is like an earlier discard is both safer and of less use.
        (neighbours(thrown), 1.5),
    )
    a_point = 1 + 0.3 * max(0, 1 - len(pile) / _EARLY_DISCARDS)
    cards, odds = each(spare & ~thrown), []
    for card in cards:
        odds.append(a_point ** value_of(card))
        for zone, factor in factors:
            if zone >> card & 1:
                odds[-1] *= factor
    return _pick(cards, odds, chance)


def _whole_pile(view: View, spare: Cards, chance: Random) -> tuple[Card, ...]:
    """The given discards keep their order, and the top one and the first upcard their places."""
    table, missing = view.table, left_out(view)
    given, pile = deque(table.pile), []
    below_offer = table.pile[:-1] if table.phase is Phase.DRAW else table.pile
    if table.rules.reads_upcard and below_offer[:1] == (table.first_upcard,):
        pile.append(given.popleft())
    while missing:
        buried = max(0, len(given) - 1)
        if chance.random() * (buried + missing) < buried:
            pile.append(given.popleft())
        else:
            theirs = (len(given) + missing) % 2 == 1
            pile.append(_discard(view, spare, pile, theirs, chance))
            missing -= 1
    return (*pile, *given)


def _history(view: View, melds: list[Cards], chance: Random) -> View:
    pile = _whole_pile(view, view.unseen & ~_their_melds(view.known, melds, chance), chance)
    events, shown = list(guessed_events(pile, view.known)), view.known
    # A discard that I took is in no pile, but it gave the opponent a turn.
    rate = _TAKEN_A_POINT * min(1, len(pile) / _TIME_TO_TAKE)
    for card in each(view.cards ^ arrange(view.cards).loose):
        if chance.random() < rate * value_of(card):
            before_their_last = int(chance.random() * (len(events) - 1))
            events.insert(before_their_last, Event(1 - view.seat, Action.DISCARD, card))
            shown |= 1 << card
    return view._replace(table=view.table._replace(pile=pile, shown=shown, events=tuple(events)))


def histories(view: View) -> Iterator[View]:
    """Views with whole piles that fit this one. They are the same every time."""
    melds, chance = _melds_of_three(view.unseen | view.known), Random(0)
    for _ in range(
        max(_FEWEST_HISTORIES, min(_MOST_HISTORIES, _HISTORIES_A_CARD * left_out(view)))
    ):
        yield _history(view, melds, chance)
