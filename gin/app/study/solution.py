"""Why a puzzle's answer is right or wrong, and so which idea the puzzle teaches."""

from collections.abc import Iterable, Mapping

from gin.core.coach.findings import THRESHOLDS, Advice, idea_in
from gin.core.coach.frame import Judgement
from gin.core.moves import Move
from gin.core.thinking import Thought


def solution(judged: Judgement, played: Move, lure: Move | None) -> Thought[Advice]:
    """A good answer is put first, and set against the `lure`: its equal would teach nothing."""
    options, answer = [*judged.options], judged.place_of(played)
    good = sum(cost < THRESHOLDS["inaccuracy"] for _, cost in options)
    if answer >= good:
        return Advice(options, (yield from judged.explain_error(answer)), judged.holdings)
    # A mistake that was stored may have come to be graded good.
    wrong = judged.place_of(lure) if lure else 0
    wrong = wrong if wrong >= good else len(options) - 1
    # Where another kind of move is as good, no reason may argue against that kind.
    alike = (n for n in range(good) if options[n].move.action is options[wrong].move.action)
    right = answer if played.action is options[wrong].move.action else next(alike, answer)
    why = judged.explain(right, wrong) if right else judged.explain_error(wrong)
    options.insert(0, options.pop(answer))
    return Advice(options, (yield from why), judged.holdings)


def idea_taught(
    judged: Judgement, answers: Iterable[Move], lure: Move, idea_of: Mapping[str, str]
) -> Thought[str | None]:
    """The idea that leads the solution of every answer, if they all have the same one."""
    ideas = set()
    for answer in answers:
        ideas.add(idea_in((yield from solution(judged, answer, lure)).reasons[:1], idea_of))
    return ideas.pop() if len(ideas) == 1 else None
