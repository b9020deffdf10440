"""The opponents that the page offers."""

from random import Random

from gin.core.moves import Move
from gin.core.thinking import Level, Thought
from gin.golpeado.ai.heuristic import Heuristic
from gin.golpeado.engine.view import View

LEVELS: tuple[Level, ...] = ("beginner", "club", "expert")
DEFAULT_LEVEL: Level = "club"

STYLES: dict[Level, Heuristic] = {
    "beginner": Heuristic(limit=20, vagueness=5),
    "club": Heuristic(limit=22, caution=1.5, least_limit=8, foresight=1, vagueness=1),
}


def think(level: Level, view: View, chance: Random) -> Thought[Move]:
    if level in STYLES:
        return STYLES[level](view, chance)
    from gin.golpeado.ai.expert.player import expert

    return (yield from expert(view))
