"""Expert, playing at a given rating."""

from random import Random

from gin.ai.expert.evaluator import Evaluator
from gin.ai.expert.options import settles
from gin.ai.expert.player import analyse
from gin.core.misjudging import blur_at
from gin.core.moves import DRAW, Move
from gin.core.thinking import Thought
from gin.engine.view import View

# The blur that plays at each rating: see docs/learning.md.
LADDER = {1630: 0.0, 1590: 4, 1490: 7, 1345: 10, 1250: 14.5, 1050: 26, 800: 46}


def even(
    rating: int, view: View, chance: Random, evaluator: Evaluator | None = None
) -> Thought[Move]:
    if view.table.both_passed:
        return DRAW
    analysis = yield from analyse(view, evaluator)
    options, payoffs = (yield from analysis.options(thorough=False)), analysis.position.payoffs
    if settles(options[0], payoffs):  # Nobody overlooks gin.
        return options[0].as_played
    blur = blur_at(rating, LADDER) / payoffs.points_per_worth
    return max(options, key=lambda option: option.worth + blur * chance.random()).as_played
