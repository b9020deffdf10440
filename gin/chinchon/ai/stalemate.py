"""The way out of a dead hand, where all wait for low cards that the others hold.

The same few cards then go round and round, and a player who has seen that collects from them.
"""

from itertools import combinations

from gin.chinchon.engine.closing import close_refusal
from gin.chinchon.engine.melds import layout_of, melds_in
from gin.chinchon.engine.rules import HAND_SIZE
from gin.chinchon.engine.view import View
from gin.core.cards import Cards, count, each, to_set
from gin.core.moves import DRAW, TAKE, Action, Move, Phase

_LONGEST_STANDOFF = 12  # Takes in a row, after which a player wants to see a new card.


def _cards_to_collect(view: View) -> Cards:
    """The nearest close among my cards and those going round."""
    table, rules = view.table, view.table.rules
    within_reach = view.cards | to_set(table.pile) | table.recycled & view.unseen
    melds = [meld for meld in melds_in(within_reach, rules) if count(meld) <= 4]
    goals = []
    for first, second in combinations(melds, 2):
        if first & second or count(both := first | second) > HAND_SIZE:
            continue
        spare = each(within_reach & ~both) if count(both) < HAND_SIZE else [None]
        for goal in (both if card is None else both | 1 << card for card in spare):
            goals.append((count(goal & ~view.cards), goal, (first, second)))
    for _, goal, pair in sorted(goals):
        if (layout := layout_of(goal, pair, rules)) and not close_refusal(
            layout, rules, view.total
        ):
            return goal
    return 0


def ways_out(view: View, patience: int) -> list[Move]:
    """The moves towards that close, once there have been so many reshuffles."""
    table = view.table
    if len(table.reshuffles) < patience or not (goal := _cards_to_collect(view)):
        return []
    if table.phase is Phase.DRAW:
        return [TAKE if goal >> table.pile[-1] & 1 and may_take(view) else DRAW]
    return [Move(Action.DISCARD, c) for c in each(view.discardable & ~goal & ~table.rules.wilds)]


def may_take(view: View) -> bool:
    return view.table.takes_in_a_row < _LONGEST_STANDOFF
