"""The ways a hand can end, as the value network tells them apart.

An outcome is who won, how, and a difference in deadwood. Bonuses are added afterwards, so one
network serves every rule set and every score.
"""

from bisect import bisect_right
from typing import Literal, NamedTuple

from gin.engine.rules import Rules
from gin.engine.showdown import Showdown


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
MY_KNOCKS, MY_GINS, MY_UNDERCUTS, THEIR_KNOCKS, THEIR_GINS, THEIR_UNDERCUTS = (
    OUTCOMES.index(Outcome(sign, kind, differences[0]))
    for sign in (1, -1)
    for kind, differences in _DIFFERENCES.items()
)


def as_chances(showdown: Showdown | None, i_knocked: bool) -> list[float]:
    """A real result, shared between the two nearest outcomes so that its points are kept."""
    chances = [0.0] * OUTCOME_COUNT
    if showdown is None:
        chances[VOID] = 1.0
        return chances
    kind = "gin" if showdown.kind == "big-gin" else showdown.kind
    steps = _DIFFERENCES[kind]
    upper = min(bisect_right(steps, showdown.difference), len(steps) - 1)
    share = min(1.0, (showdown.difference - steps[upper - 1]) / (steps[upper] - steps[upper - 1]))
    sign = 1 if showdown.knocker_wins == i_knocked else -1
    index = OUTCOMES.index(Outcome(sign, kind, steps[upper]))
    chances[index - 1], chances[index] = 1 - share, share
    return chances
