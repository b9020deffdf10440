"""Why the best move beats another: the cause if one is found, and otherwise the figures."""

from gin.chinchon.ai.expert.player import Analysis, Option
from gin.chinchon.ai.solver import WINS
from gin.chinchon.coach.closes import closing_reasons
from gin.chinchon.coach.contrast import Contrast, closing_first
from gin.chinchon.coach.discards import Discards
from gin.chinchon.coach.draws import Draws
from gin.chinchon.coach.glance import TELLING, ChinchonGlance
from gin.core.coach.causes import CLOSE_CALL, because, percent
from gin.core.coach.findings import Reason
from gin.core.moves import Action
from gin.core.thinking import Thought


def _cause(contrast: Contrast) -> Thought[list[Reason]]:
    actions = {contrast.best.move.action, contrast.other.move.action}
    yield
    if Action.KNOCK in actions:
        return (yield from closing_reasons(contrast))
    if Action.DISCARD not in actions:
        return (yield from Draws(contrast).reasons())
    if contrast.analysis.view.table.last_turn:
        return [because("void")]
    return (yield from Discards(contrast).reasons())


def _score(contrast: Contrast) -> Thought[list[Reason]]:
    view = contrast.analysis.view
    sheet = view.table.sheet
    if not any(sheet.totals) or contrast.best.score == WINS:
        return []
    if not (yield from contrast.turns_on_the_score()):
        return []
    highest = max(sheet.totals[seat] for seat in sheet.in_turn_from(view.seat)[1:])
    code = "score" if sheet.out.count(False) == 2 else "score-table"
    return [because(code, mine=view.total, theirs=highest, limit=sheet.rules.out_over)]


def reasons(analysis: Analysis, best: Option, other: Option) -> Thought[list[Reason]]:
    contrast, action = Contrast(analysis, best, other), other.move.action
    card = analysis.view.table.pile[-1] if other.move.card is None else other.move.card
    cause = yield from _cause(contrast)
    is_forbidden = other.rank < best.rank  # By Expert's rules, whatever the forecast.
    if contrast.gap < CLOSE_CALL and not (cause and is_forbidden):
        merits = [] if is_forbidden else (yield from _cause(Contrast(analysis, other, best)))
        merit = next((reason for reason in merits[:1] if [reason] != cause), None)
        near = because(f"near-{action}", card=card)._replace(merit=merit)
        return TELLING.with_figures([*cause, near])
    score = yield from _score(contrast)
    if cause:
        moves, glance = (best.move, other.move), ChinchonGlance(analysis.view)
        cause[0] = yield from TELLING.taught(
            cause[0], moves, glance, contrast.without_signs, contrast.gap
        )
        return TELLING.with_figures(cause + score)
    behind = because(f"behind-{action}", card=card, n=round(contrast.gap))
    high, low = percent(closing_first(best)), percent(closing_first(other))
    race = [because("race", high=high, low=low)] if high > low else []
    return [behind, *(score or [because("unclear"), *race])]
