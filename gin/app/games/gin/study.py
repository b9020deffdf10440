"""What gin's rating and puzzles stand on."""

from random import Random

from gin.ai.levels import load_expert
from gin.coach.ideas import IDEA_OF
from gin.coach.rating import SCALE
from gin.core.moves import Move
from gin.core.thinking import Thought, import_in_slices
from gin.engine.view import View

__all__ = ["IDEA_OF", "PUZZLE_RULES", "SCALE", "load_coach", "play_at"]

PUZZLE_RULES: tuple[str, ...] = ("standard",)


def load_coach() -> Thought[None]:
    yield from load_expert()
    yield from import_in_slices("gin", "ai.expert.player", "coach.discards", "coach.advice")


def play_at(rating: int, view: View, chance: Random) -> Thought[Move]:
    yield from load_expert()
    from gin.ai.expert.even import even

    return (yield from even(rating, view, chance))
