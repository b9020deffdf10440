"""What gin's rating and puzzles stand on."""

from gin.ai.levels import load_expert
from gin.coach.ideas import IDEA_OF
from gin.coach.rating import LEVEL_RATINGS, SCALE, loss_of
from gin.core.thinking import Thought, import_in_slices

__all__ = ["IDEA_OF", "LEVEL_RATINGS", "SCALE", "load_coach", "loss_of"]


def load_coach() -> Thought[None]:
    yield from load_expert()
    yield from import_in_slices("gin", "ai.expert.player", "coach.discards", "coach.advice")
