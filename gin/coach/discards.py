"""Why one discard beats another. `card` is the one to throw, and `other` the one to keep."""

from collections.abc import Iterator

from gin.ai.expert.reading import DRAWN, GIVES_GIN, WANTED
from gin.coach.contrast import I_UNDERCUT, THEY_END_IT, Contrast, chance_of, outcomes_of
from gin.coach.glance import GinGlance
from gin.coach.holding import Holding, kin_of
from gin.core.cards import Cards, count, each, lowest
from gin.core.coach.causes import Suspect, naming, percent
from gin.core.coach.described import is_described
from gin.core.coach.discards import DiscardReasons
from gin.core.thinking import Thought
from gin.engine.cards import value_of
from gin.engine.melds import is_meld, outs
from gin.engine.rules import LAST_STOCK_CARDS

_RISKIER = {GIVES_GIN: 0.03, WANTED: 0.04}  # The least gaps between two cards worth telling.
_LATE_STOCK = 14
_MANY_PAIRS = _FEW_POINTS = 2


class Discards(DiscardReasons[Contrast, Holding]):
    def __init__(self, contrast: Contrast) -> None:
        view, card, other = contrast.view, contrast.best.card, contrast.other.card
        super().__init__(
            contrast, GinGlance(view), view.cards, card, other, lambda c: Holding(c, view)
        )
        self._view, self._belief = view, contrast.position.belief

    def _suspects(self) -> Iterator[Suspect]:
        if self._view.table.stock > LAST_STOCK_CARDS + 1:  # Or I may never draw again.
            yield from self._endings()
            kept, other = self._kept, self._other
            yield from self._outs(kept.works_two_ways(other), partners=kept.partners(other))
        yield from self._danger()
        yield from self._points()
        yield from self._pairs()
        if risks := self._risks(WANTED):  # For want of anything that could be seen.
            yield Suspect(
                [self._say("hunch", **risks)], self._contrast.equally_safe(self._card, self._other)
            )

    def _endings(self) -> Iterator[Suspect]:
        goals = {"keep-gin": 0}
        if limit := self._view.table.knock_limit:
            goals["keep-knock"] = limit
        for code, goal in goals.items():
            if min(self._kept.deadwood, self._instead.deadwood) <= goal:  # Any card would do.
                continue
            mine, theirs = self._kept.reaching(goal), self._instead.reaching(goal)
            if count(mine) > count(theirs):
                chance = percent(self._chance(mine))
                reasons = [self._say(code, n=count(mine), fewer=count(theirs), chance=chance)]
                if goal:  # Too many for the sentence, as a rule.
                    reasons += naming(mine, "knockers")
                else:
                    reasons[0].values["outs"] = mine
                yield Suspect(reasons, self._contrast.without(mine ^ theirs))

    def _chance(self, cards: Cards) -> float:
        return sum(self._belief(DRAWN, card) for card in each(cards))

    def _pairs(self) -> Iterator[Suspect]:
        shown, cards = self._shown, (self._other, self._card)
        mine, theirs = map(shown.pairs_with, cards)
        if self._both_loose and count(mine) >= count(theirs) + _MANY_PAIRS:
            reason = self._say("pairs", n=count(mine), fewer=count(theirs))
            yield Suspect([reason], self._contrast.without(mine ^ theirs))

    def _risks(self, kind: int) -> dict[str, float]:
        high, low = (percent(self._belief(kind, card)) for card in (self._other, self._card))
        return {"high": high, "low": low} if high - low >= 100 * _RISKIER[kind] else {}

    def _danger(self) -> Iterator[Suspect]:
        contrast, card, other = self._contrast, self._card, self._other
        if risks := self._risks(WANTED):
            yield from self._evidence(risks)
        for code, odds in (("feeds-gin", self._risks(GIVES_GIN)), ("riskier", risks)):
            if odds and (reason := self._riskier(code, odds)):
                yield Suspect([reason], contrast.equally_safe(card, other))

    def _evidence(self, risks: dict[str, float]) -> Iterator[Suspect]:
        """What the opponent has done that makes one card riskier than the other."""
        contrast, card, other = self._contrast, self._card, self._other
        memory = contrast.position.memory
        theirs = memory.unseen | memory.known
        takes = [t for t in each(kin_of(other, memory.known)) if outs(1 << t | 1 << other) & theirs]
        if takes and self._may_lay_off():
            reason = self._say("keep-layoff", partners=kin_of(other, memory.known))
            yield Suspect([reason], self._without_layoff())
        # A take that goes with both cards does not tell them apart.
        if takes := [taken for taken in takes if not kin_of(card, 1 << taken)]:
            reason = self._say("feeds-taken", taken=takes[0], **risks)
            yield Suspect([reason], contrast.forgetting_takes(kin_of(other, memory.known)))
        if not outs(theirs) >> card & 1:
            reason = self._say("safe", high=risks["high"])
            yield Suspect([reason], contrast.equally_safe(card, other))
        if is_described(self._view):  # Who threw what is then only a guess.
            return
        refused = kin_of(card, (memory.thrown | memory.passed) & ~memory.known & ~self._view.cards)
        for code, cards in (("safe-thrown", memory.thrown), ("safe-passed", memory.passed)):
            if telling := refused & cards & ~kin_of(other, cards):
                reason = self._say(code, thrown=lowest(telling), **risks)
                yield Suspect([reason], contrast.forgetting_refusals(refused))
                break

    def _without_layoff(self) -> Thought[float]:
        """It must both come from those takes, and show where the opponent knocks."""
        contrast = self._contrast
        seen = yield from contrast.forgetting_takes(kin_of(self._other, self._view.known))
        return min(seen, (yield from contrast.voiding([*outcomes_of(-1, "knock"), *I_UNDERCUT])))

    def _may_lay_off(self) -> bool:
        """Whether it would add to a meld that the opponent may have made of two known cards."""
        view, other = self._view, 1 << self._other
        if not view.table.knock_limit or not self._kept.is_loose(self._other):
            return False
        pair = kin_of(self._other, view.known)
        thirds = each(outs(pair) & (view.unseen | view.known) & ~other)
        return count(pair) == 2 and any(is_meld(pair | 1 << third | other) for third in thirds)

    def _points(self) -> Iterator[Suspect]:
        contrast, table = self._contrast, self._view.table
        new, old = self._kept.deadwood, self._instead.deadwood
        if old - new < _FEW_POINTS:
            return
        if self._both_loose:
            values = {"high": value_of(self._card), "low": value_of(self._other)}
            risk = chance_of(contrast.other, THEY_END_IT)
            if values["high"] > values["low"]:
                late = table.stock <= _LATE_STOCK
                values |= {"n": table.stock} if late else {"risk": percent(risk)}
                reason = self._say("shed-late" if late else "shed-high", **values)
                yield Suspect([reason], contrast.ignoring_deadwood())
        if table.knock_limit:
            code = "nearer-knock" if new > table.knock_limit else "stay-low"
            reason = self._say(code, new=new, old=old, limit=table.knock_limit)
            yield Suspect([reason], contrast.never_knocking())
