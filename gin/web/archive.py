"""The part of the game that a newcomer's table does without, and that comes once it is dealt."""

import asyncio
from itertools import count
from pathlib import Path

import js
from pyodide.ffi import JsException

from gin.web.dom import find, set_attributes

_RETRY = 2  # Seconds.
_PATIENCE = 3  # Tries, before the player is told to look at their connection.


def is_whole() -> bool:
    return js.ginRummy.fetchRest is None


def show_waiting(waiting: bool) -> None:
    """It goes wherever the player is looking, since a dialog lies over everything else."""
    note, dialog = find("#fetching"), find("#dialog")
    note.hidden = not waiting
    (dialog if waiting and dialog.open else find("body")).append(note)


async def make_whole() -> None:
    """Python reads a module from the archive when it is imported, so filling it in is enough."""
    for tries in count(1):
        try:
            Path("gin.zip").write_bytes((await js.ginRummy.fetchRest()).to_bytes())
            js.ginRummy.fetchRest = None
            return
        except JsException:
            set_attributes(find("#fetching"), data_failing=tries >= _PATIENCE)
            await asyncio.sleep(_RETRY)
