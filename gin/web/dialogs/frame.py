"""The dialog element, and what every dialog has in common."""

from collections.abc import Sequence
from typing import ClassVar

from gin.app.session import Session
from gin.text.catalogue import Catalogue
from gin.web.dom import Child, Element, document, el, find, listen, set_attributes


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

    def on_action(self, action: str, source: Element) -> bool:
        """Takes a press on one of this dialog's own buttons. True closes the dialog."""
        return False


class Frame:
    def __init__(self) -> None:
        self._element = find("#dialog")
        self.dialog: Dialog | None = None
        listen(self._element, "close", lambda _: self._empty())

    def open(self, dialog: Dialog, words: Catalogue) -> None:
        self.dialog = dialog
        self.draw(words)
        if self._element.open:  # The button that led here has gone.
            find("#dialog-body").focus()
        else:
            self._element.showModal()
        find("#dialog-body").scrollTop = 0

    def close(self) -> None:
        self._element.close()
        self._empty()

    def draw(self, words: Catalogue) -> None:
        if self.dialog is None:
            return
        focused = document.activeElement.id
        set_attributes(self._element, data_dialog=self.dialog.name)
        find("#dialog-title").textContent = words(self.dialog.title)
        find("#dialog-body").replaceChildren(*self.dialog.body(words))
        find("#dialog-footer").replaceChildren(*self.dialog.footer(words))
        if focused and (again := document.getElementById(focused)):
            again.focus()

    def _empty(self) -> None:
        if not self._element.open:  # The close event comes late: another may have opened since.
            self.dialog = None
            find("#dialog-body").replaceChildren()
            find("#dialog-footer").replaceChildren()


def select(name: str, choices: dict[str, str], chosen: str, label: str | None = None) -> Element:
    options = (el("option", text, value=v, selected=v == chosen) for v, text in choices.items())
    return el("select", *options, name=name, id=f"field-{name}", aria_label=label)
