"""What gin's rating and puzzles stand on."""

from importlib import import_module

from gin.ai.levels import load_expert
from gin.coach.ideas import IDEA_OF
from gin.coach.rating import LEVEL_RATINGS, SCALE, loss_of
from gin.core.thinking import Thought

__all__ = ["IDEA_OF", "LEVEL_RATINGS", "SCALE", "load_coach", "loss_of"]


def load_coach() -> Thought[None]:
    yield from load_expert()
    for module in ("ai.expert.player", "coach.discards", "coach.advice"):
        import_module(f"gin.{module}")
        yield
