"""Expert, playing at a given rating."""

from random import Random

from gin.chinchon.ai.expert.payoffs import POINTS_PER_WORTH
from gin.chinchon.ai.expert.player import Evaluator, analyse
from gin.chinchon.engine.view import View
from gin.core.misjudging import blur_at
from gin.core.moves import Move
from gin.core.thinking import Thought

# The blur that plays at each rating: see docs/learning.md.
LADDER = {1720: 0.0, 1670: 3, 1495: 6, 1280: 10, 1165: 12.3, 1070: 16, 800: 32}


def even(
    rating: int, view: View, chance: Random, evaluator: Evaluator | None = None
) -> Thought[Move]:
    analysis = yield from analyse(view, evaluator)
    options, blur = (yield from analysis.playable()), blur_at(rating, LADDER) / POINTS_PER_WORTH
    return max(options, key=lambda o: (o.rank, o.worth + blur * chance.random())).move
