"""The levels below Expert: they look one draw ahead, with a person's faults.

They pay no heed to the score or to the other players, and close as soon as they may.
"""

from collections.abc import Callable
from random import Random

from gin.chinchon.ai.solver import (
    NO_CLOSE,
    Terms,
    after_each_draw,
    groups_in,
    melds_in,
    sensible_discards,
    standing,
    terms_for,
)
from gin.chinchon.ai.stalemate import may_take, ways_out
from gin.chinchon.engine.view import View
from gin.core.cards import Card, Cards, count, each, to_set
from gin.core.frozen import Frozen
from gin.core.moves import DRAW, TAKE, Action, Move, Phase
from gin.core.thinking import Thought

_CLOSING_WORTH = 12  # About what a close costs each other player.
_PATIENCE = 2  # Reshuffles.


def prospects(hand: Cards, live: Cards, terms: Terms) -> tuple[int, float, int]:
    """The points of seven cards, those expected after a draw, and their closing score."""
    groups = groups_in(hand, terms)
    melds = melds_in(hand, groups)
    draws, total = after_each_draw(hand, groups, melds, terms), 0
    for card in each(live):
        closing = draws.closing[card]
        total += draws.points[card] if closing == NO_CLOSE else max(closing, -50) - _CLOSING_WORTH
    _, points, closing = standing(hand, melds, terms)
    return points, total / count(live), closing


def sensible(cards: Cards, allowed: Cards, terms: Terms) -> Cards:
    return sensible_discards(allowed, melds_in(cards, groups_in(cards, terms)), terms)


class Heuristic(Frozen):
    memory: int  # How many of the latest discards it knows to be gone.
    foresight: float  # From 0, counting only today's points, to 1, only those after a draw.
    vagueness: float  # The most points by which it misjudges a discard.
    worth_taking: float  # The points that the top discard must seem to save.
    # The lab passes these two compiled.
    prospects: Callable[[Cards, Cards, Terms], tuple[int, float, int]] = prospects
    sensible: Callable[[Cards, Cards, Terms], Cards] = sensible

    def think(self, view: View, chance: Random) -> Thought[Move]:
        table, terms = view.table, terms_for(view.table.rules, view.total)
        live = terms.cards & ~view.cards & ~to_set(table.pile[::-1][: self.memory])
        drawing = table.phase is Phase.DRAW
        cards = view.cards | 1 << table.pile[-1] if drawing else view.cards
        allowed = view.cards if drawing else view.discardable

        judged: dict[Card, float] = {}
        closes: dict[Card, int] = {}
        for card in each(allowed):
            yield
            judged[card], closes[card] = self._judge(cards ^ 1 << card, live & ~cards, terms)
        closer = min(closes, key=closes.__getitem__)
        may_close = closes[closer] != NO_CLOSE and not table.too_soon_to_close
        discards = each(self.sensible(cards, allowed, terms))

        if not may_close and (moves := ways_out(view, _PATIENCE)):
            if drawing:
                return moves[0]
            discards = [move.card or 0 for move in moves]
        if not drawing:
            if may_close:
                return Move(Action.KNOCK, closer)
            blurred = {card: judged[card] + self.vagueness * chance.random() for card in discards}
            return Move(Action.DISCARD, min(blurred, key=blurred.__getitem__))
        if may_close or cards & ~view.cards & terms.wilds:
            return TAKE
        saved = self._judge(view.cards, live, terms)[0] - min(judged[card] for card in discards)
        return TAKE if saved >= self.worth_taking and may_take(view) else DRAW

    def _judge(self, hand: Cards, live: Cards, terms: Terms) -> tuple[float, int]:
        now, later, closing = self.prospects(hand, live, terms)
        return now + self.foresight * (later - now), closing
