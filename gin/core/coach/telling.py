"""Puts a reason as a teacher would: what could be seen, a rule of thumb, and last the odds."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from gin.core.coach.causes import Suspect, cause_among
from gin.core.coach.findings import Reason
from gin.core.coach.glance import Glance
from gin.core.moves import Move
from gin.core.thinking import Thought


def _listing(code: str, table: Mapping[str, str]) -> list[str]:
    return [name for name, codes in table.items() if code in codes.split()]


class Telling(NamedTuple):
    """One game's reason codes, with spaces between them."""

    rules: Mapping[str, str]  # By a rule of thumb that they may be a case of.
    figures: Mapping[str, str]  # By the sentence that gives their odds.
    ready: str  # Those that rest on the rival being near to ending the hand.
    unready: str

    def with_figures(self, reasons: Sequence[Reason]) -> list[Reason]:
        return [r._replace(figure="".join(_listing(r.code, self.figures))) for r in reasons]

    def taught(
        self,
        reason: Reason,
        moves: tuple[Move, Move],
        glance: Glance,
        without: Callable[[list[str]], Thought[float]],
        gap: float,
    ) -> Thought[Reason]:
        """A rule is given only where it picks the better move, and a sign only if it is a cause."""
        applying, signs = set(glance.rules_for(*moves)), list[Reason]()
        rule = next((rule for rule in _listing(reason.code, self.rules) if rule in applying), "")
        if reason.code in f"{self.ready} {self.unready}".split():
            seen = list(glance.signs(ready=reason.code in self.ready.split()))
            groups = [*([sign] for sign in seen), *([seen[:2]] if seen[1:] else [])]
            suspects = (Suspect(group, without([sign.code for sign in group])) for group in groups)
            signs = yield from cause_among(suspects, gap)
        return reason._replace(signs=tuple(signs), rule=rule)
