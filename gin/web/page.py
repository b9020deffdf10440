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
from gin.saves.storage import Shelf
from gin.saves.store import Store
from gin.text.catalogue import Catalogue
from gin.web.dialogs.frame import Dialog, Frame
from gin.web.dialogs.help import HelpDialog
from gin.web.dialogs.layouts import LayoutsDialog
from gin.web.dialogs.new_game import NewGameDialog
from gin.web.dialogs.settings import SettingsDialog
from gin.web.dialogs.sheet import SheetDialog
from gin.web.dialogs.statistics import StatisticsDialog
from gin.web.dialogs.transfer import ImportDialog, export
from gin.web.dom import Element, document, find
from gin.web.guard import Guard
from gin.web.notices import Notices
from gin.web.offline import Offline
from gin.web.slices import in_slices
from gin.web.storage import LocalStorage, ask_to_persist
from gin.web.table import TableView, translate_page

_PAUSE = 0.5  # Seconds before each of the computer's moves, so that the eye can follow.
_GOOD_NEWS = 5  # Seconds for which "ready to play offline" stays up.

_DIALOGS: dict[str, type[Dialog]] = {
    "help": HelpDialog,
    "layouts": LayoutsDialog,
    "setup": NewGameDialog,
    "sheet": SheetDialog,
    "statistics": StatisticsDialog,
}


class Page:
    def __init__(self) -> None:
        # The loader has already chosen the language, for its own messages.
        self._words = Catalogue("fr" if document.documentElement.lang == "fr" else "en")
        self._shelf = Shelf(LocalStorage(), tab=os.urandom(8).hex())
        self._frame, self._notices = Frame(), Notices()
        self._guard = guard = Guard(self._shelf, self._frame.close)
        self._offline = Offline(lambda: guard.spawn(self._tell_of_offline()))
        self._asked_to_persist = False
        self._actions: dict[str, Callable[[], object]] = {
            "draw": lambda: self._session.play(DRAW),
            "take": lambda: self._session.play(TAKE),
            "pass": lambda: self._session.play(PASS),
            "discard": lambda: self._session.play(self._session.discard_move),
            "knock": lambda: self._session.play(self._session.knock_move),
            "next-hand": lambda: self._session.next_hand(),
            "new-game": self._new_game,
            "settings": lambda: self._open(SettingsDialog(self._session, self._offline)),
            "export": lambda: export(self._session),
            "import": find("#import-file").click,
            "update": lambda: js.location.reload(),  # The loader lets a waiting version in.
            "language": self._switch_language,
            "dismiss": self._notices.dismiss,
            "close": self._frame.close,
            "resume": self._resume,
            "restart": self._restart,
        }
        translate_page(self._words)
        self._resume()
        self._draw()
        guard.listen(document, "click", self._on_click)
        guard.listen(find("#dialog"), "input", self._on_input)
        guard.listen(find("#import-file"), "change", lambda _: guard.spawn(self._import()))
        guard.spawn(self._offline.register())

    def _resume(self) -> None:
        """Begins again from what is saved."""
        self._session = Session(Store(self._shelf), os.urandom, time.time)
        self._table = TableView()
        self._computer_is_moving = False
        self._guard.resume()

    def _restart(self) -> None:
        self._resume()
        self._session.new_game()

    def _open(self, dialog: Dialog) -> None:
        self._frame.open(dialog, self._words)

    def _on_click(self, event: Any) -> None:
        target: Element = event.target
        if self._guard.stopped and not target.closest(".interruption [data-action]"):
            return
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
            self._open(_DIALOGS[action](self._session))
        elif self._frame.dialog and self._frame.dialog.on_action(action, source):
            self._frame.close()
        else:
            self._frame.draw(self._words)

    def _new_game(self) -> None:
        if self._session.game.over:
            self._session.new_game()
        else:
            self._open(NewGameDialog(self._session))

    def _switch_language(self) -> None:
        self._words = Catalogue("en" if self._words.language == "fr" else "fr")
        self._session.set_language(self._words.language)
        address = js.URL.new(js.location.href)
        address.searchParams.delete("lang")  # Or a reload would undo the choice.
        js.history.replaceState(None, "", address)
        translate_page(self._words)
        self._frame.draw(self._words)

    async def _import(self) -> None:
        picker: Any = find("#import-file")
        file, dialog = picker.files.item(0), ImportDialog(self._session)
        picker.value = ""  # So that choosing the same file again is noticed.
        if file:
            self._open(dialog)
            await dialog.read(file)
            self._frame.draw(self._words)

    async def _tell_of_offline(self) -> None:
        self._draw()
        if self._offline.just_installed:
            await asyncio.sleep(_GOOD_NEWS)
            self._offline.just_installed = False
            self._draw()

    def _draw(self) -> None:
        if self._guard.stopped:
            return
        session = self._session
        self._table.draw(describe(session), self._words)
        self._notices.draw(session, self._offline, self._words)
        if session.game.hand.over and not self._asked_to_persist:
            self._asked_to_persist = True
            self._guard.spawn(ask_to_persist())
        if session.computer_to_move and not self._computer_is_moving:
            self._computer_is_moving = True
            self._guard.spawn(self._move_computer(), until_stopped=True)

    async def _move_computer(self) -> None:
        still = js.matchMedia("(prefers-reduced-motion: reduce)").matches
        await asyncio.sleep(0 if still else _PAUSE)
        if self._session.computer_to_move:  # A new game may have begun meanwhile.
            await in_slices(self._session.move_computer())
        self._computer_is_moving = False
        self._draw()
