"""The opponents that the page offers."""

from typing import Literal, TypeAlias

from gin.ai.heuristic import heuristic
from gin.ai.player import Player

Level: TypeAlias = Literal["casual"]

DEFAULT_LEVEL: Level = "casual"
LEVELS: dict[Level, Player] = {"casual": heuristic}
