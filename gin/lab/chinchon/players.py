"""The players of Chinchón that the arena knows by name."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from gin.ai.player import conclude
from gin.chinchon.ai.greedy import greedy
from gin.chinchon.ai.levels import LEVELS, think
from gin.chinchon.engine.view import View
from gin.engine.moves import Move

NAMES = (*LEVELS, "greedy")


def named_player(
    name: str, compiled: bool = False, weights: Path | None = None
) -> Callable[[View, Random], Move]:
    if name == "greedy":
        return greedy
    level = next(level for level in LEVELS if level == name)
    return lambda view, chance: conclude(think(level, view, chance))
