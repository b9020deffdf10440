"""Tells a cause from a mere fact: undo the fact, and Expert's preference must shrink."""

from collections.abc import Iterable
from typing import NamedTuple

from gin.core.cards import Cards, count
from gin.core.coach.findings import Reason
from gin.core.thinking import Thought

CLOSE_CALL = 1.0  # Points.

_LEAST_SHARE = 0.3  # Of the preference, that a cause must account for.
_NOISE = 0.02  # Points. In a close call, whatever weighs more is in a move's favour.
_NEARLY_AS_MUCH = 0.6  # A more telling cause is preferred if it weighs this share of the heaviest.
_MOST_NAMED = 6


def because(code: str, **values: float) -> Reason:
    return Reason(code, values)


def naming(cards: Cards, code: str = "namely") -> list[Reason]:
    """The cards that a reason has just counted, unless they are too many to take in."""
    few = 0 < count(cards) <= _MOST_NAMED
    return [because(code, outs=cards, n=count(cards))] if few else []


def percent(chance: float) -> int:
    return round(100 * float(chance))


class Suspect(NamedTuple):
    """Something true of the cards, and the points of preference that go if it is undone."""

    reasons: list[Reason]
    weight: Thought[float]


def cause_among(suspects: Iterable[Suspect], gap: float) -> Thought[list[Reason]]:
    """The reasons that account for most of the gap, if any do. The most telling come first."""
    weighed, least = [], _NOISE if gap < CLOSE_CALL else _LEAST_SHARE * gap
    for suspect in suspects:
        if (weight := (yield from suspect.weight)) >= least:
            weighed.append((min(weight, gap), suspect.reasons))
            if weighed[0][0] >= _NEARLY_AS_MUCH * gap:  # Nothing later could displace it.
                break
    heaviest = max((weight for weight, _ in weighed), default=0)
    return next((why for weight, why in weighed if weight >= _NEARLY_AS_MUCH * heaviest), [])
