"""Rule-of-thumb players: they keep live combinations, avoid feeding, and knock in good time."""

from math import fsum
from random import Random

from gin.core.cards import ACES, Card, Cards, each, rank_of, to_set
from gin.core.frozen import Frozen
from gin.core.moves import BIG_GIN, DRAW, PASS, TAKE, Action, Move, Phase
from gin.engine.melds import arrange, best_discard, deadwood, neighbours, outs
from gin.engine.view import View

_LOOSE_CARD_COST = 8  # When only gin ends the hand, a loose ace is nearly as bad as a king.


class Heuristic(Frozen):
    """A style of play. The defaults are the soundest; each field can be made a human failing."""

    memory: int = 52  # How many cards of the discard pile are remembered.
    hope: float = 4.0  # How many more draws a combination is expected to get.
    caution: float = 6.0  # Points of deadwood that a sure gift to the opponent is worth.
    vagueness: float = 0.0  # Points by which a discard may be misjudged.
    speculation: float = 0.0  # The chance of taking a card that only makes a pair.
    late: int = 14  # The size of stock from which undercuts are feared.
    late_limits: tuple[int, int] = (5, 3)  # What it then knocks with, and in the last eight cards.
    hesitation: float = 0.0  # The chance of letting a knock go by.

    def __call__(self, view: View, chance: Random) -> Move:
        if view.table.phase is Phase.DISCARD:
            return self._end_turn(view, chance)
        if view.refusal(TAKE) is None and (_helps(view) or self._speculates(view, chance)):
            return TAKE
        return PASS if view.table.phase is Phase.OFFER else DRAW

    def _speculates(self, view: View, chance: Random) -> bool:
        loose, upcard = arrange(view.cards).loose, view.table.pile[-1]
        pairs = loose.bit_count() > 3 and loose & _partners(upcard)
        return bool(pairs) and chance.random() < self.speculation

    def _end_turn(self, view: View, chance: Random) -> Move:
        table, cards = view.table, view.cards
        if view.refusal(BIG_GIN) is None and table.rules.big_gin_bonus >= table.rules.gin_bonus:
            return BIG_GIN
        best = best_discard(cards, ~view.discardable)
        points = deadwood(cards ^ 1 << best)
        if points <= table.knock_limit and self._knocks(points, table.stock, chance):
            return Move(Action.KNOCK, best)
        hoped_for = view.unseen | to_set(table.pile[: -self.memory])

        def cost(card: Card) -> float:
            outlook = self._outlook(view, cards ^ 1 << card, hoped_for)
            danger = self.caution and self.caution * _danger(view, card)
            return outlook + danger + self.vagueness * chance.random()

        loose = arrange(cards).loose & view.discardable
        return Move(Action.DISCARD, min(each(loose | 1 << best), key=cost))

    def _knocks(self, points: int, stock: int, chance: Random) -> bool:
        if points and stock <= self.late:
            return points <= self.late_limits[stock <= 8]
        return not points or chance.random() >= self.hesitation

    def _outlook(self, view: View, kept: Cards, hoped_for: Cards) -> float:
        """The burden of ten cards, less what their live combinations promise."""
        now = _burden(view, kept)
        gains = (max(0, now - _burden(view, kept | 1 << c)) for c in each(outs(kept) & hoped_for))
        return now - fsum(gains) * min(self.hope, view.table.stock / 4) / hoped_for.bit_count()


heuristic = Heuristic()


def _partners(card: Card) -> Cards:
    return (ACES << rank_of(card) | neighbours(1 << card)) ^ 1 << card


def _burden(view: View, cards: Cards) -> float:
    """How far the cards are from ending the hand, in points."""
    if view.table.knock_limit > 2:
        return deadwood(cards)
    loose = arrange(cards).loose
    return deadwood(loose) / 2 + _LOOSE_CARD_COST * loose.bit_count()


def _helps(view: View) -> bool:
    """Whether the upcard melds, or allows a knock."""
    upcard = view.table.pile[-1]
    options = [view.cards ^ 1 << card | 1 << upcard for card in each(view.cards)]
    best = min(options, key=lambda cards: _burden(view, cards))
    if _burden(view, best) >= _burden(view, view.cards):
        return False
    melds = not arrange(best).loose >> upcard & 1
    return melds or deadwood(best) <= view.table.knock_limit < deadwood(view.cards)


def _danger(view: View, card: Card) -> float:
    """A rough chance that the opponent can meld this card."""
    if outs(view.known) >> card & 1:
        return 1.0
    if not outs(view.known | view.unseen) >> card & 1:
        return 0.0
    partners = _partners(card)
    if partners & view.known:
        return 0.6
    thrown = to_set(
        event.card
        for event in view.table.events
        if event.seat != view.seat and event.action is Action.DISCARD and event.card is not None
    )
    return 0.02 * (partners & view.unseen).bit_count() * (0.4 if partners & thrown else 1.0)
