"""The opponents that the page offers."""

from random import Random

from gin.ai.levels import Level
from gin.ai.player import Thought
from gin.chinchon.ai.greedy import greedy
from gin.chinchon.engine.view import View
from gin.engine.moves import Move

LEVELS: tuple[Level, ...] = ("beginner", "club", "expert")
DEFAULT_LEVEL: Level = "club"


def think(level: Level, view: View, chance: Random) -> Thought[Move]:
    yield
    return greedy(view, chance)
