"""Gin's rules of thumb, and which reasons go with each rule, figure and sign."""

from collections.abc import Iterator

from gin.coach.holding import Holding
from gin.core.cards import Card, Cards, count
from gin.core.coach.causes import because
from gin.core.coach.described import is_described
from gin.core.coach.findings import Reason
from gin.core.coach.glance import Glance
from gin.core.coach.telling import Telling
from gin.engine.cards import value_of
from gin.engine.melds import Layout, arrange, outs
from gin.engine.view import View

_FULL_STOCK = 31
_MANY_OUTS = 3
_OUTS = "two-way outs-none outs-breaks outs-dead outs-fewer outs-split"

TELLING = Telling(
    rules={
        "melds": "keep-melded",
        "outs": f"{_OUTS} keep-gin keep-knock",
        "high": "shed-high shed-late nearer-knock stay-low",
        "taken": "feeds-taken keep-layoff feeds-gin",
        "refused": "safe-thrown safe-passed",
        "take": "take-melds take-knock take-for-gin",
        "draw": "no-meld breaks-meld small-gain draw-gin draw-lower draw-no-worse take-tells",
        "knock-early": "knock-early knock-now knock-race knock-dead",
        "wait-gin": "wait-gin wait-longer",
        "knock-late": "undercut-risk wait-undercut wait-gin wait-longer",
    },
    figures={
        "outs": f"{_OUTS} outs-spare keep-gin keep-knock",
        "draw": "draw-gin",
        "melds": "take-melds no-meld breaks-meld melds-too-little small-gain",
        "lower": "draw-lower",
        "wanted": "feeds-taken riskier safe-thrown safe-passed hunch",
        "safe": "safe",
        "fatal": "feeds-gin",
        "beaten": "shed-high",
        "count": "knock-early knock-now",
        "race": "knock-race",
        "undercut": "undercut-risk knock-dead last-knock last-let-go",
        "gin": "wait-gin wait-longer",
        "trap": "wait-undercut",
    },
    ready="undercut-risk wait-undercut wait-longer wait-gin knock-race shed-high",
    unready="knock-early knock-now knock-dead",
)


class GinGlance(Glance):
    early, late = 3, 8

    def __init__(self, view: View) -> None:
        super().__init__(view, 1 - view.seat, view.known)
        self._own = view
        if is_described(view):
            self.turns = (_FULL_STOCK - view.table.stock) // 2

    def signs(self, ready: bool) -> Iterator[Reason]:
        """In a position that is only described, the stock tells how late it is."""
        yield from super().signs(ready)
        is_telling = self.turns >= self.late if ready else self.turns <= self.early
        if is_described(self._own) and is_telling:
            yield because("low-stock" if ready else "full-stock", stock=self._own.table.stock)

    def _layout(self, cards: Cards) -> Layout:
        return arrange(cards)

    def _outs(self, cards: Cards) -> Cards:
        return outs(cards)

    def _value(self, card: Card) -> int:
        return value_of(card)

    def _on_ending(self, ends: bool, thrown: Card) -> Iterator[str]:
        kept = Holding(self._own.cards ^ 1 << thrown, self._own)
        if not kept.deadwood or self._own.table.last_turn:
            return
        is_hopeful = count(kept.reaching(0)) >= _MANY_OUTS
        if ends and self.turns <= self.early and not is_hopeful:
            yield "knock-early"
        if not ends and is_hopeful and self.turns > self.early:
            yield "wait-gin"
        if not ends and self.turns >= self.late:
            yield "knock-late"
