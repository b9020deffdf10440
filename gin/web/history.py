"""Gives each place that is open in the app an entry in the browser's history."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from gin.app.intents import Follow, Intent, Return
from gin.app.screen import HistoryEntry
from gin.web.dom import has_been_touched
from gin.web.guard import Guard

_MARK = "gin-rummy:"
_FOLDED = " "  # After the mark: this entry is our only one.


def _stored_addresses() -> tuple[str, ...] | None:
    """Each entry holds all the open places up to itself, which is all that a reload has."""
    state = js.history.state
    ours = isinstance(state, str) and state.startswith(_MARK)
    return tuple(json.loads(state.removeprefix(_MARK))) if ours else None


def _stored_depth(addresses: tuple[str, ...]) -> int:
    return 1 if js.history.state.startswith(_MARK + _FOLDED) else len(addresses)


def _write(write: Any, entries: tuple[HistoryEntry, ...], address: Any, note: str = "") -> None:
    address.hash = entries[-1].fragment
    write(_MARK + note + json.dumps([entry.address for entry in entries]), "", address)


def asked_game() -> str:
    return str(js.URL.new(js.location.href).searchParams.get("game") or "")


class History:
    def __init__(self, guard: Guard, send: Callable[[Intent | None], None]) -> None:
        self._send = send
        self._shown: tuple[HistoryEntry, ...] = ()
        self._language = self._href = ""
        self._depth = 1  # How many of our entries there are, up to the current one.
        self._places: list[str] = []  # What each of them names.
        self._going_back = False
        self._is_folded = False
        guard.listen(js.window, "popstate", lambda _: self._on_move())
        for gesture in ("pointerup", "keydown"):
            guard.listen(js.window, gesture, lambda _: self._unfold())

    def arrival(self) -> Intent:
        """Where the page was opened, or was when it was reloaded."""
        addresses = _stored_addresses()
        if addresses is None:
            return Follow(js.location.hash[1:])
        if js.history.length >= len(addresses):  # A restored tab may have lost those before it.
            self._depth = _stored_depth(addresses)
        return Return(addresses)

    def show(self, entries: tuple[HistoryEntry, ...], language: str) -> None:
        if self._going_back or (entries, language) == (self._shown, self._language):
            return
        places = [entry.address.partition("?")[0] for entry in entries]
        # An entry behind that now names another place must be written again, from there on.
        pairs = zip(places, self._places[: self._depth - 1], strict=False)
        last = next((n for n, (now, was) in enumerate(pairs, 1) if now != was), len(entries))
        if last < self._depth:  # The rest is done when the browser has got there.
            self._going_back = True
            js.history.go(last - self._depth)
            self._depth = last
            return
        address = js.URL.new(js.location.href)
        if not str(address.searchParams.get("lang") or language).lower().startswith(language):
            address.searchParams.delete("lang")  # Or a reload would undo the player's choice.
        if address.searchParams.has("game"):  # For the same reason.
            address.searchParams.set("game", entries[0].game)
        # Back skips entries that were made before any gesture, and would leave the site. So until
        # the first, one entry stands for all the open places.
        self._is_folded = self._depth == 1 < len(entries) and not has_been_touched()
        with suppress(JsException):  # Safari refuses over a hundred writes in a few seconds.
            if self._is_folded:
                _write(js.history.replaceState, entries, address, _FOLDED)
            for depth in () if self._is_folded else range(self._depth, len(entries) + 1):
                write = js.history.pushState if depth > self._depth else js.history.replaceState
                _write(write, entries[:depth], address)
                self._depth = depth
            self._shown, self._language, self._href = entries, language, js.location.href
            self._places = places

    def _unfold(self) -> None:
        if self._is_folded:
            entries, self._shown = self._shown, ()
            self.show(entries, self._language)

    def _on_move(self) -> None:
        shown, self._shown, stored = self._shown, (), _stored_addresses()
        intent: Intent | None = None
        if self._going_back:
            self._going_back = False
        elif stored is None:  # A link was followed, or typed. The same one replaces its entry.
            if js.location.href != self._href:
                self._depth += 1
                intent = Follow(js.location.hash[1:])
        else:
            # An entry behind is as it was left, and its place may have moved on since.
            behind = tuple(entry.address for entry in shown[: len(stored)])
            is_behind = _stored_depth(stored) == len(stored) < len(shown)
            intent = Return(behind if is_behind else stored)
            self._depth = _stored_depth(stored)
        self._send(intent)
