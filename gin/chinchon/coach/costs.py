"""Every legal move, and what it costs in points."""

from math import inf

from gin.chinchon.ai.expert.payoffs import POINTS_PER_WORTH
from gin.chinchon.ai.expert.player import Analysis, Option
from gin.core.moves import Move
from gin.core.thinking import Thought

_HIGHEST_COST = 100.0  # A chinchón thrown away in a lost game would otherwise cost hundreds.


def every_move(analysis: Analysis, close_call: float = inf) -> Thought[dict[Move, Option]]:
    """The best first. The layout is not judged: a close is taken at its lowest score."""
    found: dict[Move, Option] = {}
    for option in (yield from analysis.options(close_call, every=close_call == inf)):
        move = option.move.plain
        if move not in found or option.score < found[move].score:
            found[move] = option._replace(move=move)
    return found


def cost_of(option: Option, best: Option) -> float:
    """The chance of winning that is lost, restated in points at this score."""
    return min(max(0.0, float(best.worth - option.worth) * POINTS_PER_WORTH), _HIGHEST_COST)
