"""Facts about a hand, from the solver alone. A card is live if it may still be drawn."""

from functools import cached_property

from gin.core.cards import ACES, Card, Cards, count, each, rank_of, to_set
from gin.core.french import FULL_DECK
from gin.engine.melds import arrange, deadwood, in_runs, outs, set_ranks
from gin.engine.view import View


def least_after(cards: Cards, drawn: Card) -> int:
    """The deadwood that is left by keeping this card and throwing the best other."""
    return min(deadwood(cards ^ 1 << card | 1 << drawn) for card in each(cards))


def kin_of(card: Card, among: Cards) -> Cards:
    """Those that could share a meld of three with it."""
    return to_set(other for other in each(among & ~(1 << card)) if outs(1 << other | 1 << card))


def _meldings(cards: Cards, ranks: int) -> list[tuple[Cards, Cards]]:
    """Each choice of sets among those ranks, with the runs that it leaves."""
    if not ranks:
        return [(0, in_runs(cards))]
    group = cards & (ranks & -ranks) * ACES
    threes = [group ^ 1 << card for card in each(group)] if count(group) == 4 else []
    return [
        (chosen | sets, runs)
        for chosen in (group, *threes, 0)
        for sets, runs in _meldings(cards ^ chosen, ranks & ranks - 1)
    ]


class Holding:
    def __init__(self, cards: Cards, view: View) -> None:
        self.cards, self.live = cards, view.unseen
        self._elsewhere = FULL_DECK & ~view.cards & ~cards
        layout = arrange(cards)
        self.loose, self.deadwood = layout.loose, layout.deadwood

    def is_loose(self, card: Card) -> bool:
        return bool(self.loose >> card & 1)

    @cached_property
    def _gains(self) -> list[tuple[Card, Cards, Cards]]:
        """Each card, live or dead, that would add to the melds, with the sets and runs it makes.

        It may break a meld only to meld more of the hand: one meld for another is no gain.
        """
        melded, found = self.cards ^ self.loose, []
        for card in each(outs(self.cards) & self._elsewhere):
            cards = self.cards | 1 << card
            for sets, runs in _meldings(cards, set_ranks(cards)):
                own = (sets | runs) & self.cards
                if (sets | runs) >> card & 1 and (own == melded or count(own) > count(melded)):
                    found.append((card, sets, runs))
        return sorted(found, key=lambda gain: count(gain[1] | gain[2]))

    def gains_from(self, card: Card) -> bool:
        return any(out == card for out, _, _ in self._gains)

    @property
    def outs(self) -> Cards:
        """The live cards that would add to the melds."""
        return to_set({out for out, _, _ in self._gains}) & self.live

    def _partners_by_out(self, card: Card) -> dict[Card, Cards]:
        """Where one draw could meld it in two ways, the last stands: it melds the most."""
        rank = ACES << rank_of(card)
        return {
            out: kin_of(card, self.cards & (sets & rank if sets >> card & 1 else runs & ~rank))
            for out, sets, runs in self._gains
            if (sets | runs) >> card & 1
        }

    def waits(self, card: Card) -> Cards:
        return to_set(self._partners_by_out(card))

    def partners(self, card: Card) -> Cards:
        """The cards that it waits with."""
        found = 0
        for out, partners in self._partners_by_out(card).items():
            if self.live >> out & 1:
                found |= partners
        return found

    def works_two_ways(self, card: Card) -> bool:
        return len({rank_of(other) == rank_of(card) for other in each(self.partners(card))}) == 2

    def could_meld(self, card: Card) -> bool:
        rest = self.cards ^ 1 << card
        return any(outs(rest | 1 << out) >> card & 1 for out in each(self._elsewhere))

    def breaks_for(self, card: Card) -> bool:
        others = self.live & ~self.waits(card)
        return any(outs(1 << card | 1 << mine) & others for mine in each(kin_of(card, self.cards)))

    def pairs_with(self, card: Card) -> Cards:
        """The live cards that could meld with it and a third, which is live or in the hand."""
        thirds = self.live | self.cards
        return to_set(c for c in each(kin_of(card, self.live)) if outs(1 << c | 1 << card) & thirds)

    def reaching(self, limit: int, among: Cards | None = None) -> Cards:
        """The cards, by default the live ones, that would leave no more deadwood than this."""
        tried = self.live if among is None else among & self._elsewhere
        if not limit or self.deadwood > limit + 10:  # An exchange would not do: it must meld.
            tried &= outs(self.cards)
        return to_set(card for card in each(tried) if least_after(self.cards, card) <= limit)
