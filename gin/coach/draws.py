"""Why to take the upcard, which is `card`, or to leave it."""

from collections.abc import Iterator

from gin.ai.expert.player import Analysis
from gin.ai.expert.reading import DRAWN
from gin.coach.contrast import Contrast
from gin.coach.holding import Holding, kin_of, least_after
from gin.core.cards import Cards, count, each, to_set
from gin.core.coach.causes import Suspect, because, naming, percent
from gin.core.coach.findings import Reason
from gin.core.moves import DRAW, PASS, TAKE, Action
from gin.core.thinking import Thought
from gin.engine.cards import value_of
from gin.engine.melds import outs
from gin.engine.view import View


class Draws:
    def __init__(self, contrast: Contrast) -> None:
        self._contrast, view = contrast, contrast.view
        table, self._view = view.table, view
        self._card, self._now = table.pile[-1], Holding(view.cards, view)
        turn = View(table.after(Action.TAKE), view.seat, view.cards | 1 << self._card)
        self._ending = Analysis(view, position=contrast.position).ways_to_end(turn)[0]
        # Big gin throws nothing.
        thrown = 0 if self._ending.move.card is None else 1 << self._ending.card
        self._then = Holding(turn.cards ^ thrown, turn)

    def reasons(self) -> Thought[list[Reason]]:
        ending, contrast = self._ending, self._contrast
        if contrast.best.move == DRAW and not self._now.deadwood:
            return [self._say("have-gin")]
        if contrast.best.move != TAKE:
            return (yield from contrast.cause(self._for_leaving()))
        if ending.layout and not ending.layout.loose:
            return [self._say("take-big-gin" if ending.move.card is None else "take-gin")]
        if ending.chance == 1:
            return [self._say("take-wins")]
        return (yield from contrast.cause(self._for_taking()))

    def _say(self, code: str, **values: float) -> Reason:
        return because(code, card=self._card, **values)

    def _chance(self, cards: Cards) -> int:
        return percent(sum(self._contrast.position.belief(DRAWN, card) for card in each(cards)))

    def _if_useless(self) -> Thought[float]:
        """As if the upcard were the highest unseen card that does nothing for the hand."""
        cards = self._view.cards
        idle = each(self._view.unseen & ~outs(cards))
        if not idle:
            return 0.0
        dud = max(idle, key=lambda card: (value_of(card), -count(kin_of(card, cards))))
        return (yield from self._contrast.with_upcard(dud))

    def _for_taking(self) -> Iterator[Suspect]:
        contrast, now, then = self._contrast, self._now, self._then
        change = {"other": self._ending.card, "old": now.deadwood, "new": then.deadwood}
        if self._ending.layout and now.deadwood > self._view.table.knock_limit:
            yield Suspect([self._say("take-knock", **change)], self._if_useless())
        if not then.is_loose(self._card) and then.deadwood < now.deadwood:
            reason = self._say("take-melds", chance=self._chance(now.outs), **change)
            yield Suspect([reason], self._if_useless())
        before, after = now.reaching(0), then.reaching(0)
        if now.deadwood and then.deadwood and count(after) > count(before):
            reason = self._say(
                "take-for-gin",
                other=change["other"],
                outs=after,
                n=count(after),
                fewer=count(before),
            )
            yield Suspect([reason], contrast.without(after ^ before))
        if waits := then.is_loose(self._card) and then.waits(self._card) & then.live:
            reason = self._say("take-opens", other=change["other"], outs=waits, n=count(waits))
            yield Suspect([reason], contrast.without(waits))
        if then.deadwood < now.deadwood:
            free = contrast.other.move == PASS and self._view.seat == self._view.table.dealer
            reason = self._say("take-free" if free else "take-lowers", **change)
            yield Suspect([reason], self._if_useless())

    def _for_leaving(self) -> Iterator[Suspect]:
        contrast, now, then = self._contrast, self._now, self._then
        saved, drawing = now.deadwood - then.deadwood, contrast.best.move != PASS
        least, melds = least_after(now.cards, self._card), now.gains_from(self._card)
        before, after = now.reaching(0), then.reaching(0)
        if drawing and before and least:
            reason = self._say(
                "draw-gin", outs=before, n=count(before), chance=self._chance(before)
            )
            yield Suspect([reason], contrast.without(before | after))
        if not melds and now.outs:
            if saved > 0 and drawing:
                values = {"n": saved, "chance": self._chance(now.outs), "other": self._ending.card}
                reasons = [self._say("small-gain", **values), *naming(now.outs, "melders")]
                yield Suspect(reasons, contrast.without(now.outs))
            code = "breaks-meld" if outs(now.cards) >> self._card & 1 else "no-meld"
            useful = min(each(now.outs), key=lambda card: least_after(now.cards, card))
            reasons = [
                self._say(code if drawing else "pass", **self._hopes()),
                *naming(now.outs, "melders"),
            ]
            yield Suspect(reasons, contrast.with_upcard(useful))
        if drawing and melds and now.outs:
            reasons = [self._say("melds-too-little", **self._hopes()), *naming(now.outs, "melders")]
            yield Suspect(reasons, contrast.without(now.outs))
        if kin_of(self._card, now.cards):
            yield Suspect([self._say("take-tells")], contrast.unnoticed())
        if drawing:
            yield from self._lower(least)

    def _lower(self, least: int) -> Iterator[Suspect]:
        """The reader will count the `least` that a take leaves, whatever Expert would throw."""
        now = self._now
        after = {card: least_after(now.cards, card) for card in each(now.live)}
        if lower := [card for card in after if after[card] < least]:
            if least > now.deadwood:  # Any draw does better, since it can be thrown.
                reason = self._say("draw-no-worse", old=now.deadwood, new=least)
            else:
                reason = self._say("draw-lower", new=least, chance=self._chance(to_set(lower)))
            yield Suspect([reason], self._contrast.with_upcard(min(lower, key=after.__getitem__)))

    def _hopes(self) -> dict[str, float]:
        return {"n": count(self._now.outs), "chance": self._chance(self._now.outs)}
