"""What every computer player is."""

from collections.abc import Callable, Generator
from random import Random
from typing import TypeAlias, TypeVar

from gin.engine.moves import Move
from gin.engine.view import View

Result = TypeVar("Result")

# Players call only `Random.random`, the one method that Python keeps stable across versions.
Player: TypeAlias = Callable[[View, Random], Move]

# Work that pauses every few milliseconds, so that its caller can let the page draw.
Thought: TypeAlias = Generator[None, None, Result]


def conclude(thought: Thought[Result]) -> Result:
    """Thinks to the end, without pausing."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: Result = done.value
            return result
