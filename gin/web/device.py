"""The browser, as the app's device: files, sharing, persistence and offline play."""

import asyncio
import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from gin.app.device import DeviceState, safari_kind
from gin.app.intents import ImportFile, Intent, LinkCopied
from gin.saves.documents import LARGEST_FILE
from gin.web.dom import el, find, to_object
from gin.web.guard import Guard
from gin.web.offline import Offline

_GOOD_NEWS = 5  # Seconds for which "ready to play offline" stays up.
_WIDE = (
    "(min-width: 1000px) and (min-height: 521px) and (min-aspect-ratio: 5 / 4)"  # As in table.css.
)


class Browser:
    def __init__(
        self, guard: Guard, send: Callable[[Intent], None], on_change: Callable[[], None]
    ) -> None:
        self._guard, self._send, self._on_change = guard, send, on_change
        self._offline = Offline(lambda: guard.call(on_change))
        self._persistent = False
        location = js.location
        self._address = (
            None if location.protocol == "file:" else location.origin + location.pathname
        )
        standalone = js.matchMedia("(display-mode: standalone)").matches
        standalone |= bool(getattr(js.navigator, "standalone", False))
        self._safari = safari_kind(js.navigator.userAgent, standalone)
        self._country = str(js.navigator.language).partition("-")[2].upper()
        self._wide = js.matchMedia(_WIDE)
        guard.listen(self._wide, "change", lambda _: on_change())
        guard.listen(find("#import-file"), "change", self._on_file)
        guard.spawn(self._learn_persistence(ask=False))

    @property
    def state(self) -> DeviceState:
        offline = self._offline
        return DeviceState(
            self._address,
            offline.state,
            offline.just_installed,
            offline.update_waiting,
            offline.outdated,
            self._persistent,
            self._safari,
            self._country,
            bool(self._wide.matches),
        )

    def random_bytes(self, count: int) -> bytes:
        return os.urandom(count)

    def now(self) -> int:
        return int(time.time())

    def save_file(self, name: str, text: str) -> None:
        file = js.Blob.new(to_js([text]), to_object({"type": "application/json"}))
        address = js.URL.createObjectURL(file)
        el("a", href=address, download=name).click()
        js.setTimeout(js.URL.revokeObjectURL, 60_000, address)  # Once the download has begun.

    def choose_file(self) -> None:
        find("#import-file").click()

    def copy(self, text: str) -> None:
        try:  # Asked at once, since Safari allows it only while a press is being handled.
            copying = js.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):  # There is no clipboard on plain HTTP.
            copying = None
        self._guard.spawn(self._report_copy(copying))

    def share(self, text: str, link: str) -> None:
        both = f"{text}\n{link}".strip()
        if hasattr(js.navigator, "share"):
            parts = {"text": text, "url": link} if link else {"text": text}
            self._guard.spawn(self._await_share(js.navigator.share(to_object(parts)), both))
        else:
            self.copy(both)

    def ask_to_persist(self) -> None:
        self._guard.spawn(self._learn_persistence(ask=True))

    async def keep_offline(self) -> None:
        await self._offline.register()

    def check_offline(self) -> None:
        self._guard.spawn(self._offline.check())

    def reload(self) -> None:
        js.location.reload()  # The loader lets a waiting release in.

    def _on_file(self, event: Any) -> None:
        if event.target.files.length:  # An empty file is falsy, so it is not what is asked.
            self._guard.spawn(self._read(event.target.files.item(0)))
        event.target.value = ""  # So that choosing the same file again is noticed.

    async def _read(self, file: Any) -> None:
        data = None
        with suppress(JsException):  # One byte past the limit is enough to be refused.
            data = (await file.slice(0, LARGEST_FILE + 1).arrayBuffer()).to_bytes()
        self._send(ImportFile(data))

    async def _report_copy(self, copying: Any) -> None:
        copied = False
        with suppress(JsException):
            if copying is not None:
                await copying
                copied = True
        self._send(LinkCopied(copied))

    async def _await_share(self, sharing: Any, text: str) -> None:
        try:
            await sharing
        except JsException as error:
            if error.name != "AbortError":  # Which is the player closing the sheet.
                self.copy(text)

    async def _learn_persistence(self, ask: bool) -> None:
        """Persistent storage is not cleared when the browser runs short of room."""
        granted = False
        with suppress(JsException, AttributeError):  # Absent on plain HTTP, and in some browsers.
            storage = js.navigator.storage
            granted = await storage.persisted() or (ask and bool(await storage.persist()))
        if granted and not self._persistent:
            self._persistent = True
            self._on_change()

    async def forget_good_news(self) -> None:
        """Called once it is shown, since another notice may keep it waiting."""
        await asyncio.sleep(_GOOD_NEWS)
        self._offline.just_installed = False
        self._on_change()
