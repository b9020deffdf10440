"""The computer's levels, and how it thinks."""

from collections.abc import Generator
from importlib import import_module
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


def import_in_slices(package: str, *modules: str) -> Thought[None]:
    """For those that build large tables, and are not loaded until they are needed."""
    for module in modules:
        import_module(f"{package}.{module}")
        yield
