"""Why the best move beats another: the cause if one is found, and otherwise the cost."""

from collections.abc import Iterator

from gin.core.cards import Cards, count
from gin.core.coach.causes import CLOSE_CALL, Suspect, because, cause_among, naming, percent
from gin.core.coach.findings import Reason
from gin.core.moves import DRAW, Action
from gin.core.rivals import seen_of
from gin.core.thinking import Thought
from gin.golpeado.ai.expert.features import COUNTS, hidden_count, ways
from gin.golpeado.ai.expert.player import Analysis, Option
from gin.golpeado.ai.expert.stakes import BEATEN, TRAP, WIN
from gin.golpeado.engine.melds import fitting, outs
from gin.golpeado.engine.moves import KNOCK
from gin.golpeado.engine.sheet import Sheet

POINTS_PER_CHIP = 20  # So that a grade means about the same share of a hand as in the other games.
_LEAST_SHARE = 0.3  # Of a knock's risk, that the face-up melds must account for to be named.


def gap_between(best: Option, other: Option) -> float:
    return POINTS_PER_CHIP * (best.worth - other.worth)


class _Contrast:
    def __init__(self, analysis: Analysis, best: Option, other: Option) -> None:
        self._analysis, self._best, self._other = analysis, best, other
        self._view, self._now = analysis.view, analysis.holding.points

    def cause(self) -> Thought[list[Reason]]:
        best, other = self._best, self._other
        if KNOCK in (best.move, other.move):
            return self._about_knocking()
        is_discard = best.move.action is Action.DISCARD
        if is_discard and (plain := self._about_melds()):
            return plain
        if best.move.action is Action.TAKE and other.move == DRAW and best.kept.points < self._now:
            return [self._taking("take-meld", best)]
        suspects = self._about_discards() if is_discard else self._about_takes()
        return (yield from cause_among(suspects, gap_between(best, other)))

    def _without(self, group: str) -> Thought[float]:
        """What the best move loses, if it is given the other's inputs of that group."""
        yield
        best, other, analysis = self._best, self._other, self._analysis
        assert best.inputs
        assert other.inputs
        inputs = best.inputs._replace(**{group: getattr(other.inputs, group)})
        return POINTS_PER_CHIP * (best.worth - analysis.worth(analysis.forecast(inputs)))

    def _about_knocking(self) -> list[Reason]:
        analysis, table = self._analysis, self._view.table
        knock, playing = sorted((self._best, self._other), key=lambda option: option.move != KNOCK)
        risk, on, worths = knock.forecast[BEATEN], playing.forecast, analysis.worths
        facts = {
            "points": self._now,
            "turns": max(len(seen_of(rival, table.events).thrown) for rival in analysis.rivals),
            "pays": table.rules.beaten_pays,
            "risk": percent(risk),
            "chance": percent(on[WIN] + on[TRAP]),
            "trap": percent(on[TRAP]),
        }
        if knock is self._best:
            return [Reason("knock-low", dict(facts), figure="knock")]
        if on[TRAP] * (worths[TRAP] - worths[WIN]) > risk * (worths[WIN] - worths[BEATEN]):
            return [Reason("wait-trap", dict(facts), figure="trap")]
        return [Reason("knock-risk", dict(facts), self._signs_of_low_counts(risk), figure="knock")]

    def _signs_of_low_counts(self, risk: float) -> tuple[Reason, ...]:
        view, table = self._view, self._view.table
        own = tuple(melds if seat == view.seat else () for seat, melds in enumerate(table.laid))
        unlaid = self._analysis.of(view._replace(table=table._replace(laid=own)))
        if not view.known or unlaid.risks[min(self._now, COUNTS)] > (1 - _LEAST_SHARE) * risk:
            return ()
        return (because("laid", n=min(hidden_count(view, r) for r in self._analysis.rivals)),)

    def _taking(self, code: str, take: Option) -> Reason:
        cards = {"card": self._view.table.pile[-1], "other": take.thrown or 0}
        return because(code, **cards, old=self._now, new=take.kept.points)

    def _opened_by(self, option: Option) -> Cards:
        return fitting(option.kept.laid) & self._view.unseen

    def _about_takes(self) -> Iterator[Suspect]:
        best, other = self._best, self._other
        if best.move != DRAW != other.move and best.kept.points < other.kept.points:
            facts = {"partners": sum(best.move.melds or ()), "shown": sum(other.move.melds or ())}
            lower = because("take-lower", **facts, low=best.kept.points, high=other.kept.points)
            yield Suspect([lower], self._without("points"))
        if other.move == DRAW:
            return
        if opened := self._opened_by(other) & ~self._opened_by(best):
            opens = because("take-opens", shown=sum(other.move.melds or ()), outs=opened)
            yield Suspect([opens], self._without("plugs"))
        if best.move == DRAW:
            yield Suspect([self._taking("take-little", other)], self._always())

    def _always(self) -> Thought[float]:
        """For mere arithmetic, which holds where nothing more telling does."""
        yield
        return gap_between(self._best, self._other) / 2

    def _about_melds(self) -> list[Reason]:
        best, other, layout = self._best, self._other, self._analysis.holding.layout
        card, kept = best.thrown or 0, other.thrown or 0
        if layout.loose >> kept & 1 or other.kept.points <= self._now:
            return []
        code = "keep-plug" if sum(layout.plugs) >> kept & 1 else "keep-melded"
        counts = {"old": other.kept.points, "new": best.kept.points}
        is_lower = best.kept.points < other.kept.points
        return [because(code, card=card, other=kept, **counts)] if is_lower else []

    def _about_discards(self) -> Iterator[Suspect]:
        best, other, unseen = self._best, self._other, self._view.unseen
        cards = {"card": best.thrown or 0, "other": other.thrown or 0}
        hits, fewer = (outs(option.kept.layout.loose) & unseen for option in (best, other))
        if count(hits) > count(fewer):
            more = because("more-outs", **cards, n=count(hits), fewer=count(fewer))
            yield Suspect([more, *naming(hits)], self._without("outs"))
        if best.kept.points < other.kept.points:
            low = because("stay-low", **cards, new=best.kept.points, old=other.kept.points)
            yield Suspect([low], self._without("points"))
        safer, riskier = (ways(card, unseen) for card in cards.values())
        if safer < riskier and self._analysis.describer.next_hides > 2:
            feeds = because("riskier", **cards, ways=riskier, fewer=safer)
            yield Suspect([feeds], self._without("feed"))


def _score(analysis: Analysis, best: Option, other: Option) -> list[Reason]:
    view, sheet = analysis.view, analysis.view.table.sheet
    blank = view.table._replace(sheet=Sheet.blank(sheet.rules, len(sheet.totals)))
    worths = {o.move: o.worth for o in analysis.of(view._replace(table=blank)).options(every=True)}
    if worths[best.move] >= worths[other.move]:
        return []
    theirs, left = max(sheet.totals[r] for r in analysis.rivals), sheet.length - len(sheet.hands)
    return [because("score", mine=sheet.totals[view.seat], theirs=theirs, n=max(1, left))]


def _naming(prefix: str, option: Option, analysis: Analysis, **facts: int) -> Reason:
    move, upcard = option.move, analysis.view.table.upcard
    if move == KNOCK:
        return because(f"{prefix}-knock", **facts)
    laid = {"shown": sum(move.melds)} if move.melds else {}
    card = upcard if move.card is None else move.card
    return because(f"{prefix}-{move.action}", card=card or 0, **laid, **facts)


def reasons(analysis: Analysis, best: Option, other: Option) -> Thought[list[Reason]]:
    if best is other:
        return [because(f"only-{best.move.action}")]
    cause, gap = (yield from _Contrast(analysis, best, other).cause()), gap_between(best, other)
    if gap < CLOSE_CALL:
        merits = yield from _Contrast(analysis, other, best).cause()
        merit = merits[0] if merits and KNOCK not in (best.move, other.move) else None
        return [*cause, _naming("near", other, analysis)._replace(merit=merit)]
    score = _score(analysis, best, other)
    if cause:
        return cause + score
    return [_naming("behind", other, analysis, n=round(gap)), *(score or [because("unclear")])]
