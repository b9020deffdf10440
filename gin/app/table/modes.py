"""The table for each mode of practice."""

from gin.app.table.practice import Practice, Script
from gin.app.table.retry import Retry
from gin.app.table.watch import Watch
from gin.core.game import AnyGame


def practice(script: Script, game: AnyGame) -> Practice:
    return {"retry": Retry, "watch": Watch}.get(script.mode, Practice)(script, game)
