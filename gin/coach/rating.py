"""The figures of gin's rating. `gin-rummy bench rating` fits them, and checks them."""

from gin.core.coach.rating import Scale
from gin.core.thinking import Level
from gin.engine.view import View

LEVEL_RATINGS: dict[Level, int] = {"beginner": 1260, "casual": 1370, "club": 1500, "expert": 1630}

_STANDARD_GIN = 35  # The points of a typical one.
_DOUBTFUL = 1.0  # So much of any cost may be the coach's own error.
_WORST = 20.0  # One slip of the thumb says no more than this about a player.


SCALE = Scale(flawless=1622, slope=436, dispersion=4.9, misfit=25)


def loss_of(cost: float, view: View) -> float:
    """What a decision's cost says of its player, whatever a gin is worth under these rules."""
    from gin.ai.expert.payoffs import payoffs_for  # The figures alone need no Expert.

    stake = payoffs_for(view.table.sheet, view.table.multiplier, view.seat).points_per_worth
    return min(max(0.0, cost * _STANDARD_GIN / stake - _DOUBTFUL), _WORST)
