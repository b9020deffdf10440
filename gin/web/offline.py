"""Registers the service worker, and follows how far it has got."""

from collections.abc import Callable
from typing import Any, Literal

import js
from pyodide.ffi import JsException

from gin.web.dom import listen


class Offline:
    def __init__(self, on_change: Callable[[], object]) -> None:
        self._on_change = on_change
        self._registration: Any = None
        self.state: Literal["preparing", "ready", "unavailable"] = "preparing"
        self.just_installed = False

    @property
    def update_waiting(self) -> bool:
        return bool(self.state == "ready" and self._registration and self._registration.waiting)

    async def register(self) -> None:
        if hasattr(js, "ginRummyEmbedded"):  # The single file needs no network to begin with.
            self.state = "ready"
            return
        try:
            self._registration = await js.navigator.serviceWorker.register("./service-worker.js")
        except (JsException, AttributeError):
            self._registration = None
        if not self._registration:
            self.state = "unavailable"
            return
        if self._registration.active:
            self.state = "ready"
        listen(self._registration, "updatefound", lambda _: self._follow())
        self._follow()

    def _follow(self) -> None:
        if worker := self._registration.installing:
            listen(worker, "statechange", lambda _: self._changed())
        self._changed()

    def _changed(self) -> None:
        if self._registration.active and self.state != "ready":
            self.state, self.just_installed = "ready", True
        self._on_change()
