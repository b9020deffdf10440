"""Why one discard beats another. `card` is the one to throw, and `other` the one to keep."""

from collections.abc import Iterator

from gin.chinchon.ai.expert.memory import rivals_of
from gin.chinchon.ai.expert.reading import DRAWN_NEXT, FATAL, WANTED
from gin.chinchon.ai.solver import NO_CLOSE, completers
from gin.chinchon.coach.contrast import Contrast, beaten_to_it
from gin.chinchon.coach.holding import Holding
from gin.core.cards import Card, Cards, count, each, to_set
from gin.core.coach.causes import Suspect, naming, percent
from gin.core.coach.discards import DiscardReasons
from gin.core.coach.findings import Reason
from gin.core.thinking import Thought

_RISKIER = {FATAL: 0.03, WANTED: 0.05}  # The least gaps between two cards that are worth telling.


class Discards(DiscardReasons[Contrast, Holding]):
    def __init__(self, contrast: Contrast) -> None:
        analysis, card, other = contrast.analysis, contrast.best.move.card, contrast.other.move.card
        assert card is not None
        assert other is not None
        self._view, self._sight = analysis.view, analysis.setting.sight
        super().__init__(contrast, self._view.cards, card, other, lambda c: Holding(c, analysis))

    def reasons(self) -> Thought[list[Reason]]:
        wilds = self._sight.terms.wilds
        if wilds >> self._other & 1:
            return [self._say("keep-wild")]
        return [] if wilds >> self._card & 1 else (yield from super().reasons())

    def _suspects(self) -> Iterator[Suspect]:
        for suspects in (self._chinchon, self._closers, self._outs, self._feeding, self._points):
            yield from suspects()

    def _chinchon(self) -> Iterator[Suspect]:
        lacking, rival = self._kept.chinchon_lacks(self._other), self._instead.chinchon_lacks()
        if lacking and not 0 < count(rival) <= count(lacking):
            reason = self._say("keep-chinchon", outs=lacking, n=count(lacking))
            yield Suspect([reason], self._contrast.without_chinchon())

    def _closers(self) -> Iterator[Suspect]:
        for code, under in (("keep-closers", NO_CLOSE), ("keep-cleaners", 0)):
            mine, theirs = self._kept.closers(under), self._instead.closers(under)
            if count(mine) > count(theirs) and not self._kept.closes_anyway(under):
                reason = self._say(code, n=count(mine), fewer=count(theirs))
                yield Suspect([reason, *naming(mine)], self._contrast.without(mine ^ theirs))

    def _chance(self, cards: Cards) -> float:
        return sum(self._contrast.analysis.belief(DRAWN_NEXT, card) for card in each(cards))

    def _feeding(self) -> Iterator[Suspect]:
        contrast, card, other = self._contrast, self._card, self._other
        belief, rival = contrast.analysis.belief, next(iter(rivals_of(self._view).values()))
        riskier = [b for b, least in _RISKIER.items() if belief(b, other) > belief(b, card) + least]
        if WANTED in riskier:
            for taken in self._telling_takes(rival.known)[:1]:
                yield Suspect([self._say("feed-taken", taken=taken)], contrast.forgetting(taken))
            for thrown in each(self._kin(card, rival.thrown & ~rival.known))[:1]:
                if not self._kin(other, rival.thrown):
                    reason = self._say("feed-thrown", thrown=thrown)
                    yield Suspect([reason], contrast.equally_safe(card, other))
        for block in riskier:
            risks = {"high": percent(belief(block, other)), "low": percent(belief(block, card))}
            reason = self._say("feed-close" if block == FATAL else "feed-meld", **risks)
            yield Suspect([reason], contrast.equally_safe(card, other))

    def _telling_takes(self, known: Cards) -> list[Card]:
        """Those that could still meld with the card to keep, and not with the one to throw."""
        theirs, terms = self._sight.unseen | known, self._sight.terms
        return [
            taken
            for taken in each(self._kin(self._other, known))
            if completers(1 << taken | 1 << self._other, terms) & theirs
            and not self._kin(self._card, 1 << taken)
        ]

    def _kin(self, card: Card, among: Cards) -> Cards:
        terms = self._sight.terms
        others = each(among & ~terms.wilds & ~(1 << card))
        return to_set(c for c in others if completers(1 << c | 1 << card, terms) & ~terms.wilds)

    def _points(self) -> Iterator[Suspect]:
        contrast, rules = self._contrast, self._view.table.rules
        high, low = rules.cost(self._card), rules.cost(self._other)
        if not self._both_loose:
            return
        if low <= self._sight.terms.limit < high:
            yield Suspect([self._say("keep-low")], contrast.with_limit(low - 1))
        if low < high:
            risk = percent(beaten_to_it(contrast.best))
            reason = self._say("shed-high", high=high, low=low, risk=risk)
            yield Suspect([reason], contrast.unpenalised())
