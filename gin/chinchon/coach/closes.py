"""Why to close now, to wait, or to close with one card and not another."""

from collections.abc import Iterator
from math import fsum

from gin.chinchon.ai.expert.outcomes import I_CLOSE, MARKS, POINT_MARKS, RIVAL_CLOSES
from gin.chinchon.ai.expert.player import Option
from gin.chinchon.ai.solver import NO_CLOSE, WINS
from gin.chinchon.coach.contrast import Contrast, beaten_to_it
from gin.chinchon.coach.holding import Holding
from gin.chinchon.engine.melds import fitting
from gin.chinchon.engine.view import View
from gin.core.cards import Card, Cards, count
from gin.core.coach.causes import Suspect, because, naming, percent
from gin.core.coach.findings import Reason
from gin.core.thinking import Thought


def _card(option: Option) -> Card:
    assert option.move.card is not None
    return option.move.card


def _kept(contrast: Contrast, option: Option) -> Holding:
    analysis = contrast.analysis
    return Holding(analysis.view.cards ^ 1 << _card(option), analysis)


def _others_points(close: Option) -> int:
    grid = enumerate(close.forecast[I_CLOSE:RIVAL_CLOSES])
    return round(fsum(chance * POINT_MARKS[cell % MARKS] for cell, chance in grid))


def _openings(view: View, close: Option) -> Cards:
    melds, rules = view.knock_layouts(_card(close))[0].melds, view.table.rules
    closed = close.score < 0 or rules.layoffs == "none"
    return 0 if closed else fitting(melds, view.unseen | view.known, rules)


def _between_closes(contrast: Contrast) -> list[Reason]:
    view, best, other = contrast.analysis.view, contrast.best, contrast.other
    cards = {"card": _card(best), "other": _card(other)}
    if best.score < other.score:
        return [because("close-lower", low=best.score, high=other.score, **cards)]
    opened = _openings(view, other) & ~_openings(view, best)
    return [because("close-layoffs", outs=opened, **cards)] if opened else []


def _for_closing(contrast: Contrast) -> list[Reason]:
    best, other = contrast.best, contrast.other
    scores = {"score": best.score, "theirs": _others_points(best)}
    if contrast.analysis.view.table.last_turn:
        return [because("close-last-turn", **scores)]
    now = because("close-now", other=_card(other), risk=percent(beaten_to_it(other)), **scores)
    waiting = _kept(contrast, other)
    if not waiting.live:  # The next draw is from the discards, reshuffled.
        return [now]
    better = waiting.closers(min(best.score, 0))
    if best.score < 0:
        return [now] if better else [now, because("close-unbeatable")]
    if better:
        return [now, because("close-despite", n=count(better)), *naming(better)]
    return [now, because("close-no-cleaners")]


def _for_waiting(contrast: Contrast) -> Iterator[Suspect]:
    kept, score = _kept(contrast, contrast.best), contrast.other.score
    values = {"score": score, "risk": percent(beaten_to_it(contrast.best))}
    if lacking := kept.chinchon_lacks():
        reason = because("wait-chinchon", outs=lacking, n=count(lacking), **values)
        yield Suspect([reason], contrast.without_chinchon())
    if not kept.closes_anyway(min(score, 0)) and (better := kept.closers(min(score, 0))):
        reason = because("wait-clean" if score > 0 else "wait-better", n=count(better), **values)
        yield Suspect([reason, *naming(better)], contrast.without(better))


def closing_reasons(contrast: Contrast) -> Thought[list[Reason]]:
    """For two ways to end a turn, of which at least one is a close."""
    best, other = contrast.best, contrast.other
    if best.score == WINS:
        return [because("chinchon")]
    if best.score != NO_CLOSE:
        return _for_closing(contrast) if other.score == NO_CLOSE else _between_closes(contrast)
    if contrast.analysis.view.table.last_turn:
        return [because("wait-void", score=other.score, theirs=_others_points(other))]
    return (yield from contrast.cause(_for_waiting(contrast)))
