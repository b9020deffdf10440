"""What is plainly true of seven cards: their melds, and the cards that they wait for."""

from gin.chinchon.ai.expert.memory import Sight
from gin.chinchon.ai.solver import (
    NO_CLOSE,
    after_each_draw,
    cards_at,
    groups_in,
    melds_in,
    standing,
)
from gin.chinchon.engine.rules import HAND_SIZE
from gin.engine.cards import Card, Cards, count, each, suit_of, to_set

_MOST_LACKING = 2  # From a chinchón that is worth a mention.


class Holding:
    def __init__(self, cards: Cards, sight: Sight) -> None:
        self.cards, self._terms = cards, sight.terms
        self._others = sight.terms.cards & ~cards & ~sight.hand
        self.live = sight.unseen & ~sight.surely_held  # What may still be in the stock.
        self._groups = groups_in(cards, sight.terms)
        self.melds = melds_in(cards, self._groups)
        self.loose, self.points, _ = standing(cards, self.melds, sight.terms)
        self._draws = after_each_draw(cards, self._groups, self.melds, sight.terms)

    def is_loose(self, card: Card) -> bool:
        return bool(self.loose >> card & 1)

    def can_spare(self, card: Card) -> bool:
        """Whether it is melded, in a meld that would stand without it."""
        holders = (meld for meld in self.melds if meld >> card & 1 and not meld & self.loose)
        return any(meld ^ 1 << card in self.melds for meld in holders)

    def outs(self, of: Cards) -> Cards:
        """The cards, live or not, that would meld one of these, and leave more melded than now."""
        melded, found = count(self.cards ^ self.loose), 0
        for group in self._groups:
            beside = (meld for meld in self.melds if not meld & group.cards)
            if group.cards & of and count(group.cards) + max(map(count, beside)) > melded:
                found |= group.completers
        return found & self._others

    def gains_from(self, card: Card) -> bool:
        return self._draws.points[card] < self.points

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
