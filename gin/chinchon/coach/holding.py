"""What is plainly true of a hand: its melds, and the cards that it waits for."""

from functools import cached_property

from gin.chinchon.ai.expert.player import Analysis
from gin.chinchon.ai.solver import (
    NO_CLOSE,
    Draws,
    after_each_draw,
    cards_at,
    groups_in,
    melds_in,
    standing,
)
from gin.chinchon.engine.melds import arrange
from gin.chinchon.engine.rules import HAND_SIZE
from gin.core.cards import Card, Cards, count, each, suit_of, to_set

_MOST_LACKING = 2  # From a chinchón that is worth a mention.


class Holding:
    def __init__(self, cards: Cards, analysis: Analysis) -> None:
        sight, rules = analysis.setting.sight, analysis.view.table.rules
        self.cards, self._terms = cards, sight.terms
        self._others = sight.terms.cards & ~cards & ~sight.hand
        # What may still be in the stock. Once that is empty, every unseen card is in a hand.
        self.live = sight.unseen & ~sight.surely_held if sight.stock else 0
        self._groups = groups_in(cards, sight.terms)
        self._melds = melds_in(cards, self._groups)
        self._shown, self.loose, self.deadwood = arrange(cards, rules)  # As the page has them.

    @cached_property
    def _draws(self) -> Draws:
        return after_each_draw(self.cards, self._groups, self._melds, self._terms)

    def is_loose(self, card: Card) -> bool:
        return bool(self.loose >> card & 1)

    def partners(self, card: Card) -> Cards:
        """The rest of its meld."""
        return next(meld for meld in self._shown if meld >> card & 1) ^ 1 << card

    def waits(self, card: Card) -> Cards:
        """The cards, live or not, that would meld this loose one, and leave more melded than now.

        One may do so from another meld, by freeing a wild.
        """
        melded, found = count(self.cards ^ self.loose), 0
        for group in self._groups:
            for meld in self._melds:
                both = group.cards | meld
                if not meld & group.cards and both >> card & 1 and count(both) > melded:
                    found |= group.completers
        return found & self._others

    def could_meld(self, card: Card) -> bool:
        groups = (group for group in self._groups if group.cards >> card & 1)
        return any(group.completers & (self._others | self.cards) for group in groups)

    def breaks_for(self, card: Card) -> bool:
        others = self.live & ~self.waits(card)
        return any(group.cards >> card & 1 and group.completers & others for group in self._groups)

    def gains_from(self, card: Card) -> bool:
        return self._draws.points[card] < self.deadwood

    def closes_anyway(self, under: int = NO_CLOSE) -> bool:
        """Whether it could close as it is, for less than that score. Any draw would then do."""
        return standing(self.cards, self._melds, self._terms)[2] < under

    def closes_with(self, card: Card) -> bool:
        return self._draws.closing[card] != NO_CLOSE

    def melders(self) -> Cards:
        """The live cards that would lower the points by going into a meld."""
        return self._draws.melding & self.live

    def lowerers(self, under: int) -> Cards:
        """The live cards that would each bring the points under those."""
        return to_set(card for card in each(self.live) if self._draws.points[card] < under)

    def closers(self, under: int = NO_CLOSE) -> Cards:
        """The live cards that would each allow a close, for less than that score."""
        return to_set(card for card in each(self.live) if self._draws.closing[card] < under)

    def best_draw(self) -> Card:
        draws = self._draws
        wild = self._terms.wilds  # Everyone knows that a wild would do.
        return min(
            each(self.melders()), key=lambda c: (wild >> c & 1, draws.closing[c], draws.points[c])
        )

    def chinchon_lacks(self, card: Card | None = None) -> Cards:
        """The one or two live cards that a natural run of seven needs, through that card."""
        found = []
        for suit in range(4) if card is None else [suit_of(card)]:
            for start in range(6 - self._terms.gap):
                run = cards_at((1 << HAND_SIZE) - 1 << start, suit, self._terms)
                lacking = run & ~self.cards
                through = card is None or run >> card & 1
                if through and 0 < count(lacking) <= _MOST_LACKING and not lacking & ~self.live:
                    found.append(lacking)
        return min(found, key=count, default=0)
