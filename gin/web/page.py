"""Connects the page to the app: gestures become intents, and each new screen is drawn."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from gin.app.application import App
from gin.app.intents import CheckSaves, Export, Follow, Intent, Resume, Return, Select
from gin.app.navigation.first_visit import needs_the_rest
from gin.app.screen import Display, Notice, Screen
from gin.text.catalogue import Catalogue, catalogue
from gin.text.messages import Message
from gin.web import archive
from gin.web.announcer import announce, forget_announcements
from gin.web.block_view import blank_view
from gin.web.controls import Controls
from gin.web.device import Browser
from gin.web.dialog import DialogView
from gin.web.dom import document, find, find_all, set_attributes
from gin.web.focus import TableFocus
from gin.web.guard import Guard
from gin.web.history import History, asked_game
from gin.web.motion import Motion
from gin.web.sound import Sound
from gin.web.storage import LocalStorage
from gin.web.table import TableView, fit_hint
from gin.web.worker import Worker

_LOOKS = ("text_size", "theme", "felt", "card_back", "left_handed", "four_colours", "large_indices")
_LOOK_EVERY = 60_000  # Milliseconds.


def _translate(words: Catalogue) -> None:
    """The words of index.html, where `data-text` and `data-label` name a key."""

    def text(key: Any) -> str:
        return words.text(Message(key, None, {}))

    set_attributes(find("html"), lang=words.language)
    for element in find_all("[data-text]"):
        element.textContent = text(element.dataset.text)
    for element in find_all("[data-label]"):
        label = text(element.dataset.label)
        set_attributes(
            element, aria_label=label, title=label if element.closest("button") else None
        )
    for picker in find_all("select[name=language]"):
        picker.value = words.language


def _dress(settings: Display, is_change: bool) -> None:
    """The loader has done the same from what is saved, before Python ran."""
    root = find("html")
    set_attributes(root, **{f"data_{name}": getattr(settings, name) for name in _LOOKS})
    if is_change:
        colour = js.getComputedStyle(root).backgroundColor
        set_attributes(find("meta[name=theme-color]"), content=colour)


class Page:
    def __init__(self) -> None:
        self._guard = guard = Guard(self._stand_still)
        self._worker = Worker(guard, self._draw)
        self._dialog, self._history = DialogView(guard, self.send), History(guard, self.send)
        self._sound, self._notice_in_dialog = Sound(), False
        # The loader has already chosen the language, for its own messages.
        language, game = document.documentElement.lang, asked_game()
        self._browser = Browser(guard, self.send, self._draw)
        self._app = App(LocalStorage(), self._browser, language, game)
        self._begin_afresh()
        self._held: Intent | None = None  # The latest that waits for the rest of the archive.
        self._app.send(self._history.arrival())
        if find("#how-to-play").scrollTop:  # Someone is in the middle of reading it.
            self._app.send(Follow("help"))
        self._draw()
        guard.spawn(self._finish_loading())
        Controls(self, guard)
        # A page that the back button restores has missed its storage events.
        for event in ("storage", "pageshow", "focus"):
            guard.listen(js.window, event, lambda _: self.send(CheckSaves()))
        guard.listen(js.window, "beforeunload", self._on_leaving)
        guard.listen(js.window, "resize", lambda _: fit_hint())
        # The date may have changed.
        guard.listen(document, "visibilitychange", lambda _: self.send(None))
        js.setInterval(create_proxy(lambda: guard.call(self._draw)), _LOOK_EVERY)

    def send(self, intent: Intent | None) -> None:
        """With no intent, the screen is only drawn again."""
        if intent and not archive.is_whole():
            must_wait = needs_the_rest(intent)
            if not isinstance(intent, Select | CheckSaves):  # Neither is a change of mind.
                self._held = intent if must_wait else None
                archive.show_waiting(must_wait)
            if must_wait:
                return
        if self._guard.stopped:
            if not isinstance(intent, Resume | Export | Return):
                return
            if isinstance(intent, Resume):
                self._guard.resume()
                self._begin_afresh()
        if intent:
            self._app.send(intent)
        self._draw()

    async def _finish_loading(self) -> None:
        if not archive.is_whole():
            await archive.make_whole()
            archive.show_waiting(False)
            self.send(self._held)
        await self._browser.keep_offline()  # Not before, or it would fetch the same files.

    def _on_leaving(self, event: Any) -> None:
        if self._app.would_lose_work:
            event.preventDefault()  # The browser then asks.

    def _begin_afresh(self) -> None:
        """An error may have left anything half drawn."""
        self._motion = Motion(TableView())
        self._pause, self._notice = blank_view(find("#paused")), blank_view(find("#notice-actions"))
        self._last: Screen | None = None

    def _stand_still(self) -> None:
        self._worker.work_on([])
        self._dialog.close()

    def _draw(self) -> None:
        if self._guard.stopped:
            return
        last, focus = self._last, TableFocus()
        self.screen = self._last = screen = self._app.screen()
        table, settings = screen.table, screen.settings
        words = catalogue(screen.language, table.dialect)
        is_reworded = last is None or words is not self._words
        if is_reworded:
            self._words: Catalogue = words
            _translate(words)
        if last is None or last.settings != settings:
            _dress(settings, is_change=last is not None)
        if last is None or (last.table, last.language, last.paused) != (
            table,
            screen.language,
            screen.paused,
        ):
            self._motion.draw(table, settings.speed, words)
        else:
            self._motion.settle()
        if table.coach:
            fit_hint()
        if last is None or is_reworded or last.notice != screen.notice:
            self._draw_notice(screen.notice)
            if screen.notice and screen.notice.fleeting:
                self._guard.spawn(self._browser.forget_good_news())
        self._place_notice(bool(screen.dialog and screen.notice and screen.notice.pressing))
        if screen.dialog or (last and last.dialog) or (last and last.history != screen.history):
            dialect = (screen.dialog and screen.dialog.dialect) or table.dialect
            self._dialog.draw(
                screen.dialog, len(screen.history), catalogue(screen.language, dialect)
            )
        if screen.paused or (last and last.paused):
            self._draw_pause(screen, newly=not (last and last.paused))
        focus.restore(screen)
        self._history.show(screen.history, screen.language)
        self._sound_and_speech(last, screen)
        jobs = [job for job in self._app.jobs() if not job.idle or archive.is_whole()]
        self._worker.work_on(jobs, self._motion.busy_for)

    def _draw_notice(self, notice: Notice | None) -> None:
        find("#notice").hidden = notice is None
        set_attributes(find("body"), data_notice=notice is not None)
        find("#notice-text").textContent = self._words.text(notice.wording) if notice else ""
        self._notice.show(notice.buttons if notice else (), self._words)

    def _place_notice(self, in_dialog: bool) -> None:
        if in_dialog != self._notice_in_dialog:
            self._notice_in_dialog = in_dialog
            find("#dialog-body" if in_dialog else "#handover").before(find("#notice"))

    def _draw_pause(self, screen: Screen, newly: bool) -> None:
        self._pause.show(screen.paused, self._words)
        find("#paused").hidden = not screen.paused
        if screen.paused:
            set_attributes(find("body"), data_phase="paused")
            if newly:
                find("#paused .primary").focus()

    def _sound_and_speech(self, last: Screen | None, screen: Screen) -> None:
        now = screen.table.position
        if last and last.table.position != now:
            if last.table.position.viewer != now.viewer:
                forget_announcements()
            if screen.settings.sounds:
                self._sound.card(1.15 if screen.table.phase == "discard" else 0.85)
                if last.table.position.hand_id == now.hand_id:
                    self._sound.mark(screen.table.moments)
        announce(self._app.announcements(screen), self._words)
