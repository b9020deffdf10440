"""Stops the table, with a way to go on, when something goes wrong."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

import js

from gin.web.dom import Element, find, listen, set_attributes


def _reference(error: BaseException) -> str:
    """Where it happened, in no language. The console has the rest."""
    *_, (frame, line) = (
        step
        for step in traceback.walk_tb(error.__traceback__)
        if "gin/" in step[0].f_code.co_filename
    )
    return f"{frame.f_code.co_filename}:{line}"


class Guard:
    """Every handler and every task goes through here, since Pyodide would only log their errors."""

    def __init__(self, on_stop: Callable[[], None]) -> None:
        self._on_stop = on_stop
        self._tasks: set[asyncio.Task[None]] = set()
        self.stopped = False

    def listen(self, target: Element, event: str, handler: Callable[[Any], object]) -> None:
        listen(target, event, lambda happened: self.call(lambda: handler(happened)))

    def call(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Exception as error:
            self._stop_for(error)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def resume(self) -> None:
        self.stopped = False
        find("#crash").hidden = True

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._stop_for(error)

    def _stop_for(self, error: BaseException) -> None:
        js.console.error("".join(traceback.format_exception(error)))
        self.stopped = True
        self._on_stop()
        find("#crash-detail").textContent = _reference(error)
        find("#notice").hidden = find("#paused").hidden = True
        find("#crash").hidden = False
        set_attributes(find("body"), data_phase="failed")
        find("#crash .primary").focus()
