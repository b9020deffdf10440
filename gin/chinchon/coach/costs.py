"""Every legal move, and what it costs in points."""

from math import inf

from gin.chinchon.ai.expert.outcomes import VOID
from gin.chinchon.ai.expert.payoffs import POINTS_PER_WORTH
from gin.chinchon.ai.expert.player import Analysis, Option
from gin.core.moves import Action, Move
from gin.core.thinking import Thought

_HIGHEST_COST = 100.0  # A chinchón thrown away in a lost game would otherwise cost hundreds.
_LEAST_FOLLY = 3.001  # An inaccuracy. The network has seen few such discards, and may overrate one.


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
    is_folly = option.rank < best.rank and option.move.action is Action.DISCARD
    least = _LEAST_FOLLY if is_folly and option.forecast[VOID] < 1 else 0.0
    return min(max(least, float(best.worth - option.worth) * POINTS_PER_WORTH), _HIGHEST_COST)
