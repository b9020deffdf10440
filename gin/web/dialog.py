"""The one native dialog."""

from collections.abc import Callable
from typing import Any

import js

from gin.app.intents import Back, Intent
from gin.app.screen import DialogScreen
from gin.text.catalogue import Catalogue
from gin.web.block_view import blank_view
from gin.web.dom import find, find_all, has_been_touched, set_attributes, to_object
from gin.web.focus import DialogFocus
from gin.web.guard import Guard
from gin.web.taps import SETTLING_MS


class DialogView:
    def __init__(self, guard: Guard, send: Callable[[Intent | None], None]) -> None:
        self._element, self._send = find("#dialog"), send
        self._shown: tuple[int, DialogScreen] | None = None
        # By depth in the history: how a dialog was left when another place opened over it.
        self._left: dict[int, tuple[float, DialogFocus, list[str]]] = {}
        self._pressed_outside, self._opened_at = False, 0.0
        guard.listen(self._element, "cancel", self._on_cancel)
        guard.listen(self._element, "pointerdown", self._on_press)
        guard.listen(self._element, "click", self._on_click)
        # A browser may close it in spite of us, while another dialog is due in its place.
        guard.listen(self._element, "close", lambda _: send(None) if self._shown else None)

    def draw(self, dialog: DialogScreen | None, depth: int, words: Catalogue) -> None:
        was, body, focus = self._shown, find("#dialog-body"), DialogFocus()
        if was and was[0] < depth:
            unfolded = [fold.id for fold in find_all("#dialog details[open]")]
            self._left[was[0]] = body.scrollTop, focus, unfolded
        self._left = {at: state for at, state in self._left.items() if at <= depth}
        if dialog is None:
            self.close()
            return
        self._shown = depth, dialog
        same = was is not None and (was[0], was[1].name, was[1].page) == (
            depth,
            dialog.name,
            dialog.page,
        )
        if not same:
            self._body, self._footer = blank_view(body), blank_view(find("#dialog-footer"))
            set_attributes(self._element, data_dialog=dialog.name)
            find("#dialog-status").textContent = ""
        find("#dialog-title").textContent = words.text(dialog.title)
        self._body.show(dialog.body, words)
        self._footer.show(dialog.footer, words)
        if self._element.open:
            focus.restore()
        else:
            self._element.showModal()
            self._opened_at = js.performance.now()
            if not has_been_touched():  # Or Close would wear a focus ring.
                self._element.focus()
        if not same:
            scrolled, returning, unfolded = self._left.pop(depth, (0, None, []))
            for fold in find_all("#dialog details"):
                fold.open = fold.id in unfolded
            body.scrollTop = scrolled
            if returning:
                returning.restore()
            if dialog.from_end:
                body.scrollTop = body.scrollHeight
        elif was and was[1].spotlight != dialog.spotlight:
            for part in find_all("#dialog .step") + find_all("#dialog .board"):
                part.scrollIntoView(to_object({"block": "nearest"}))
        for stop in find_all("#dialog .stop[aria-current]"):
            stop.scrollIntoView(to_object({"block": "nearest", "inline": "center"}))
        if same and was and was[1].spoken != dialog.spoken:
            find("#dialog-status").textContent = words.text(dialog.spoken or "")

    def close(self) -> None:
        if self._shown:
            self._shown = None
            self._element.close()
            for part in ("#dialog-body", "#dialog-footer", "#dialog-status"):
                find(part).textContent = ""

    def _on_cancel(self, event: Any) -> None:
        """Escape, or Android's back gesture."""
        event.preventDefault()
        self._send(Back())

    def _is_outside(self, event: Any) -> bool:
        box = self._element.getBoundingClientRect()
        inside = box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom
        return event.target.id == "dialog" and not inside

    def _on_press(self, event: Any) -> None:
        # Selecting text and letting go on the backdrop makes a click there too.
        has_settled = event.timeStamp - self._opened_at > SETTLING_MS
        self._pressed_outside = has_settled and self._is_outside(event)

    def _on_click(self, event: Any) -> None:
        if self._pressed_outside and self._is_outside(event):
            self._send(Back())
