"""Facts about ten cards, from the solver alone. A card is live if it may still be drawn."""

from functools import cached_property

from gin.engine.cards import FULL_DECK, Card, Cards, each, rank_of, to_set
from gin.engine.melds import arrange, deadwood, outs
from gin.engine.view import View


def least_after(cards: Cards, drawn: Card) -> int:
    """The deadwood that is left by keeping this card and throwing the best other."""
    return min(deadwood(cards ^ 1 << card | 1 << drawn) for card in each(cards))


def melds_in(cards: Cards, card: Card) -> bool:
    return bool(outs(cards) >> card & 1) and not arrange(cards | 1 << card).loose >> card & 1


def kin_of(card: Card, among: Cards) -> Cards:
    """Those that could share a meld of three with it."""
    return to_set(other for other in each(among & ~(1 << card)) if outs(1 << other | 1 << card))


class Holding:
    def __init__(self, cards: Cards, view: View) -> None:
        self.cards, self.live = cards, view.unseen
        self._elsewhere = FULL_DECK & ~view.cards & ~cards
        layout = arrange(cards)
        self.loose, self.deadwood = layout.loose, layout.deadwood

    def is_loose(self, card: Card) -> bool:
        return bool(self.loose >> card & 1)

    @cached_property
    def _melded_by(self) -> dict[Card, Cards]:
        """For each card that would join a meld, live or dead, the meld that it would lie in."""
        found: dict[Card, Cards] = {}
        for card in each(outs(self.cards) & self._elsewhere):
            melds = arrange(self.cards | 1 << card).melds
            if meld := sum(meld for meld in melds if meld >> card & 1):
                found[card] = meld
        return found

    @property
    def outs(self) -> Cards:
        """The live cards that would join a meld."""
        return to_set(self._melded_by) & self.live

    def waits(self, card: Card) -> Cards:
        """The cards, live or dead, that would bring this one into a meld."""
        return to_set(out for out, meld in self._melded_by.items() if meld >> card & 1)

    def partners(self, card: Card) -> Cards:
        """The cards that it waits with."""
        found = 0
        for out in each(self.waits(card) & self.live):
            found |= self._melded_by[out]
        return kin_of(card, found & self.cards)

    def works_two_ways(self, card: Card) -> bool:
        waits = each(self.waits(card) & self.live)
        return len({rank_of(out) == rank_of(card) for out in waits}) == 2

    def pairs_with(self, card: Card) -> Cards:
        """The live cards that would leave it waiting for a live third."""
        near = each(kin_of(card, self.live))
        return to_set(other for other in near if outs(1 << other | 1 << card) & self.live)

    def reaching(self, limit: int, among: Cards | None = None) -> Cards:
        """The cards, by default the live ones, that would leave no more deadwood than this."""
        tried = self.live if among is None else among & self._elsewhere
        if not limit or self.deadwood > limit + 10:  # An exchange would not do: it must meld.
            tried &= outs(self.cards)
        return to_set(card for card in each(tried) if least_after(self.cards, card) <= limit)
