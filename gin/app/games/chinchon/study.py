"""What Chinchón's rating and puzzles stand on."""

from gin.chinchon.coach.ideas import IDEA_OF
from gin.chinchon.coach.rating import SCALE
from gin.core.thinking import Thought, import_in_slices

__all__ = ["IDEA_OF", "PUZZLE_RULES", "SCALE", "load_coach"]

PUZZLE_RULES: tuple[str, ...] = ("spain", "comodin", "argentina")


def load_coach() -> Thought[None]:
    expert = (f"ai.expert.{module}" for module in ("reading", "features", "valuing", "player"))
    yield from import_in_slices("gin.chinchon", *expert, "coach.discards", "coach.advice")
