"""Which puzzle comes next, and when a mistake comes back."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from gin.app.profile.standing import rating_after
from gin.app.study.puzzles import Puzzle, shipped
from gin.core.coach.findings import THRESHOLDS
from gin.core.coach.rating import LOWEST, share_against
from gin.core.options import GameName, Options
from gin.games.registry import kind_named
from gin.saves.study import Mistake, Schedule, Study

MISTAKES_KEPT = 50
# Days until it comes back, by how many times in a row it has been solved. After that it is learned.
INTERVALS = (1, 3, 10)

_NEVER = 0
_STEP = 50  # The most that one answer moves the player's skill.
_EASIER = 100  # Than the player's skill, so that about two answers in three are right.
_UNRATED = 1100
_FOREIGN = 250  # One under other rules than the player's seems this much further away.


def puzzle_of(mistake: Mistake) -> Puzzle:
    return Puzzle(mistake.idea, mistake.position, lure=mistake.played)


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


def skill_of(study: Study, game: GameName) -> int:
    """At puzzles. It begins at the player's rating."""
    if study.skill:
        return study.skill
    rating = rating_after(study.games, kind_named(game).study.SCALE)
    return rating.value if rating else _UNRATED


def day_number(day: date) -> int:
    return (day - date(1970, 1, 1)).days


def due(study: Study, game: GameName, today: int) -> list[Puzzle]:
    """The player's mistakes, the latest first, and then the shipped puzzles that they missed."""
    own = [puzzle_of(m) for m in study.mistakes[::-1] if _NEVER < _due_on(m, study) <= today]
    others = {name for name, (day, _) in study.puzzles.items() if _NEVER < day <= today}
    others -= {puzzle.id for puzzle in own}
    return own + ([puzzle for puzzle in shipped(game) if puzzle.id in others] if others else [])


def in_order_due(study: Study, rules: Options, today: int, idea: str = "") -> Iterator[Puzzle]:
    """Those that are due, and then the untried, the nearest in difficulty first."""

    def distance(puzzle: Puzzle) -> int:
        return abs(puzzle.difficulty - aim) + (0 if puzzle.is_under(rules) else _FOREIGN)

    aim = skill_of(study, rules.game) - _EASIER
    untried = (puzzle for puzzle in shipped(rules.game) if puzzle.id not in study.puzzles)
    for puzzle in (*due(study, rules.game, today), *sorted(untried, key=distance)):
        if idea in ("", puzzle.idea):
            yield puzzle


def after_answer(study: Study, game: GameName, puzzle: Puzzle, right: bool, today: int) -> Study:
    before, study = study.puzzles.get(puzzle.id), replace(study, run=study.run + 1 if right else 0)
    if right and before and not _NEVER < before.due <= today:  # Too soon to show anything.
        return study
    solved = (before.solved + 1 if before else 1) if right else 0
    is_first_sight = before is None and bool(puzzle.answers)
    is_learned = solved >= len(INTERVALS) or (right and is_first_sight)
    schedule = Schedule(_NEVER if is_learned else today + INTERVALS[solved], solved)
    if is_first_sight:
        skill = skill_of(study, game)
        surprise = right - share_against(skill, puzzle.difficulty)
        study = replace(study, skill=max(LOWEST, skill + round(_STEP * surprise)))
    return replace(study, puzzles=study.puzzles | {puzzle.id: schedule})
