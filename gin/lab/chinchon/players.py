"""The players of Chinchón that the arena knows by name."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

from gin.ai.player import conclude
from gin.chinchon.ai.expert.player import Evaluator, expert
from gin.chinchon.ai.expert.weights import BLUEPRINT, WEIGHTS_FILE
from gin.chinchon.ai.greedy import greedy
from gin.chinchon.ai.levels import LEVELS, STYLES
from gin.chinchon.engine.view import View
from gin.engine.moves import Move

NAMES = (*LEVELS, "greedy")


@cache
def evaluator_for(compiled: bool, weights: Path = WEIGHTS_FILE) -> Evaluator:
    if not compiled:
        reader, valuer = conclude(BLUEPRINT.load(weights))
        return Evaluator(reader, valuer)
    from gin.lab.chinchon.compiled import compiled_evaluator
    from gin.lab.compiled import read_networks

    return compiled_evaluator(read_networks(weights, BLUEPRINT))


def named_player(
    name: str, compiled: bool = False, weights: Path | None = None
) -> Callable[[View, Random], Move]:
    if name == "greedy":
        return greedy
    if name == "expert":
        evaluator = evaluator_for(compiled, weights or WEIGHTS_FILE)
        return lambda view, chance: conclude(expert(view, evaluator))
    style = next(style for level, style in STYLES.items() if level == name)
    if compiled:
        from gin.lab.chinchon.compiled import compiled_style

        style = compiled_style(style)
    return lambda view, chance: conclude(style.think(view, chance))
