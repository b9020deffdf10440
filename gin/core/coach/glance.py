"""What a player can count at a real table, and the rules of thumb that follow from it.

Nothing here asks Expert. So `bench coach` can try each rule in play, on its own merits.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from gin.core.cards import Card, Cards, count, each, to_set
from gin.core.coach.causes import because
from gin.core.coach.described import is_described
from gin.core.coach.findings import Reason
from gin.core.moves import DRAW, TAKE, Action, Move, Seat
from gin.core.rivals import seen_of
from gin.core.states import AnyLayout, AnyView

_LOW, _HIGH = 6, 9  # What a discard counts, at most and at least.
_CLEARLY_HIGHER = 3


class Glance(ABC):
    early: ClassVar[int]  # The most turns that the rival has had, early in a hand.
    late: ClassVar[int]  # And the fewest, late in one.

    def __init__(self, view: AnyView, rival: Seat, known: Cards) -> None:
        """The rival is whoever is offered my discard, and was seen to take those cards."""
        self._view, self._known, self._seen = view, known, seen_of(rival, view.table.events)
        self.turns = len(self._seen.thrown)

    @abstractmethod
    def _layout(self, cards: Cards) -> AnyLayout: ...

    @abstractmethod
    def _outs(self, cards: Cards) -> Cards:
        """The cards that would meld with two of these, all as themselves."""

    @abstractmethod
    def _value(self, card: Card) -> int: ...

    @abstractmethod
    def _on_ending(self, ends: bool, thrown: Card) -> Iterator[str]:
        """The rules for ending the hand with that card, or else for throwing it and playing on."""

    def kin(self, card: Card, among: Cards) -> Cards:
        """Those that could share a meld of three with it."""
        return to_set(c for c in each(among & ~(1 << card)) if self._outs(1 << c | 1 << card))

    def ways(self, card: Card) -> int:
        """How many pairs that the rival may hold would meld with it."""
        theirs = self._view.unseen | self._known
        thirds = (self._outs(1 << c | 1 << card) & theirs for c in each(self.kin(card, theirs)))
        return sum(map(count, thirds)) // 2

    def signs(self, ready: bool) -> Iterator[Reason]:
        """That the rival is near to ending the hand, or else far from it."""
        turns, last = self.turns, self._seen.thrown[-2:]
        values = [*map(self._value, last)] if last[1:] else []
        is_seen = not is_described(self._view)
        if is_seen and (turns >= self.late if ready else turns <= self.early):
            yield because("late" if ready else "early" if turns else "first", turns=turns)
        if is_seen and values and (max(values) <= _LOW if ready else min(values) >= _HIGH):
            yield because("low-discards" if ready else "high-discards", shown=to_set(last))
        if ready and self._known:
            yield because("takes", shown=self._known)

    def rules_for(self, better: Move, worse: Move) -> Iterator[str]:
        """Those that prefer the first move."""
        if better.card is None or worse.card is None:
            yield from self._on_draws(better, worse)
        elif better.ends_hand != worse.ends_hand:
            yield from self._on_ending(
                better.ends_hand, (better if better.ends_hand else worse).card or 0
            )
        elif better.action is Action.DISCARD:
            yield from self._on_discards(better.card, worse.card)

    def _on_draws(self, better: Move, worse: Move) -> Iterator[str]:
        if TAKE not in (better, worse):
            return
        cards, upcard = self._view.cards, self._view.table.pile[-1]
        swaps = (self._layout(cards ^ 1 << card | 1 << upcard) for card in each(cards))
        taken = min(swaps, key=lambda layout: layout.deadwood)
        melds = not taken.loose >> upcard & 1 and taken.deadwood < self._layout(cards).deadwood
        if better == (TAKE if melds else DRAW):
            yield "take" if melds else "draw"

    def _on_discards(self, card: Card, other: Card) -> Iterator[str]:
        cards, seen = self._view.cards, self._seen
        loose = self._layout(cards).loose
        if not loose >> card & 1:
            return
        if not loose >> other & 1:
            if count(self._layout(cards ^ 1 << other).loose) > count(loose):
                yield "melds"
            return
        kept, lost = (count(self._outs(loose ^ 1 << c) & self._view.unseen) for c in (card, other))
        refused = to_set([*seen.thrown, *seen.passed]) & ~self._known
        higher = self._value(card) - self._value(other)
        is_cheap = higher > -_CLEARLY_HIGHER  # The other card is not much dearer to keep.
        if kept > lost and is_cheap:
            yield "outs"
        elif kept < lost:  # The rest are for cards that would cost no outs.
            return
        if higher >= _CLEARLY_HIGHER:
            yield "high"
        elif not is_cheap:
            return
        if self.kin(other, self._known) and not self.kin(card, self._known):
            yield "taken"
        if self.kin(card, refused) and not self.kin(other, refused):
            yield "refused"
        if self.ways(card) < self.ways(other):
            yield "seen"
