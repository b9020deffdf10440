"""A rating from the cost of decisions. `bench rating` fits a game's scale, and checks it.

It is on Elo's scale: of two players 100 apart, the higher wins 64% of games.
"""

from math import hypot, log10, sqrt
from typing import NamedTuple

LOWEST = 800  # Far below any player that was measured, the line means nothing.
_ELO_DECADE = 400  # The difference at which the odds are ten to one.
_LEAST_LOSS = 0.2  # Assumed for the margin, since a few perfect decisions prove little.


class Rating(NamedTuple):
    value: int
    margin: int  # Of a 95% interval.


class Scale(NamedTuple):
    flawless: float
    slope: float  # The rating lost by giving away a point in each decision.
    dispersion: float  # The variance of a decision's loss, over its mean.
    misfit: float  # How far a player's true strength typically lies from the line.

    def rate(self, loss: float, decisions: int) -> Rating:
        mean = min(loss / decisions, (self.flawless - LOWEST) / self.slope)
        noise = self.slope * sqrt(self.dispersion * max(mean, _LEAST_LOSS) / decisions)
        return Rating(
            round(self.flawless - self.slope * mean), round(1.96 * hypot(noise, self.misfit))
        )


def share_against(rating: float, other: float) -> float:
    return 1 / (1 + 10 ** ((other - rating) / _ELO_DECADE))


def rating_from(share: float, other: float) -> float:
    return other + _ELO_DECADE * log10(share / (1 - share))
