"""What Chinchón's rating and puzzles stand on."""

from random import Random

from gin.chinchon.ai.levels import load_expert
from gin.chinchon.coach.ideas import IDEA_OF
from gin.chinchon.coach.rating import SCALE
from gin.chinchon.engine.view import View
from gin.core.moves import Move
from gin.core.thinking import Thought, import_in_slices

__all__ = ["IDEA_OF", "PUZZLE_RULES", "SCALE", "load_coach", "play_at"]

PUZZLE_RULES: tuple[str, ...] = ("spain", "comodin", "argentina")


def load_coach() -> Thought[None]:
    yield from load_expert()
    yield from import_in_slices(
        "gin.chinchon", "ai.expert.player", "coach.discards", "coach.advice"
    )


def play_at(rating: int, view: View, chance: Random) -> Thought[Move]:
    yield from load_expert()
    from gin.chinchon.ai.expert.even import even

    return (yield from even(rating, view, chance))
