"""Somewhere that the player can be: a table or a dialog. Each has an entry in the history."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeAlias

from gin.app.blocks import Block
from gin.app.intents import Intent
from gin.app.screen import DialogScreen
from gin.core.thinking import Thought
from gin.text.messages import Wording


class Job(NamedTuple):
    """Thinking that a place is waiting for. It is dropped when its key is no longer asked for."""

    key: Hashable
    work: Callable[[], Thought[None]]
    paced: bool = False  # It waits for the cards on the table to come to rest.
    wait: float = 0  # The fewest seconds before it begins.
    idle: bool = False  # Nothing on the table is waiting for it.


class Place:
    fragment: str | None = None  # For the address bar, where that is not simply its link.
    opens: str | None = None  # The address of a dialog that it begins with.

    @property
    def address(self) -> str:
        """What brings it back: its name among the `PLACES`, and perhaps `?` and its details."""
        raise NotImplementedError

    def child(self, name: str, details: str) -> "Place | None":
        """A place that exists only over this one. It may raise ValueError for its details."""
        return None

    def handle(self, intent: Intent) -> "Next":
        return None

    def jobs(self) -> list[Job]:
        return []


# What follows an intent: a place to open, another intent, or nothing.
Next: TypeAlias = Place | Intent | None


class Dialog(Place):
    name: str

    @property
    def address(self) -> str:
        return self.name

    def screen(self) -> DialogScreen:
        raise NotImplementedError


class SimpleDialog(Dialog):
    """It holds no state."""

    def __init__(self, name: str, title: Wording, body: Callable[[], list[Block]]) -> None:
        self.name, self._title, self._body = name, title, body

    def screen(self) -> DialogScreen:
        return DialogScreen(self.name, self._title, self._body())
