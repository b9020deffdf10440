"""The dialog element, and what every dialog has in common."""

from asyncio import Future, sleep
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, ClassVar, TypeAlias

import js

from gin.app.session import Session
from gin.text.catalogue import Catalogue
from gin.web.dom import Child, Element, document, el, find, listen, set_attributes, to_object

Redraw: TypeAlias = Callable[[], Awaitable[None]]


class Dialog:
    name: ClassVar[str]
    title: ClassVar[str]  # A catalogue key.

    def __init__(self, session: Session) -> None:
        self.session = session

    def body(self, words: Catalogue) -> Sequence[Child]:
        raise NotImplementedError

    def footer(self, words: Catalogue) -> Sequence[Child]:
        return []

    def on_change(self, field: Element, words: Catalogue) -> bool:
        """Takes a form field's new value. True asks for the dialog to be drawn again."""
        return False

    def on_action(self, action: str, source: Element) -> "Sequel":
        """Takes a press on one of this dialog's own buttons."""
        return False

    def spoken(self) -> str:
        """What a screen reader should hear after a press, when the focus does not tell it."""
        return ""

    async def run(self, redraw: Redraw) -> None:
        """Work that goes on for as long as the dialog is open."""


# True closes the dialog and False redraws it. A dialog replaces it; a session takes the table.
Sequel: TypeAlias = bool | Dialog | Session


class Frame:
    def __init__(self, spawn: Callable[[Coroutine[Any, Any, None]], Future[None]]) -> None:
        self._element, self._spawn = find("#dialog"), spawn
        self._work: Future[None] | None = None
        self._words = Catalogue("en")
        self.dialog: Dialog | None = None
        listen(self._element, "close", lambda _: self._empty())

    def open(self, dialog: Dialog, words: Catalogue) -> None:
        self._stop_work()
        self.dialog = dialog
        self.draw(words)
        if self._element.open:  # The button that led here has gone.
            find("#dialog-body").focus()
        else:
            self._element.showModal()
        find("#dialog-body").scrollTop = 0
        self._work = self._spawn(dialog.run(self._redraw))

    def close(self) -> None:
        self._element.close()
        self._empty()

    def draw(self, words: Catalogue) -> None:
        if self.dialog is None:
            return
        self._words, focused, body = words, document.activeElement, find("#dialog-body")
        scrolled = body.scrollTop
        set_attributes(self._element, data_dialog=self.dialog.name)
        find("#dialog-title").textContent = words(self.dialog.title)
        body.replaceChildren(*self.dialog.body(words))
        find("#dialog-footer").replaceChildren(*self.dialog.footer(words))
        if not focused.isConnected:
            again = focused.id and document.getElementById(focused.id)
            target: Any = again if again and not again.matches(":disabled") else body
            target.focus(to_object({"preventScroll": True}))
        body.scrollTop = scrolled

    async def _redraw(self) -> None:
        """For a dialog's own work. It waits, rather than take a control from under a finger."""
        while (
            document.querySelector("#dialog :is(button:active, summary:active)") or _list_is_open()
        ):
            await sleep(0.1)
        self.draw(self._words)

    def speak(self) -> None:
        find("#dialog-status").textContent = self.dialog.spoken() if self.dialog else ""

    def _stop_work(self) -> None:
        if self._work:
            self._work.cancel()

    def _empty(self) -> None:
        if not self._element.open:  # The close event comes late: another may have opened since.
            self._stop_work()
            self.dialog = None
            for part in ("#dialog-body", "#dialog-footer", "#dialog-status"):
                find(part).replaceChildren()


def _list_is_open() -> bool:
    known = js.CSS.supports("selector(:open)")
    return bool(document.querySelector("#dialog select:open" if known else "#dialog select:focus"))


def select(name: str, choices: dict[str, str], chosen: str, label: str | None = None) -> Element:
    options = (el("option", text, value=v, selected=v == chosen) for v, text in choices.items())
    return el("select", *options, name=name, id=f"field-{name}", aria_label=label)
