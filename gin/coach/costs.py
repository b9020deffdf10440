"""What a move costs, in points."""

from gin.ai.expert.options import Option

# Expert seldom makes a poor move, and so thinks the worse of one. `bench coach` checks these.
_TRUSTED_UP_TO = 4.5
_TRUE_SHARE = 0.7  # Of the rest.


def cost_of(option: Option, best: Option, stake: float) -> float:
    """A knock is arithmetic on the count of the other hand, so its cost is taken as it stands."""
    gap = (best.worth - option.worth) * stake
    return gap if option.layout else min(gap, _TRUSTED_UP_TO + _TRUE_SHARE * (gap - _TRUSTED_UP_TO))
