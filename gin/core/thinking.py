"""The computer's levels, and how it thinks."""

from collections.abc import Generator
from typing import Literal, TypeAlias, TypeVar, get_args

Result = TypeVar("Result")
# Work that pauses every few milliseconds, so that its caller can let the page draw.
Thought: TypeAlias = Generator[None, None, Result]

Level: TypeAlias = Literal["beginner", "casual", "club", "expert"]
ALL_LEVELS: tuple[Level, ...] = get_args(Level)  # The weakest first. A game has some of them.


def conclude(thought: Thought[Result]) -> Result:
    """Thinks to the end, without pausing."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: Result = done.value
            return result
