"""Which puzzle comes next, and when a mistake comes back."""

from collections.abc import Iterator
from dataclasses import replace

from gin.app.study.puzzles import Puzzle, shipped
from gin.core.coach.findings import THRESHOLDS
from gin.core.options import GameName
from gin.saves.study import Mistake, Schedule, Study

MISTAKES_KEPT = 50
# Days until it comes back, by how many times in a row it has been solved. After that it is learned.
INTERVALS = (1, 3, 10)

_NEVER = 0
_ON, _BACK = 4, 6  # Places among the shipped puzzles, after a right answer and after a wrong one.


def puzzle_of(mistake: Mistake) -> Puzzle:
    return Puzzle(mistake.idea, mistake.position)


def _is_clear(mistake: Mistake) -> bool:
    """An inaccuracy may be within the coach's own error, so it is never set as a puzzle unasked."""
    return mistake.cost >= 100 * THRESHOLDS["mistake"]


def _due_on(mistake: Mistake, study: Study) -> int:
    untried = Schedule(1 if _is_clear(mistake) else _NEVER, 0)
    return study.puzzles.get(puzzle_of(mistake).id, untried).due


def with_mistakes(study: Study, new: list[Mistake]) -> Study:
    """Room is made of those not to come back, and then the untried. Each idea keeps its latest."""

    def worth_keeping(mistake: Mistake) -> tuple[bool, bool]:
        is_due = _due_on(mistake, study) != _NEVER
        return is_due, is_due and puzzle_of(mistake).id in study.puzzles

    kept = [*{mistake.position: mistake for mistake in (*study.mistakes, *new)}.values()]
    puzzles = dict(study.puzzles)
    while len(kept) > MISTAKES_KEPT:
        latest = {mistake.idea: mistake for mistake in kept}.values()
        spare = (mistake for mistake in kept if mistake not in latest)
        dropped = min(spare, key=worth_keeping)
        kept.remove(dropped)
        puzzles.pop(puzzle_of(dropped).id, None)
    return replace(study, mistakes=tuple(kept), puzzles=puzzles)


def in_order_due(study: Study, game: GameName, today: int, idea: str = "") -> Iterator[Puzzle]:
    """Mistakes that are due, and then the shipped puzzles that are untried."""

    def is_due(day: int) -> bool:
        return _NEVER < day <= today

    own = [puzzle_of(mistake) for mistake in study.mistakes if is_due(_due_on(mistake, study))]
    tried = study.puzzles
    missed = [p for p in shipped(game) if p.id in tried and is_due(tried[p.id].due)]
    onward = shipped(game)[study.reached :] + shipped(game)[: study.reached][::-1]
    for puzzle in (*reversed(own), *missed, *(p for p in onward if p.id not in tried)):
        if idea in ("", puzzle.idea):
            yield puzzle


def after_answer(study: Study, game: GameName, puzzle: Puzzle, right: bool, today: int) -> Study:
    before = study.puzzles.get(puzzle.id)
    if right and before and not _NEVER < before.due <= today:  # Too soon to show anything.
        return study
    solved = (before.solved + 1 if before else 1) if right else 0
    is_first_sight = before is None and bool(puzzle.answers)
    is_learned = solved >= len(INTERVALS) or (right and is_first_sight)
    schedule = Schedule(_NEVER if is_learned else today + INTERVALS[solved], solved)
    reached = study.reached + ((_ON if right else -_BACK) if is_first_sight else 0)
    return replace(
        study,
        puzzles=study.puzzles | {puzzle.id: schedule},
        reached=max(0, min(reached, len(shipped(game)))),
    )
