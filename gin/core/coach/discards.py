"""Why one discard beats another, as far as that is the same in every game.

`card` is the one to throw, and `other` the one to keep.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, Protocol, TypeVar

from gin.core.cards import Card, Cards, count
from gin.core.coach.causes import Suspect, because, percent
from gin.core.coach.findings import Reason
from gin.core.coach.glance import Glance
from gin.core.thinking import Thought

_LIKELIER = 1.15


class AnyHolding(Protocol):
    loose: Cards
    live: Cards  # What may still be drawn.
    deadwood: int

    def is_loose(self, card: Card) -> bool: ...
    def waits(self, card: Card) -> Cards:
        """The cards, live or dead, that would bring this loose one into a meld."""

    def could_meld(self, card: Card) -> bool:
        """With one more card at most, whatever that did to the other melds."""

    def breaks_for(self, card: Card) -> bool:
        """Whether a live card that it does not wait for would meld it, at a meld's expense."""


class AnyContrast(Protocol):
    def cause(self, suspects: Iterable[Suspect]) -> Thought[list[Reason]]: ...
    def without(self, cards: Cards) -> Thought[float]: ...


_Holding = TypeVar("_Holding", bound=AnyHolding)
_Contrast = TypeVar("_Contrast", bound=AnyContrast)


class DiscardReasons(ABC, Generic[_Contrast, _Holding]):
    def __init__(
        self,
        contrast: _Contrast,
        glance: Glance,
        cards: Cards,
        card: Card,
        other: Card,
        holding: Callable[[Cards], _Holding],
    ) -> None:
        self._contrast, self._card, self._other = contrast, card, other
        self._glance, self._kin = glance, glance.kin
        self._shown = holding(cards)  # What the reader has in sight.
        self._kept, self._instead = holding(cards ^ 1 << card), holding(cards ^ 1 << other)

    @abstractmethod
    def _suspects(self) -> Iterator[Suspect]:
        """The most telling first. `_outs` is among them."""

    @abstractmethod
    def _chance(self, cards: Cards) -> float:
        """That one of them is the next card drawn."""

    def reasons(self) -> Thought[list[Reason]]:
        kept, instead, melded = self._kept, self._instead, []
        in_meld = not (self._shown.is_loose(self._other) or kept.is_loose(self._other))
        if in_meld and kept.deadwood < instead.deadwood:
            melded = [self._say("keep-melded", new=kept.deadwood, old=instead.deadwood)]
            if count(instead.loose) > count(kept.loose) + 1:  # The meld falls apart.
                return melded
        return (yield from self._contrast.cause(self._suspects())) or melded

    def _say(self, code: str, **values: float) -> Reason:
        return because(code, card=self._card, other=self._other, **values)

    def _riskier(self, code: str, risks: dict[str, float]) -> Reason | None:
        """If the cards in sight show it."""
        ways, fewer = map(self._glance.ways, (self._other, self._card))
        return self._say(code, ways=ways, fewer=fewer, **risks) if ways > fewer else None

    @property
    def _both_loose(self) -> bool:
        """Now, and each after the other is thrown."""
        card, other, shown = self._card, self._other, self._shown
        now = shown.is_loose(card) and shown.is_loose(other)
        return now and self._kept.is_loose(other) and self._instead.is_loose(card)

    def _outs(self, two_ways: bool = False, **facts: float) -> Iterator[Suspect]:
        """A card is said to wait for what it waits for in sight, beside the other one.

        A game may say that the card to keep works `two_ways`, and add `facts` about it.
        """
        shown, kept, card, other = self._shown, self._kept, self._card, self._other
        spare = not shown.is_loose(card) and kept.loose == shown.loose
        if not (self._both_loose or (spare and shown.is_loose(other))):
            return
        if not (mine := kept.waits(other) & kept.live):
            return
        rival = 0 if spare else shown.waits(card)
        live, alone = rival & kept.live, 0 if spare else self._instead.waits(card) & kept.live
        values = {"outs": mine, "n": count(mine), "chance": percent(self._chance(mine))} | facts
        if (mine, alone) != (shown.waits(other) & kept.live, live):
            if spare or not self._kin(card, 1 << other) or count(alone) >= count(mine):
                return
            reason = self._say("outs-split", fewer=count(alone), **values)
        elif spare:
            reason = self._say("outs-spare", **values)
        elif two_ways and count(live) < count(mine):
            reason = self._say("two-way", **values)
        elif not rival:
            reason = self._say("outs-breaks" if shown.could_meld(card) else "outs-none", **values)
        elif shown.breaks_for(card):  # No count of what it waits for would be the whole truth.
            return
        elif not live:
            reason = self._say("outs-dead", dead=rival, gone=count(rival), **values)
        elif count(live) < count(mine):
            reason = self._say("outs-fewer", rival=live, fewer=count(live), **values)
        elif count(live) == count(mine) and self._chance(mine) > _LIKELIER * self._chance(live):
            reason = self._say("outs-held", rival=live, **values)
        else:
            return
        yield Suspect([reason], self._contrast.without(mine ^ alone))
