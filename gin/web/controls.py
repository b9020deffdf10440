"""Turns clicks, drags, typing and keys into intents."""

from dataclasses import replace
from typing import Any, Protocol

from gin.app import intents
from gin.app.blocks import Button, intent_of, walk
from gin.app.intents import Intent
from gin.app.screen import Screen
from gin.app.table.shortcuts import SHORTCUTS
from gin.core.cards import Card
from gin.core.moves import DRAW, PASS, TAKE
from gin.games.registry import kind_named
from gin.web.dom import document, find, find_all
from gin.web.dragging import Dragging
from gin.web.guard import Guard
from gin.web.taps import Shield, tapped_by

_STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "Home": -99, "End": 99}

# The buttons that index.html holds, by their `data-action`. Any other is a block, with an intent.
_ACTIONS: dict[str, Intent] = {
    "draw": intents.PlayMove(DRAW),
    "take": intents.PlayMove(TAKE),
    "pass": intents.PlayMove(PASS),
    "discard": intents.Discard(),
    "knock": intents.Knock(),
    "undo": intents.Undo(),
    "new-game": intents.NewGame(),
    "close-tip": intents.CloseTip(),
    "close": intents.Back(),
    "leave": intents.Back(),
    "export": intents.Export(),
    "resume": intents.Resume(),
    "restart": intents.Resume(abandon=True),
    "setup": intents.Open("new-game"),
    "hint": intents.AskHint(),
    **{name: intents.Open(name) for name in ("layouts", "log", "menu", "rival", "sheet", "sort")},
}


class Host(Protocol):
    screen: Screen

    def send(self, intent: Intent | None) -> None: ...


class Controls:
    def __init__(self, host: Host, guard: Guard) -> None:
        self._host, self._guard = host, guard
        self._dragging = Dragging(guard, host.send, self._tap, self._card_of)
        self._shield = Shield()
        guard.listen(document, "click", self._on_click)
        guard.listen(document, "input", self._on_input)
        guard.listen(document, "keydown", self._on_key)

    def _card_of(self, element: Any) -> Card:
        return kind_named(self._host.screen.table.dialect.game).pack.parse_card(
            element.dataset.card
        )

    def _on_click(self, event: Any) -> None:
        # A click that a key or a screen reader made has no `detail`.
        if not event.detail:
            self._press(event.target)
        elif not (self._dragging.moved or self._shield.stops(event)):
            self._tap(event.target, event)

    def _press(self, target: Any) -> Intent | None:
        if intent := self._meaning(target):
            self._host.send(intent)
        return intent

    def _tap(self, target: Any, event: Any) -> None:
        tapped = tapped_by(target)
        selects = isinstance(self._press(target), intents.Select)
        self._shield.cover(tapped, event.clientX, event.clientY, may_repeat=selects)

    def _meaning(self, target: Any) -> Intent | None:
        screen = self._host.screen
        selected = screen.table.mine.selected
        if target.closest("#upcard"):
            return _ACTIONS["take" if selected is None else "discard"]
        if target.closest("#stock"):
            return _ACTIONS["draw"]
        if button := target.closest("[data-action]"):
            name = button.dataset.action
            return intent_of(screen.blocks, name, button.value) or _ACTIONS.get(name)
        if wrapper := target.closest("[data-explains]"):  # A press on a disabled button.
            return _ACTIONS[wrapper.dataset.explains]
        if card := target.closest("#hand [data-card]"):
            again = screen.settings.tap_discards and self._card_of(card) == selected
            return intents.Discard() if again else intents.Select(self._card_of(card))
        return (
            intents.Select(None) if target.closest("main") and not target.closest("#hint") else None
        )

    def _on_input(self, event: Any) -> None:
        field = event.target
        if field.name == "language":
            self._host.send(intents.SetLanguage(field.value))
        elif field.name:
            self._host.send(intent_of(self._host.screen.blocks, field.name, field.value))

    def _on_key(self, event: Any) -> None:
        screen, key = self._host.screen, getattr(event, "key", "")  # Autofill sends none.
        if event.repeat and key == "Enter":  # Held down, it would press the next button too.
            event.preventDefault()
        if self._guard.stopped or screen.paused or event.ctrlKey or event.altKey or event.metaKey:
            return
        if screen.dialog:
            intent = self._key_in_dialog(event, key)
        elif event.target.closest("input, select"):
            confirms = key == "Enter" and event.target.closest("#handover")
            intent = intents.GoOn() if confirms and not event.isComposing else None
        else:
            intent = self._key_on_table(event, key)
        if intent:
            event.preventDefault()
            self._host.send(intent)

    def _key_in_dialog(self, event: Any, key: str) -> Intent | None:
        screen = self._host.screen
        assert screen.dialog
        if key == "Enter" and not event.isComposing and not event.repeat:
            has_own_use = event.target.closest("button, select, summary, header")
            return None if has_own_use else screen.dialog.on_enter
        if event.target.closest("input:not([type=checkbox]), select"):
            return None
        keyed = (b for b in walk(screen.dialog.footer) if isinstance(b, Button) and b.key == key)
        return next((button.intent for button in keyed), None)

    def _key_on_table(self, event: Any, key: str) -> Intent | None:
        screen, focused = self._host.screen, event.target.closest("#hand [data-card]")
        card = self._card_of(focused) if focused else None
        if key == "Escape":
            return intents.Select(None)
        if key in _STEPS and screen.table.mine.spots and not screen.table.result:
            return self._step_along_hand(event, focused)
        intent = (
            SHORTCUTS.get(key.lower()) if screen.settings.shortcuts and not event.repeat else None
        )
        if isinstance(intent, intents.Discard | intents.Knock):
            return replace(intent, focused=card)
        return intent

    def _step_along_hand(self, event: Any, focused: Any) -> Intent:
        cards = find_all("#hand button")
        here = cards.index(focused or find('#hand [tabindex="0"]'))
        there = max(0, min(here + _STEPS[event.key], len(cards) - 1)) if focused else here
        target = cards[here if event.shiftKey else there]
        target.focus()
        card = self._card_of(target)
        if event.shiftKey:
            return intents.MoveCard(card, there)
        return intents.Select(card if self._host.screen.table.phase == "discard" else None)
