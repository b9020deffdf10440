"""Turns clicks, drags and keys into named intents."""

from collections.abc import Callable
from math import hypot
from typing import Any, Protocol

from gin.app.session import Session
from gin.engine.cards import parse_card
from gin.web.dom import Element, document, find, find_all
from gin.web.dragging import Dragging, Drop
from gin.web.guard import Guard
from gin.web.keyboard import shortcut, step_along_hand

_DOUBLE_TAP_MS, _DOUBLE_TAP_PIXELS = 400, 30


class Host(Protocol):
    session: Session

    def act(self, action: str, source: Element) -> None: ...
    def attempt(self, intent: Callable[[], object]) -> None: ...


class Controls:
    def __init__(self, host: Host, guard: Guard) -> None:
        self._host, self._guard = host, guard
        self._dragging = Dragging(guard, self._on_drop)
        self._last_move = (0.0, 0.0, -1e9)  # Where and when a tap last changed the game.
        guard.listen(document, "click", self._on_click)
        guard.listen(document, "keydown", self._on_key)

    def _is_stray(self, event: Any) -> bool:
        """The second half of a double tap, which would land on whatever came up under it."""
        x, y, time = self._last_move
        near = hypot(event.clientX - x, event.clientY - y) < _DOUBLE_TAP_PIXELS
        return bool(near and event.timeStamp - time < _DOUBLE_TAP_MS)

    def _on_click(self, event: Any) -> None:
        host, target = self._host, event.target
        if self._guard.stopped and not target.closest(".interruption [data-action]"):
            return
        # A click that a key or a screen reader made has no `detail`.
        if event.detail and (self._dragging.moved or self._is_stray(event)):
            return
        session, before = host.session, host.session.game
        if target.closest("#upcard") and session.selected is not None:
            host.act("discard", target)
        elif source := target.closest("[data-action]"):
            host.act(source.dataset.action, source)
        elif source := target.closest("[data-explains]"):  # A press on a disabled button.
            host.act(source.dataset.explains, source)
        elif card := target.closest("#hand [data-card]"):
            host.attempt(lambda: session.select(parse_card(card.dataset.card)))
        elif target.closest("main"):
            host.attempt(lambda: session.select(None))
        if host.session.game is not before:
            self._last_move = event.clientX, event.clientY, event.timeStamp

    def _on_drop(self, drop: Drop) -> None:
        host, session = self._host, self._host.session
        if self._guard.stopped:
            return
        if drop.action == "throw":
            host.attempt(lambda: session.throw(parse_card(drop.card)))
        elif drop.action == "place":
            host.attempt(lambda: session.place(parse_card(drop.card), drop.place))
        else:
            host.act(drop.action, find("main"))

    def _on_key(self, event: Any) -> None:
        host, session = self._host, self._host.session
        if event.repeat and event.key == "Enter":  # Held down, it would press the next button too.
            event.preventDefault()
        if find("#dialog").open and not event.target.closest("input, select"):
            for keyed in find_all("#dialog [data-key]"):
                if keyed.dataset.key == event.key:
                    keyed.click()
        if self._guard.stopped or find("#dialog").open:
            return
        if event.key == "Escape":
            host.attempt(lambda: session.select(None))
        elif session.settings.shortcuts and (action := shortcut(event)):
            event.preventDefault()
            host.act(action, event.target)
        elif not session.game.hand.over and (step := step_along_hand(event)):
            event.preventDefault()
            here, there, index = step
            if event.shiftKey:
                here.focus()
                host.attempt(lambda: session.place(parse_card(here.dataset.card), index))
            else:
                there.focus()
                card = parse_card(there.dataset.card) if session.must_discard else None
                host.attempt(lambda: session.select(card))
