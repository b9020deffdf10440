"""The opponents that the page offers."""

from random import Random

from gin.ai.heuristic import Heuristic
from gin.core.moves import Move
from gin.core.thinking import ALL_LEVELS, Level, Thought, import_in_slices
from gin.engine.view import View

LEVELS = ALL_LEVELS
DEFAULT_LEVEL: Level = "casual"

STYLES: dict[Level, Heuristic] = {
    "beginner": Heuristic(
        memory=1, hope=7, caution=0, vagueness=14, speculation=0.5, late=0, hesitation=0.4
    ),
    "casual": Heuristic(memory=3, caution=0, vagueness=6, speculation=0.2, late=0),
    "club": Heuristic(hope=5, caution=8, late=22, late_limits=(0, 0)),
}


def load_expert() -> Thought[None]:
    return import_in_slices("gin.ai.expert", "reading", "features", "forecasting")


def think(level: Level, view: View, chance: Random) -> Thought[Move]:
    if level in STYLES:
        return STYLES[level](view, chance)
    yield from load_expert()
    from gin.ai.expert.player import expert

    return (yield from expert(view))
