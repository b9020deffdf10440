"""What every computer player is."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from gin.engine.moves import Move
from gin.engine.view import View

# Players call only `Random.random`, the one method that Python keeps stable across versions.
Player: TypeAlias = Callable[[View, Random], Move]
