"""Why the best move beats another: the cause if one is found, and otherwise the figures."""

from gin.ai.expert.options import Option
from gin.ai.expert.player import Analysis
from gin.coach.contrast import Contrast
from gin.coach.costs import cost_of
from gin.coach.discards import Discards
from gin.coach.draws import Draws
from gin.coach.glance import TELLING, GinGlance
from gin.coach.knocks import endings, knock_reasons
from gin.core.coach.causes import CLOSE_CALL, because
from gin.core.coach.findings import Reason
from gin.core.moves import TAKE, Phase
from gin.core.thinking import Thought
from gin.engine.rules import LAST_STOCK_CARDS

_CERTAINTIES = (
    "sure-win", "loses-game", "take-wins", "take-gin", "take-big-gin", "have-gin", "gin",
    "last-void",
)  # fmt: skip


def _cause(contrast: Contrast) -> Thought[list[Reason]]:
    table = contrast.view.table
    yield
    if table.phase is not Phase.DISCARD:
        found = yield from Draws(contrast).reasons()
        if table.stock > LAST_STOCK_CARDS + 1 or any(r.code in _CERTAINTIES for r in found):
            return found
        return [
            because("last-take" if contrast.best.move == TAKE else "last-draw", card=table.pile[-1])
        ]
    if contrast.best.layout or contrast.other.layout:
        return (yield from knock_reasons(contrast))
    if table.last_turn:
        return [because("last-void")]
    return (yield from Discards(contrast).reasons())


def _score(contrast: Contrast) -> Thought[list[Reason]]:
    if not (yield from contrast.turns_on_the_score()):
        return []
    seat, sheet = contrast.view.seat, contrast.view.table.sheet
    points = next(column.points for column in sheet.columns if column.closer is None)
    return [because("score", mine=points[seat], theirs=points[1 - seat], target=sheet.rules.target)]


def explain(analysis: Analysis, best: Option, other: Option) -> Thought[list[Reason]]:
    """The first reason is the main one."""
    if other is best:
        return [because("forced")]
    contrast, action = Contrast(analysis, best, other), other.move.action
    card = other.card if other.move.card is not None else analysis.view.table.upcard or 0
    found = yield from _cause(contrast)
    settled = any(reason.code in _CERTAINTIES for reason in found[:1])
    if not settled and contrast.gap < CLOSE_CALL:
        merits = yield from _cause(Contrast(analysis, other, best))
        merit = next((reason for reason in merits[:1] if reason.code not in _CERTAINTIES), None)
        found.append(because(f"near-{action}", card=card)._replace(merit=merit))
    elif not settled:
        if found:
            moves, glance = (best.move, other.move), GinGlance(analysis.view)
            found[0] = yield from TELLING.taught(
                found[0], moves, glance, contrast.without_signs, contrast.gap
            )
        score = yield from _score(contrast)
        stake = analysis.position.payoffs.points_per_worth
        behind = because(f"behind-{action}", card=card, n=round(cost_of(other, best, stake)))
        high, low = (round(100 * option.chance, 1) for option in (best, other))
        numbers = [because("numbers", high=high, low=low)] if high > low else []
        unclear = [] if score else [because("unclear"), *numbers]
        found = score + (found or [behind, *unclear])
    if not settled and bool(best.layout) != bool(other.layout):
        found += endings(*((best, other) if best.layout else (other, best)))
    return TELLING.with_figures(found)
