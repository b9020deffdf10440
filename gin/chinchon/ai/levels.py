"""The opponents that the page offers."""

from random import Random

from gin.chinchon.ai.heuristic import Heuristic
from gin.chinchon.engine.view import View
from gin.core.moves import Move
from gin.core.thinking import Level, Thought, import_in_slices

LEVELS: tuple[Level, ...] = ("beginner", "club", "expert")
DEFAULT_LEVEL: Level = "club"

STYLES: dict[Level, Heuristic] = {
    "beginner": Heuristic(memory=1, foresight=0.2, vagueness=12, worth_taking=3),
    "club": Heuristic(memory=3, foresight=0.6, vagueness=4, worth_taking=5),
}


def load_expert() -> Thought[None]:
    return import_in_slices("gin.chinchon.ai.expert", "reading", "features", "valuing")


def think(level: Level, view: View, chance: Random) -> Thought[Move]:
    if level in STYLES:
        return (yield from STYLES[level].think(view, chance))
    yield from load_expert()
    from gin.chinchon.ai.expert.player import expert

    return (yield from expert(view))
