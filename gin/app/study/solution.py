"""Why a puzzle's answer is right or wrong, and so which idea the puzzle teaches."""

from collections.abc import Iterable, Mapping

from gin.core.coach.findings import THRESHOLDS, Advice, idea_in
from gin.core.coach.frame import Judgement
from gin.core.moves import Move
from gin.core.thinking import Thought


def solution(judged: Judgement, played: Move, mistake: Move | None = None) -> Thought[Advice]:
    """A good answer is put first, and set against a wrong move: its equal would teach nothing.

    In one of the player's own puzzles, that move is the `mistake` that they made.
    """
    options, answer = [*judged.options], judged.place_of(played)
    first_wrong = sum(cost < THRESHOLDS["inaccuracy"] for _, cost in options)
    good, wrong = range(first_wrong), [*range(first_wrong, len(options))]
    if answer in wrong:
        return Advice(options, (yield from judged.explain_error(answer)), judged.holdings)
    made = [place for place in wrong if mistake and place == judged.place_of(mistake)]
    if any(options[place].move.action is not played.action for place in good):
        # To knock and to play on are both right, so no reason may argue against either.
        wrong = [place for place in wrong if options[place].move.action is played.action]
    rivals = made or wrong or [place for place in good if place != answer]
    why = (
        judged.explain_error(*made)
        if made and not answer
        else judged.explain_choice(answer, rivals)
    )
    options.insert(0, options.pop(answer))
    return Advice(options, (yield from why), judged.holdings)


def idea_taught(
    judged: Judgement, answers: Iterable[Move], idea_of: Mapping[str, str]
) -> Thought[str | None]:
    """The idea that leads the solution of every answer, if they all have the same one."""
    ideas = set()
    for answer in answers:
        ideas.add(idea_in((yield from solution(judged, answer)).reasons[:1], idea_of))
    return ideas.pop() if len(ideas) == 1 else None
