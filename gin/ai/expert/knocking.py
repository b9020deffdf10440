"""The parts of a knock that can be worked out, and so are not left to the network."""

from math import fsum

from gin.ai.expert.reading import LOOSE
from gin.engine.cards import ACES, Card, value_of
from gin.engine.knocks import layoff_chances
from gin.engine.melds import Layout, in_runs, points_of, set_ranks
from gin.engine.sheet import Win
from gin.engine.showdown import fitting
from gin.engine.view import View


def best_layout(view: View, discard: Card, beliefs: list[float]) -> Layout:
    """The layout that gives away least, in its own deadwood and in likely layoffs."""
    layouts = view.knock_layouts(discard)
    if sure_win(view, discard):
        return layouts[0]

    def cost(layout: Layout) -> float:
        chances = layoff_chances(
            layout, view.unseen | view.known, lambda card: beliefs[LOOSE + card]
        )
        return layout.deadwood + fsum(chance * value_of(card) for card, chance in chances.items())

    return min(layouts, key=cost)


def sure_win(view: View, discard: Card) -> bool:
    """Whether this legal knock wins the game, whatever the hidden cards are."""
    table, live = view.table, view.unseen | view.known
    layout = view.knock_layouts(discard)[0]
    stuck = view.known & ~in_runs(live) & ~(set_ranks(live) * ACES)
    if layout.loose:
        least = points_of(stuck & ~fitting(layout.melds, live)) - layout.deadwood
        if least <= 0:
            return False
    else:
        least = points_of(stuck) + table.rules.gin_bonus
    return table.sheet.add(Win(view.seat, least * table.multiplier)).winner == view.seat
