"""Why one discard beats another. `card` is the one to throw, and `other` the one to keep."""

from collections.abc import Iterator

from gin.chinchon.ai.expert.memory import rivals_of
from gin.chinchon.ai.expert.reading import DRAWN_NEXT, FATAL, WANTED
from gin.chinchon.ai.solver import NO_CLOSE, completers
from gin.chinchon.coach.contrast import Contrast, beaten_to_it
from gin.chinchon.coach.glance import ChinchonGlance
from gin.chinchon.coach.holding import Holding
from gin.core.cards import Card, Cards, count, each
from gin.core.coach.causes import Suspect, naming, percent
from gin.core.coach.described import is_described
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
        super().__init__(
            contrast,
            ChinchonGlance(self._view),
            self._view.cards,
            card,
            other,
            lambda c: Holding(c, analysis),
        )

    def reasons(self) -> Thought[list[Reason]]:
        wilds = self._sight.terms.wilds
        if wilds >> self._other & 1:
            return [self._say("keep-wild")]
        return [] if wilds >> self._card & 1 else (yield from super().reasons())

    def _suspects(self) -> Iterator[Suspect]:
        for suspects in (self._chinchon, self._closers, self._outs, self._feeding, self._points):
            yield from suspects()
        if risks := self._risks(WANTED):  # For want of anything that could be seen.
            yield Suspect(
                [self._say("hunch", **risks)], self._contrast.equally_safe(self._card, self._other)
            )

    def _chinchon(self) -> Iterator[Suspect]:
        lacking, rival = self._kept.chinchon_lacks(self._other), self._instead.chinchon_lacks()
        if lacking and not 0 < count(rival) <= count(lacking):
            reason = self._say("keep-chinchon", outs=lacking, n=count(lacking))
            yield Suspect([reason], self._contrast.without_chinchon())

    def _closers(self) -> Iterator[Suspect]:
        for code, under in (("keep-closers", NO_CLOSE), ("keep-cleaners", 0)):
            mine, theirs = self._kept.closers(under), self._instead.closers(under)
            if count(mine) > count(theirs) and not self._kept.closes_anyway(under):
                chance = percent(self._chance(mine))
                reason = self._say(code, n=count(mine), fewer=count(theirs), chance=chance)
                yield Suspect([reason, *naming(mine)], self._contrast.without(mine ^ theirs))

    def _chance(self, cards: Cards) -> float:
        return sum(self._contrast.analysis.belief(DRAWN_NEXT, card) for card in each(cards))

    def _risks(self, block: int) -> dict[str, float]:
        high, low = (self._contrast.analysis.belief(block, c) for c in (self._other, self._card))
        return {"high": percent(high), "low": percent(low)} if high > low + _RISKIER[block] else {}

    def _feeding(self) -> Iterator[Suspect]:
        contrast, card, other = self._contrast, self._card, self._other
        rival = next(iter(rivals_of(self._view).values()))
        if risks := self._risks(WANTED):
            for taken in self._telling_takes(rival.known)[:1]:
                reason = self._say("feed-taken", taken=taken, **risks)
                yield Suspect([reason], contrast.forgetting(taken))
            for thrown in each(self._kin(card, rival.thrown & ~rival.known))[:1]:
                if not (self._kin(other, rival.thrown) or is_described(self._view)):
                    reason = self._say("feed-thrown", thrown=thrown, **risks)
                    yield Suspect([reason], contrast.equally_safe(card, other))
        for code, odds in (("feed-close", self._risks(FATAL)), ("feed-meld", risks)):
            if odds and (counted := self._riskier(code, odds)):
                yield Suspect([counted], contrast.equally_safe(card, other))

    def _telling_takes(self, known: Cards) -> list[Card]:
        """Those that could still meld with the card to keep, and not with the one to throw."""
        theirs, terms = self._sight.unseen | known, self._sight.terms
        return [
            taken
            for taken in each(self._kin(self._other, known))
            if completers(1 << taken | 1 << self._other, terms) & theirs
            and not self._kin(self._card, 1 << taken)
        ]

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
