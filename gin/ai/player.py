"""What every player of gin is. Scripts also get `conclude` from here."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from gin.core.moves import Move
from gin.core.thinking import conclude as conclude
from gin.engine.view import View

# Players call only `Random.random`, the one method that Python keeps stable across versions.
Player: TypeAlias = Callable[[View, Random], Move]
