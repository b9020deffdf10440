"""The ways a hand can end, as the value network tells them apart.

An outcome is who won, how, and a difference in deadwood. Bonuses are added afterwards, so one
network serves every rule set and every score.
"""

from bisect import bisect_right
from typing import Literal, NamedTuple

from gin.engine.rules import Rules
from gin.engine.showdown import Kind, Showdown


class Outcome(NamedTuple):
    sign: int  # 1 if I win the hand, -1 if I lose it, 0 if it is void.
    kind: Literal["knock", "gin", "undercut"]
    difference: int

    def points(self, rules: Rules) -> int:
        bonus = {"knock": 0, "gin": rules.gin_bonus, "undercut": rules.undercut_bonus}[self.kind]
        return self.difference + bonus


_DIFFERENCES: dict[Literal["knock", "gin", "undercut"], tuple[int, ...]] = {
    "knock": (1, 3, 6, 10, 16, 25, 40, 70),
    "gin": (0, 3, 6, 10, 16, 25, 40, 70),
    "undercut": (0, 4, 10),
}
OUTCOMES = (
    Outcome(0, "knock", 0),
    *(
        Outcome(sign, kind, difference)
        for sign in (1, -1)
        for kind, differences in _DIFFERENCES.items()
        for difference in differences
    ),
)
OUTCOME_COUNT = len(OUTCOMES)
VOID = 0
_FIRST = {
    (sign, kind): OUTCOMES.index(Outcome(sign, kind, differences[0]))
    for sign in (1, -1)
    for kind, differences in _DIFFERENCES.items()
}
MY_KNOCKS, MY_GINS, MY_UNDERCUTS, THEIR_KNOCKS, THEIR_GINS, THEIR_UNDERCUTS = _FIRST.values()


def between(steps: tuple[int, ...], value: int) -> tuple[int, float]:
    """The step above a value, and the share of it that, with the step below, gives that mean."""
    upper = min(bisect_right(steps, value), len(steps) - 1)
    return upper, min(1.0, (value - steps[upper - 1]) / (steps[upper] - steps[upper - 1]))


def place_of(rules: Rules, sign: int, kind: Kind, difference: int) -> tuple[int, float]:
    """`between`, among the outcomes. Big gin counts as a gin that scored as much."""
    if kind == "big-gin":
        kind, difference = "gin", max(0, difference + rules.big_gin_bonus - rules.gin_bonus)
    upper, share = between(_DIFFERENCES[kind], difference)
    return _FIRST[sign, kind] + upper, share


def as_chances(rules: Rules, showdown: Showdown | None, i_knocked: bool) -> list[float]:
    """A real result, shared between the two nearest outcomes so that its points are kept."""
    chances = [0.0] * OUTCOME_COUNT
    if showdown is None:
        chances[VOID] = 1.0
        return chances
    sign = 1 if showdown.knocker_wins == i_knocked else -1
    index, share = place_of(rules, sign, showdown.kind, showdown.difference)
    chances[index - 1], chances[index] = 1 - share, share
    return chances
