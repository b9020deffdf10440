"""Focus that outlives a redraw."""

from typing import Any

import js

from gin.app.screen import Screen
from gin.web.dom import document, find, to_object

# The first that is there. Report comes before Rematch, which a second Enter would deal unseen.
_ONWARD = "#choices [data-action=report], :is(#choices, #handover) .primary:enabled"
_VERDICT = "#hint .primary:enabled"


def is_usable(element: Any) -> bool:
    return bool(element and element.offsetParent and not element.matches(":disabled"))


def _next_thing(screen: Screen) -> str:
    if document.querySelector(_ONWARD):
        return _ONWARD
    if screen.table.practice and document.querySelector(_VERDICT):
        return _VERDICT
    # A player who is out, or who is waiting for the device, has no cards.
    return '#hand [tabindex="0"]' if screen.table.mine.spots else "[data-action=menu]"


class TableFocus:
    """Made before a redraw; puts the focus back after it, or on the next thing to do."""

    def __init__(self) -> None:
        self._element: Any = document.activeElement.closest("main *, #margin *, #notice *")

    def restore(self, screen: Screen) -> None:
        element = self._element
        if not element or screen.dialog or screen.paused:
            return
        if not is_usable(element) or (screen.table.result and element.closest("#hand")):
            element = find(_next_thing(screen))
        if element != document.activeElement:
            element.focus()


class DialogFocus:
    """The same within a dialog, where a control that is drawn again is known by its name."""

    def __init__(self) -> None:
        element = self._element = document.activeElement
        action, value = element.getAttribute("data-action"), element.getAttribute("value") or ""
        self._heirs = [f"#{element.id}"] if element.id else []
        if action:
            self._heirs += [
                f'[data-action="{action}"][value="{js.CSS.escape(value)}"]',
                f"#{action}",
            ]

    def restore(self) -> None:
        if self._element.id == "dialog":  # It has the focus only until the page is first touched.
            return
        if not is_usable(self._element):
            heirs = (document.querySelector(f"#dialog {heir}") for heir in self._heirs)
            heir = next(filter(is_usable, heirs), document.querySelector("#dialog-body"))
            heir.focus(to_object({"preventScroll": True}))
