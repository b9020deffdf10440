"""Chinchón's rules of thumb, and which reasons go with each rule, figure and sign."""

from collections.abc import Iterator
from itertools import combinations

from gin.chinchon.ai.solver import completers, terms_for
from gin.chinchon.engine.melds import Layout, arrange
from gin.chinchon.engine.view import View
from gin.core.cards import Card, Cards, each, to_set
from gin.core.coach.glance import Glance
from gin.core.coach.telling import Telling
from gin.core.moves import TAKE, Move

_OUTS = "outs-none outs-breaks outs-dead outs-fewer outs-split"

TELLING = Telling(
    rules={
        "wild": "keep-wild take-wild",
        "melds": "keep-melded",
        "outs": f"{_OUTS} keep-closers keep-cleaners",
        "high": "shed-high keep-low",
        "taken": "feed-taken feed-close",
        "refused": "feed-thrown",
        "seen": "feed-meld feed-close",
        "take": "take-meld take-close take-closers",
        "draw": "draw-close draw-small-gain draw-lower draw-any draw-no-gain",
        "close": "close-now",
    },
    figures={
        "outs": f"{_OUTS} outs-spare keep-closers keep-cleaners",
        "draw": "draw-close",
        "melds": "take-meld draw-small-gain draw-no-gain",
        "lower": "draw-lower draw-any",
        "as-well": "take-close",
        "wanted": "feed-taken feed-thrown feed-meld hunch",
        "fatal": "feed-close",
        "beaten": "shed-high wait-chinchon wait-clean wait-better",
        "race": "close-now",
        "count": "close-last-turn wait-void",
    },
    ready="close-now shed-high take-lower",
    unready="wait-chinchon wait-clean wait-better",
)


class ChinchonGlance(Glance):
    early, late = 2, 5

    def __init__(self, view: View) -> None:
        table, rival = view.table, view.table.sheet.after(view.seat)
        super().__init__(view, rival, table.shown[rival])
        self._rules, self._terms = table.rules, terms_for(table.rules, view.total)

    def _layout(self, cards: Cards) -> Layout:
        return arrange(cards, self._rules)

    def _outs(self, cards: Cards) -> Cards:
        wilds, found = self._terms.wilds, 0
        for pair in combinations(each(cards & ~wilds), 2):
            found |= completers(to_set(pair), self._terms)
        return found & ~wilds & ~cards

    def _value(self, card: Card) -> int:
        return self._rules.cost(card)

    def _on_draws(self, better: Move, worse: Move) -> Iterator[str]:
        if not self._terms.wilds >> self._view.table.pile[-1] & 1:
            yield from super()._on_draws(better, worse)
        elif better == TAKE and self._rules.wilds_to_close > 1:
            yield "wild"

    def _on_discards(self, card: Card, other: Card) -> Iterator[str]:
        wilds = self._terms.wilds & to_set([card, other])
        if not wilds:
            yield from super()._on_discards(card, other)
        elif wilds == 1 << other and self._rules.wilds_to_close > 1:
            yield "wild"

    def _on_ending(self, ends: bool, thrown: Card) -> Iterator[str]:
        if ends:
            yield "close"
