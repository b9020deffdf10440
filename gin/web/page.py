"""Connects the page to the session: intents in, a redrawn table out."""

import asyncio
import os
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import js

from gin.ai.player import Thought
from gin.app.screen import describe
from gin.app.session import Session
from gin.app.status import READINGS, reading
from gin.engine.moves import DRAW, PASS, TAKE
from gin.saves.storage import Shelf
from gin.saves.store import Store
from gin.text.catalogue import Catalogue, say
from gin.web.announcer import Announcer
from gin.web.controls import Controls
from gin.web.dialogs.directory import dialog_for
from gin.web.dialogs.frame import Dialog, Frame, Sequel
from gin.web.dialogs.settings import SettingsDialog
from gin.web.dialogs.transfer import ImportDialog, export
from gin.web.dom import Element, document, find
from gin.web.guard import Guard
from gin.web.keyboard import Focus
from gin.web.motion import Motion
from gin.web.notices import Notices
from gin.web.offline import Offline
from gin.web.slices import in_slices
from gin.web.sound import Sound
from gin.web.storage import LocalStorage, ask_to_persist
from gin.web.table import TableView, translate_page

_GOOD_NEWS = 5  # Seconds for which "ready to play offline" stays up.


class Page:
    def __init__(self) -> None:
        # The loader has already chosen the language, for its own messages.
        self._words = Catalogue("fr" if document.documentElement.lang == "fr" else "en")
        self._shelf = Shelf(LocalStorage(), tab=os.urandom(8).hex())
        self._notices = Notices()
        self._announcer, self._sound = Announcer(), Sound()
        self._guard = guard = Guard(self._shelf, lambda: self._frame.close())
        self._frame: Frame = Frame(guard.spawn)
        self._offline = Offline(lambda: guard.spawn(self._tell_of_offline()))
        self._asked_to_persist = False
        self._actions: dict[str, Callable[[], object]] = {
            "draw": lambda: self.session.play(DRAW),
            "take": lambda: self.session.play(TAKE),
            "pass": lambda: self.session.play(PASS),
            "discard": lambda: self.session.play(self.session.discard_move),
            "knock": lambda: self.session.play(self.session.knock_move),
            "undo": lambda: self.session.undo(),
            "next-hand": lambda: self.session.next_hand(),
            "next": self._next,
            "new-game": self._new_game,
            "next-sort": self._next_sort,
            "no-tips": lambda: self.session.dismiss_tip(),
            "leave": self._leave_practice,
            "settings": lambda: self._open(SettingsDialog(self.session, self._offline)),
            "export": lambda: export(self.session.real),
            "import": find("#import-file").click,
            "update": lambda: js.location.reload(),  # The loader lets a waiting version in.
            "language": self._switch_language,
            "dismiss": self._notices.dismiss,
            "close": self._frame.close,
            "resume": self._resume,
            "restart": self._restart,
            "nothing": lambda: None,
            **{f"say-{topic}": partial(self._read_out, topic) for topic in READINGS},
        }
        translate_page(self._words)
        self._resume()
        self._follow_link()
        self._draw()
        self._controls = Controls(self, guard)
        guard.listen(find("#dialog"), "input", self._on_input)
        guard.listen(find("#dialog"), "close", lambda _: self._draw())
        guard.listen(find("#import-file"), "change", lambda _: self._import())
        guard.listen(js.window, "hashchange", lambda _: self.attempt(self._follow_link))
        guard.spawn(self._offline.register())

    def attempt(self, intent: Callable[[], object]) -> None:
        intent()
        self._draw()

    def act(self, action: str, source: Element) -> None:
        if action in self._actions:
            self._actions[action]()
        elif dialog := dialog_for(action, self.session):
            self._open(dialog)
        elif self._frame.dialog:
            language = self.session.settings.language
            self._follow(self._frame.dialog.on_action(action, source))
            if self.session.settings.language != language:  # An import brought another.
                self._use_saved_language()
        self._draw()

    def _follow(self, sequel: Sequel) -> None:
        if isinstance(sequel, Dialog):
            self._open(sequel)
        elif sequel:
            if isinstance(sequel, Session) and self._frame.dialog:
                self._left_open.append(self._frame.dialog)
                self.session = sequel
            self._frame.close()
        else:
            self._frame.draw(self._words)
            self._frame.speak()

    def _follow_link(self) -> None:
        if js.location.hash and not self._guard.stopped:
            from gin.web.dialogs.link import open_link

            self._frame.close()
            self._left_open.clear()
            self.session, dialog = open_link(js.location.hash[1:], self.session.real)
            if dialog:
                self._open(dialog)
            if not self.session.mode:
                self._leave_practice()

    def _leave_practice(self) -> None:
        if self._left_open:
            review = self._left_open.pop()
            self.session = review.session
            self._open(review)
            return
        self.session = self.session.real
        js.history.replaceState(None, "", js.location.href.split("#")[0])

    def _resume(self) -> None:
        """Begins again from what is saved."""
        self.session = Session(Store(self._shelf), os.urandom, time.time)
        self._left_open: list[Dialog] = []  # The reviews that practice will go back to.
        self._motion = Motion(TableView())
        self._computer_is_moving = False
        self._heard = self.session.game
        self._guard.resume()

    def _restart(self) -> None:
        self._resume()
        self.session.new_game()

    def _open(self, dialog: Dialog) -> None:
        self._frame.open(dialog, self._words)

    def _on_input(self, event: Any) -> None:
        if self._frame.dialog and self._frame.dialog.on_change(event.target, self._words):
            self._frame.draw(self._words)
        self._draw()

    def _next(self) -> None:
        if self.session.mode and self.session.game.hand.over:
            self._leave_practice()
        elif self.session.game.over:
            self.session.new_game()
        else:
            self.session.next_hand()

    def _new_game(self) -> None:
        if self.session.game.over:
            self.session.new_game()
        else:
            self.act("setup", find("#setup"))

    def _next_sort(self) -> None:
        self.session.next_sort()
        self._announcer.say([say(f"sort.{self.session.settings.sort}")], self._words)

    def _read_out(self, topic: str) -> None:
        self._announcer.say(reading(topic, self.session.game), self._words)

    def _switch_language(self) -> None:
        self.session.set_language("en" if self._words.language == "fr" else "fr")
        self._use_saved_language()

    def _use_saved_language(self) -> None:
        self._words = Catalogue(self.session.settings.language or self._words.language)
        address = js.URL.new(js.location.href)
        address.searchParams.delete("lang")  # Or a reload would undo the choice.
        js.history.replaceState(None, "", address)
        translate_page(self._words)
        self._frame.draw(self._words)

    def _import(self) -> None:
        picker: Any = find("#import-file")
        if file := picker.files.item(0):
            self._open(ImportDialog(self.session.real, file))
        picker.value = ""  # So that choosing the same file again is noticed.

    async def _tell_of_offline(self) -> None:
        self._draw()
        if self._offline.just_installed:
            await asyncio.sleep(_GOOD_NEWS)
            self._offline.just_installed = False
            self._draw()

    def _draw(self) -> None:
        if self._guard.stopped:
            return
        session, focus, words = self.session, Focus(), self._words
        screen = describe(session)
        self._motion.draw(screen, words)
        self._notices.draw(session.real, self._offline, words)
        focus.restore(screen)
        if not self._frame.dialog:  # A dialog silences the rest of the page, so the news waits.
            self._announcer.follow(session, screen, words)
        if session.settings.sounds and session.game is not self._heard:
            self._sound.play(1.15 if screen.table.phase == "discard" else 0.85)
        self._heard = session.game
        if session.game.hand.over and not self._asked_to_persist:
            self._asked_to_persist = True
            self._guard.spawn(ask_to_persist())
        if judging := session.judging():
            self._guard.spawn(self._think(judging), until_stopped=True)
        if session.computer_to_move and not self._computer_is_moving:
            self._computer_is_moving = True
            self._guard.spawn(self._move_computer(), until_stopped=True)

    async def _think(self, thought: Thought[None]) -> None:
        await in_slices(thought)
        self._draw()

    async def _move_computer(self) -> None:
        await asyncio.sleep(self._motion.busy_for)
        if self.session.computer_to_move:  # An undo or a new game may have come meanwhile.
            await in_slices(self.session.move_computer())
            await asyncio.sleep(0)  # Saving a move and drawing it need not share a frame.
        self._computer_is_moving = False
        self._draw()
