"""The part of the game that a newcomer's table does without, and that comes once it is dealt."""

import asyncio
from pathlib import Path

import js
from pyodide.ffi import JsException

from gin.app import intents

# The intents that need none of it. `cli/site/parts.py` decides what it holds.
WITHIN_REACH = (
    *(intents.PlayMove, intents.Select, intents.Discard, intents.Knock, intents.Undo, intents.GoOn),
    *(intents.NextHand, intents.MoveCard, intents.SortBy, intents.CloseTip, intents.ReadOut),
    *(intents.Back, intents.Return, intents.DismissNotice, intents.CheckSaves),
)
_RETRY = 2  # Seconds.


def is_whole() -> bool:
    return js.ginRummy.fetchRest is None


async def make_whole() -> None:
    """Python reads a module from the archive when it is imported, so filling it in is enough."""
    while not is_whole():
        try:
            Path("gin.zip").write_bytes((await js.ginRummy.fetchRest()).to_bytes())
            js.ginRummy.fetchRest = None
        except JsException:
            await asyncio.sleep(_RETRY)
