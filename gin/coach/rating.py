"""A rating from the cost of decisions. `gin-rummy bench rating` fits these figures and checks them.

It is on Elo's scale: of two players 100 apart, the higher wins 64% of games.
"""

from math import hypot, log10, sqrt
from typing import NamedTuple

from gin.ai.levels import Level

LEVEL_RATINGS: dict[Level, int] = {"beginner": 1260, "casual": 1370, "club": 1500, "expert": 1630}
LOWEST = 800  # Far below any player that was measured, the line means nothing.

_ELO_DECADE = 400  # The difference at which the odds are ten to one.
_STANDARD_GIN = 35  # The points of a typical one.
_DOUBTFUL = 1.0  # So much of any cost may be the coach's own error.
_WORST = 20.0  # One slip of the thumb says no more than this about a player.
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


SCALE = Scale(flawless=1622, slope=436, dispersion=4.9, misfit=25)


def loss_of(cost: float, stake: float) -> float:
    """What a decision's cost says of its player, where a typical gin is worth `stake` points."""
    return min(max(0.0, cost * _STANDARD_GIN / stake - _DOUBTFUL), _WORST)


def share_against(rating: float, other: float) -> float:
    return 1 / (1 + 10 ** ((other - rating) / _ELO_DECADE))


def rating_from(share: float, other: float) -> float:
    return other + _ELO_DECADE * log10(share / (1 - share))
