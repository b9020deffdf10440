"""What a game gives the trainer: its networks, its self-play and its schedule."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from numpy.typing import NDArray

from gin.core.weights import Blueprint

Array: TypeAlias = NDArray[Any]
_Choice = TypeVar("_Choice")


class Exploration(NamedTuple):
    noise: float
    greed: float  # A pull towards low deadwood: an untrained network never finishes a hand.


@dataclass
class Samples:
    """Inputs with their labels, for each network."""

    values: list[tuple[Array, Array, Array]] = field(default_factory=list)
    readings: list[tuple[Array, Array]] = field(default_factory=list)
    # Two discards' inputs, end to end, and the difference between their labels.
    comparisons: list[tuple[Array, Array, Array]] = field(default_factory=list)
    counts: list[tuple[Array, Array]] = field(default_factory=list)
    against_baseline: list[int] = field(default_factory=list)  # Net points, for the curve.


class Step(NamedTuple):
    """`best` is the forecast at a decision. A discard also leaves a forecast to be corrected."""

    best: Array
    inputs: Array | None = None
    forecast: Array | None = None


def labelled(steps: list[Step], ending: Array, trace: float) -> list[tuple[Array, Array]]:
    """Labels each discard with the forecast at the next decision, plus the later surprises."""
    found, label, surprise = [], ending, 0 * ending
    for step in reversed(steps):
        if step.inputs is not None:
            found.append((step.inputs, label))
            surprise = trace * (label - step.forecast)
        label = step.best + surprise
    return found


def pick(chance: Random, shares: dict[_Choice, int]) -> _Choice:
    return chance.choices(list(shares), list(shares.values()))[0]


class Games(Protocol):
    def play(self, networks: tuple[Any, ...], exploration: Exploration, hands: int) -> Samples: ...


class Stage(NamedTuple):
    until: float  # The share of all the hands at which it ends.
    rate: float  # At its start. It falls steadily, as the noise does.
    noise: float
    trace: float  # The lambda of TD(lambda).
    worth_weight: float  # Of the error in expected worth, beside the cross-entropy.


# The first learns the game. The second trusts the network's own forecasts more than how each hand
# happened to end, which makes the labels less noisy.
_STAGES = (Stage(5 / 7, 0.0012, 0.012, 0.7, 4.0), Stage(1, 0.0004, 0.004, 0.3, 12.0))
# Networks that can already play need small steps: large ones cost more in noise than they teach.
_REFRESHER = Stage(1, 0.00015, 0.004, 0.3, 12.0)


class Course(NamedTuple):
    blueprint: Blueprint
    self_play: Callable[[int, float], Games]  # From a seed and a trace.
    baseline: str  # The player that the curve is measured against.
    stages: tuple[Stage, ...] = _STAGES
    greed: float = 0.05  # At first: see `Exploration`.
    reuse: float = 7  # How many times the valuer learns from a sample, on average.
    largest_worth: float = 3  # An outcome worth more is learned as if it were worth this.
    flags: str = ""  # Those that chose this course, for a checkpoint to be matched with its run.

    def refresher(self) -> "Course":
        return self._replace(stages=(_REFRESHER,), greed=0.0, reuse=self.reuse / 2)
