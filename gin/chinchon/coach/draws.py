"""Why to take the top discard, or to draw from the stock instead."""

from collections.abc import Iterator

from gin.chinchon.ai.expert.reading import DRAWN_NOW
from gin.chinchon.ai.solver import NO_CLOSE, WINS
from gin.chinchon.coach.contrast import Contrast
from gin.chinchon.coach.holding import Holding
from gin.core.cards import Cards, count, each
from gin.core.coach.causes import Suspect, because, naming, percent
from gin.core.coach.findings import Reason
from gin.core.moves import TAKE
from gin.core.thinking import Thought

_NO_GAIN = ("draw-no-gain", "draw-any")  # An upcard that does nothing needs no weighing.


class Draws:
    def __init__(self, contrast: Contrast) -> None:
        analysis, view = contrast.analysis, contrast.analysis.view
        self._contrast, self._sight = contrast, analysis.setting.sight
        self._card, self._follow = view.table.pile[-1], analysis.after_taking()
        assert self._follow.move.card is not None
        self._thrown = self._follow.move.card
        self._now = Holding(view.cards, analysis)
        self._taken = Holding(self._sight.hand ^ 1 << self._thrown, analysis)

    def reasons(self) -> Thought[list[Reason]]:
        if self._contrast.best.move != TAKE:
            suspects = list(self._for_drawing())
            plain = (s.reasons for s in suspects if s.reasons[0].code in _NO_GAIN)
            return (yield from self._contrast.cause(suspects)) or next(plain, [])
        return self._plain_gain() or (yield from self._contrast.cause(self._for_taking()))

    def _chance(self, cards: Cards) -> int:
        return percent(sum(self._contrast.analysis.belief(DRAWN_NOW, c) for c in each(cards)))

    def _plain_gain(self) -> list[Reason]:
        card, score, now, taken = self._card, self._follow.score, self._now, self._taken
        if score == WINS:
            return [because("take-chinchon", card=card)]
        if score != NO_CLOSE:
            chance = self._chance(now.closers(score + 1))
            return [because("take-close", card=card, score=score, chance=chance)]
        if self._sight.terms.wilds >> card & 1:
            return [because("take-wild", card=card)]
        if not taken.is_loose(card) and taken.deadwood < now.deadwood:
            points = {"other": self._thrown, "old": now.deadwood, "new": taken.deadwood}
            meld = {"card": card, "partners": taken.partners(card)}  # A wild may have moved to it.
            return [because("take-meld", chance=self._chance(now.melders()), **meld, **points)]
        return []

    def _for_taking(self) -> Iterator[Suspect]:
        contrast, now, taken = self._contrast, self._now, self._taken
        swap = {"card": self._card, "other": self._thrown}
        before, after = now.closers(), taken.closers()
        if count(after) > count(before) and not taken.closes_anyway():
            reason = because("take-closers", n=count(after), fewer=count(before), **swap)
            yield Suspect([reason, *naming(after)], contrast.without(after & ~before))
        outs = taken.waits(self._card) & taken.live
        if outs and taken.is_loose(self._card):
            reason = because("take-outs", outs=outs, n=count(outs), **swap)
            yield Suspect([reason], contrast.without(outs))
        if taken.deadwood < now.deadwood:
            reason = because("take-lower", old=now.deadwood, new=taken.deadwood, **swap)
            yield Suspect([reason], contrast.unpenalised())

    def _for_drawing(self) -> Iterator[Suspect]:
        contrast, card, now = self._contrast, self._card, self._now
        may_close = contrast.analysis.setting.may_close
        if (score := self._follow.score) != NO_CLOSE:
            if better := now.closers(min(score, 0)):
                reason = because("draw-better", card=card, score=score, n=count(better))
                yield Suspect([reason, *naming(better)], contrast.not_drawing(better))
            return
        closers, melders = now.closers(), now.melders()
        if closers and may_close and not now.closes_with(card):
            reason = because(
                "draw-close", card=card, n=count(closers), chance=self._chance(closers)
            )
            yield Suspect([reason, *naming(closers)], contrast.not_drawing(closers))
        saved = now.deadwood - self._taken.deadwood
        if saved <= 0 and now.gains_from(card):  # It could save points, but not by Expert's plan.
            return
        swap = {"card": card} | ({"other": self._thrown, "n": saved} if saved > 0 else {})
        if melders:
            code = "draw-small-gain" if saved > 0 else "draw-no-gain"
            reason = because(code, out=now.best_draw(), chance=self._chance(melders), **swap)
            yield Suspect([reason], contrast.not_drawing(melders))
        if lower := now.lowerers(now.deadwood - max(0, saved)):
            code = "draw-lower" if saved > 0 else "draw-any"
            reason = because(code, chance=self._chance(lower), **swap)
            yield Suspect([reason], contrast.not_drawing(lower))
