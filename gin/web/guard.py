"""Stops the table, with a way to go on, when another tab takes over or something goes wrong."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

import js

from gin.saves.storage import Shelf, StaleError
from gin.web.dom import Element, find, listen, set_attributes


class Guard:
    """Every handler and every task goes through here, since Pyodide would only log their errors."""

    def __init__(self, shelf: Shelf, on_stop: Callable[[], None]) -> None:
        self._shelf, self._on_stop = shelf, on_stop
        self._tasks: dict[asyncio.Task[None], bool] = {}
        self.stopped = False
        # A page that the back button restores has missed its storage events.
        for event in ("storage", "pageshow", "focus"):
            listen(js.window, event, lambda _: self._pause_if_stale())

    def listen(self, target: Element, event: str, handler: Callable[[Any], object]) -> None:
        def guarded(event: Any) -> None:
            try:
                handler(event)
            except Exception as error:
                self._stop_for(error)

        listen(target, event, guarded)

    def spawn(
        self, work: Coroutine[Any, Any, None], until_stopped: bool = False
    ) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        self._tasks[task] = until_stopped
        task.add_done_callback(self._finished)
        return task

    def resume(self) -> None:
        self.stopped = False
        find("#paused").hidden = find("#crash").hidden = True

    def _finished(self, task: asyncio.Task[None]) -> None:
        del self._tasks[task]
        if not task.cancelled() and (error := task.exception()):
            self._stop_for(error)

    def _pause_if_stale(self) -> None:
        if not self.stopped and self._shelf.stale:
            self._stop("paused", "#paused")

    def _stop_for(self, error: BaseException) -> None:
        if isinstance(error, StaleError):
            self._stop("paused", "#paused")
            return
        js.console.error("".join(traceback.format_exception(error)))
        find("#crash-detail").textContent = repr(error)[:200]
        self._stop("failed", "#crash")

    def _stop(self, phase: str, panel: str) -> None:
        self.resume()
        self.stopped = True
        for task, until_stopped in self._tasks.items():
            if until_stopped:
                task.cancel()
        find("#notice").hidden = True
        find(panel).hidden = False
        set_attributes(find("body"), data_phase=phase)
        self._on_stop()
        find(f"{panel} .primary").focus()
