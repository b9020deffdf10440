"""What some hidden cards count, and what the next draw could make of them."""

from typing import NamedTuple

from gin.core.cards import Card, Cards, each
from gin.core.moves import Action, Move
from gin.core.states import open_melds
from gin.golpeado.engine.melds import Layout, arrange, fitting, melds_in, outs
from gin.golpeado.engine.rules import Rules, costs_with
from gin.golpeado.engine.view import View


class Holding(NamedTuple):
    hidden: Cards
    laid: tuple[Cards, ...]  # Everyone's face-up melds.
    has_laid: bool
    rules: Rules

    @classmethod
    def of(cls, view: View) -> "Holding":
        table = view.table
        return cls(view.hidden, open_melds(table), bool(table.laid[view.seat]), table.rules)

    @property
    def layout(self) -> Layout:
        return arrange(self.hidden, self.rules, self.laid)

    @property
    def points(self) -> int:
        return self.layout.deadwood

    @property
    def may_knock(self) -> bool:
        return self.has_laid or bool(melds_in(self.hidden))

    def toggling(self, card: Card) -> "Holding":
        """With that card drawn, or without it if it is held."""
        return Holding(self.hidden ^ 1 << card, *self[1:])

    def laying(self, take: Move) -> "Holding":
        meld = sum(take.melds or ())
        return Holding(self.hidden & ~meld, (*self.laid, meld), True, self.rules)

    def lowest_after_discard(self) -> int:
        """Never too low, and too high only where a meld is better broken."""
        layout = self.layout
        if layout.loose:
            return layout.deadwood - max(map(self.rules.cost, each(layout.loose)))
        return min(self.toggling(card).points for card in each(self.hidden))

    def hits(self, among: Cards) -> dict[Card, int]:
        """The count after each of those draws that would meld or plug."""
        plugged = fitting(self.laid) & self.hidden
        chained = outs(plugged | sum(self.laid)) if plugged else 0
        useful = (outs(self.hidden) | fitting(self.laid) | chained) & among
        return {card: self.toggling(card).lowest_after_discard() for card in each(useful)}

    def counts_after(self, draws: list[Card], hits: dict[Card, int]) -> list[int]:
        """Any other draw takes the place of the highest loose card, if it is lower."""
        layout, cost = self.layout, costs_with(self.rules.ace_cost)
        now, highest = layout.deadwood, max((cost[c] for c in each(layout.loose)), default=0)
        return [min(hits.get(card, now), now, now - highest + cost[card]) for card in draws]


def takes_in(moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.action is Action.TAKE]
