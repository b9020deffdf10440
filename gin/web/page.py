"""Connects the page to the session: clicks in, a redrawn table out."""

import asyncio
import os
import time
from collections.abc import Callable
from typing import Any

import js

from gin.app.screen import describe
from gin.app.session import Session
from gin.engine.cards import parse_card
from gin.engine.moves import DRAW, PASS, TAKE
from gin.saves.store import Store
from gin.text.catalogue import Catalogue
from gin.web.dialogs.frame import Dialog, Frame
from gin.web.dialogs.help import HelpDialog
from gin.web.dialogs.layouts import LayoutsDialog
from gin.web.dialogs.new_game import NewGameDialog
from gin.web.dialogs.sheet import SheetDialog
from gin.web.dialogs.statistics import StatisticsDialog
from gin.web.dom import Element, document, el, find, listen
from gin.web.slices import in_slices
from gin.web.storage import LocalStorage
from gin.web.table import TableView, translate_page

_PAUSE = 0.5  # Seconds before each of the computer's moves, so that the eye can follow.

_DIALOGS: dict[str, type[Dialog]] = {
    "help": HelpDialog,
    "layouts": LayoutsDialog,
    "setup": NewGameDialog,
    "sheet": SheetDialog,
    "statistics": StatisticsDialog,
}


class Page:
    def __init__(self) -> None:
        self._session = session = Session(Store(LocalStorage()), os.urandom, time.time)
        # The loader has already chosen the language, for its own messages.
        self._words = Catalogue("fr" if document.documentElement.lang == "fr" else "en")
        self._table = TableView()
        self._frame = Frame()
        self._computer: asyncio.Task[None] | None = None
        self._told = 0  # How many of the store's problems the player has dismissed.
        self._actions: dict[str, Callable[[], None]] = {
            "draw": lambda: session.play(DRAW),
            "take": lambda: session.play(TAKE),
            "pass": lambda: session.play(PASS),
            "discard": lambda: session.play(session.discard_move),
            "knock": lambda: session.play(session.knock_move),
            "next-hand": session.next_hand,
            "new-game": self._new_game,
            "language": self._switch_language,
            "dismiss": self._dismiss,
            "close": self._frame.close,
        }
        listen(document, "click", self._on_click)
        listen(document, "input", self._on_input)
        translate_page(self._words)
        self._draw()

    def _on_click(self, event: Any) -> None:
        target: Element = event.target
        if source := target.closest("[data-action]"):
            self._act(source.getAttribute("data-action"), source)
        elif source := target.closest("[data-explains]"):  # A press on a disabled button.
            self._act(source.getAttribute("data-explains"), source)
        elif card := target.closest("#hand [data-card]"):
            self._session.select(parse_card(card.getAttribute("data-card")))
        elif target.closest("main"):
            self._session.select(None)
        else:
            return
        self._draw()

    def _on_input(self, event: Any) -> None:
        if self._frame.dialog and self._frame.dialog.on_change(event.target, self._words):
            self._frame.draw(self._words)

    def _act(self, action: str, source: Element) -> None:
        if action in self._actions:
            self._actions[action]()
        elif action in _DIALOGS:
            self._frame.open(_DIALOGS[action](self._session), self._words)
        elif self._frame.dialog and self._frame.dialog.on_action(action, source):
            self._frame.close()
        else:
            self._frame.draw(self._words)

    def _new_game(self) -> None:
        if self._session.game.over:
            self._session.new_game()
        else:
            self._frame.open(NewGameDialog(self._session), self._words)

    def _switch_language(self) -> None:
        self._words = Catalogue("en" if self._words.language == "fr" else "fr")
        self._session.set_language(self._words.language)
        address = js.URL.new(js.location.href)
        address.searchParams.delete("lang")  # Or a reload would undo the choice.
        js.history.replaceState(None, "", address)
        translate_page(self._words)
        self._frame.draw(self._words)

    def _dismiss(self) -> None:
        self._told = len(self._session.store.problems)

    def _draw(self) -> None:
        self._table.draw(describe(self._session), self._words)
        problems = self._session.store.problems[self._told :]
        find("#notice").hidden = not problems
        find("#notice-text").replaceChildren(
            *(el("p", self._words(f"problem.{p}")) for p in problems)
        )
        if self._session.computer_to_move and self._computer is None:
            self._computer = asyncio.create_task(self._move_computer())

    async def _move_computer(self) -> None:
        still = js.matchMedia("(prefers-reduced-motion: reduce)").matches
        await asyncio.sleep(0 if still else _PAUSE)
        if self._session.computer_to_move:  # A new game may have begun meanwhile.
            await in_slices(self._session.move_computer())
        self._computer = None
        self._draw()
