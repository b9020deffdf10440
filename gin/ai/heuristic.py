"""A rule-of-thumb player: keeps live combinations, avoids feeding, and knocks in good time."""

from random import Random

from gin.engine.cards import ACES, Card, Cards, each, rank_of, to_set
from gin.engine.melds import arrange, best_discard, deadwood, neighbours, outs
from gin.engine.moves import BIG_GIN, DRAW, PASS, TAKE, Action, Move
from gin.engine.sheet import Win
from gin.engine.table import Phase
from gin.engine.view import View

_DRAWS_AHEAD = 4.0  # How many more cards a combination may wait for, early in a hand.
_FEEDING_COST = 6.0  # Points of deadwood that a sure gift to the opponent is worth.
_LOOSE_CARD_COST = 8  # When only gin ends the hand, a loose ace is nearly as bad as a king.


def heuristic(view: View, chance: Random) -> Move:
    if view.table.phase is Phase.DISCARD:
        return _end_turn(view)
    if view.refusal(TAKE) is None and _wants_upcard(view):
        return TAKE
    return PASS if view.table.phase is Phase.OFFER else DRAW


def _burden(view: View, cards: Cards) -> float:
    """How far the cards are from ending the hand, in points."""
    if view.table.knock_limit > 2:
        return deadwood(cards)
    loose = arrange(cards).loose
    return deadwood(loose) / 2 + _LOOSE_CARD_COST * loose.bit_count()


def _wants_upcard(view: View) -> bool:
    upcard = view.table.pile[-1]
    options = [view.cards ^ 1 << card | 1 << upcard for card in each(view.cards)]
    best = min(options, key=lambda cards: _burden(view, cards))
    if _burden(view, best) >= _burden(view, view.cards):
        return False
    melds = not arrange(best).loose >> upcard & 1
    return melds or deadwood(best) <= view.table.knock_limit < deadwood(view.cards)


def _outlook(view: View, kept: Cards) -> float:
    """The burden of ten cards, less what their live combinations promise."""
    unseen, now = view.unseen, _burden(view, kept)
    gains = sum(max(0, now - _burden(view, kept | 1 << out)) for out in each(outs(kept) & unseen))
    draws = min(_DRAWS_AHEAD, view.table.stock / 4)
    return now - gains * draws / unseen.bit_count()


def _danger(view: View, card: Card) -> float:
    """A rough chance that the opponent can meld this card."""
    if outs(view.known) >> card & 1:
        return 1.0
    related = (ACES << rank_of(card) | neighbours(1 << card)) ^ 1 << card
    if not outs(view.known | view.unseen) >> card & 1:
        return 0.0
    thrown = to_set(
        event.card
        for event in view.table.events
        if event.seat != view.seat and event.action is Action.DISCARD and event.card is not None
    )
    if related & view.known:
        return 0.6
    return 0.02 * (related & view.unseen).bit_count() * (0.4 if related & thrown else 1.0)


def _should_knock(view: View, points: int) -> bool:
    table = view.table
    if points == 0 or table.stock > 14:
        return True
    if table.sheet.add(Win(view.seat, table.multiplier)).winner == view.seat:
        return points <= 7
    return points <= (5 if table.stock > 8 else 3)  # Late knocks are often undercut.


def _end_turn(view: View) -> Move:
    table, cards = view.table, view.cards
    if view.refusal(BIG_GIN) is None and table.rules.big_gin_bonus >= table.rules.gin_bonus:
        return BIG_GIN
    best = best_discard(cards, ~view.discardable)
    points = deadwood(cards ^ 1 << best)
    if points <= table.knock_limit and _should_knock(view, points):
        return Move(Action.KNOCK, best)

    def cost(card: Card) -> float:
        return _outlook(view, cards ^ 1 << card) + _FEEDING_COST * _danger(view, card)

    return Move(Action.DISCARD, min(each(view.discardable), key=cost))
