"""Registers the service worker, and follows the offline copy and the site's releases."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

import js
from pyodide.ffi import JsException, create_proxy

from gin.web.dom import document, listen, to_object

_CHECK_EVERY = 5 * 60 * 1000  # Milliseconds.


class Offline:
    """Calls `on_change` whenever `state`, `update_waiting` or `outdated` changes."""

    def __init__(self, on_change: Callable[[], object]) -> None:
        self.state: Literal["preparing", "ready", "unavailable"] = "preparing"
        self.just_installed = False  # Set by a first install. The page clears it once it is told.
        self.update_waiting = False  # A reload would bring a newer release.
        self.outdated = False  # A newer release than this tab's already serves the site.
        self._on_change = on_change
        self._told = self._facts()
        self._embedded = hasattr(js, "ginRummyEmbedded")
        self._release: str = js.ginRummy.release
        self._workers: Any = None
        self._registration: Any = None
        self._first_worker: Any = None  # The one that was active when the page started.
        self._installing = False
        self._checks: set[asyncio.Task[None]] = set()

    async def register(self) -> None:
        if self._embedded:  # The single file needs no network, and has no site.
            self.state = "ready"
            self._tell()
            return
        try:
            self._workers = js.navigator.serviceWorker
            await self._find_registration()
        except (AttributeError, JsException):  # Plain HTTP, or storage is blocked.
            self._workers, self.state = None, "unavailable"
            self._tell()
        listen(js.window, "online", lambda _: self._check_soon())
        listen(document, "visibilitychange", lambda _: self._check_soon())
        js.setInterval(create_proxy(self._check_soon), _CHECK_EVERY)
        if self._workers:
            self._first_worker = self._registration and self._registration.active
            listen(self._workers, "message", self._hear)
            listen(self._workers, "controllerchange", lambda _: self._ask_workers())
            self._ask_workers()
            await self._install()

    async def check(self) -> None:
        """Verifies and refills the offline copy, retries an install, and looks for a release.

        The worker answers in its own time, so the facts may change after this has returned.
        """
        if self._embedded:
            return
        with suppress(JsException):  # Without a network, there is nothing more to learn.
            if self._workers:
                await self._find_registration()
                self._ask_workers()
                await self._install()
            if self._registration and self._registration.active:
                await self._registration.update()
            else:
                await self._ask_host()

    def _check_soon(self) -> None:
        if not document.hidden:
            task = asyncio.ensure_future(self.check())
            self._checks.add(task)
            task.add_done_callback(self._checks.discard)

    async def _find_registration(self) -> None:
        found = await self._workers.getRegistration()
        # A site in a folder above ours can have a worker of its own.
        ours = found and found.scope == js.URL.new(".", js.location.href).href
        self._follow(found if ours else None)

    async def _install(self) -> None:
        if self._registration and self._registration.active:
            return
        self._installing = True
        try:
            registration = await self._workers.register("./service-worker.js")
        except JsException as error:
            if error.name == "TypeError":  # The script did not come: the next check tries again.
                return
            registration = None
        self._follow(registration)
        self.state = "preparing" if registration else "unavailable"
        self._ask_workers()

    def _follow(self, registration: Any) -> None:
        if registration and registration != self._registration:
            listen(registration, "updatefound", lambda _: self._watch(registration.installing))
            self._watch(registration.installing)
            self._watch(registration.waiting)
        self._registration = registration

    def _watch(self, worker: Any) -> None:
        if worker:
            listen(worker, "statechange", lambda _: self._ask_workers())

    def _ask_workers(self) -> None:
        active = self._registration and self._registration.active
        waiting = self._registration and self._registration.waiting
        if not active and self.state == "ready":
            self.state = "preparing"
        for worker in filter(None, (active, waiting)):
            worker.postMessage("check")
        self._tell()

    def _hear(self, event: Any) -> None:
        worker, registration = event.source, self._registration
        if registration and worker == registration.active:
            self.state = "ready" if event.data.whole else "preparing"
            if event.data.whole and self._installing:
                self.just_installed, self._installing = True, False
            # If the first worker is of another release, the page came past it, and is the newer.
            self.outdated = event.data.release != self._release and worker != self._first_worker
            if not registration.waiting:
                self.update_waiting = self.outdated
        elif registration and worker == registration.waiting:
            self.update_waiting = event.data.release != self._release
            if not self.update_waiting:
                worker.postMessage("take over")
        self._tell()

    async def _ask_host(self) -> None:
        """With no worker in between, it is the host that serves the site."""
        response = await js.fetch("static/release.json", to_object({"cache": "no-cache"}))
        if response.ok:
            self.outdated = self.update_waiting = (await response.json()).id != self._release
            self._tell()

    def _facts(self) -> tuple[object, ...]:
        return self.state, self.update_waiting, self.outdated

    def _tell(self) -> None:
        if self._facts() != self._told:
            self._told = self._facts()
            self._on_change()
