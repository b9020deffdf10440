"""What the lab needs of each game: a module for each of these parts, in its own folder."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Protocol, TypeVar

from gin.core.coach.frame import Coach
from gin.core.moves import Move
from gin.core.states import AnyView, HandT, SheetT, ViewT
from gin.lab.playouts import Imagining


class Players(Protocol[SheetT, HandT, ViewT]):
    NAMES: tuple[str, ...]  # The levels, and any yardsticks.
    ENDINGS: dict[str, str]  # The arena's label for each kind of showdown.

    def named_player(
        self, name: str, compiled: bool = False, weights: Path | None = None
    ) -> Callable[[ViewT, Random], Move]: ...
    def coach_for(self, compiled: bool) -> Coach[SheetT, HandT, ViewT]: ...
    def count_hand(self, hand: HandT, counts: Sequence[Counter[str]]) -> None:
        """Adds its ending and its "points" to the counts of each seat."""


_View = TypeVar("_View", bound=AnyView, contravariant=True)


class Playouts(Protocol[HandT, _View]):
    def imagining(self, view: _View, compiled: bool) -> Imagining[HandT]: ...
    def hasty_expert(self, compiled: bool) -> Callable[[_View, Random], Move]: ...
