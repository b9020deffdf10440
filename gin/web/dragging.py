"""Dragging a card: from a pile to draw, up to the pile to discard, along the hand to place it."""

from collections.abc import Callable
from math import hypot
from typing import Any, NamedTuple

from gin.web.dom import document, find, find_all, set_attributes
from gin.web.guard import Guard

_SLOP = 8  # Pixels that a tap may wander.
_HANDLES = "#hand [data-card], #stock[data-ready], #upcard[data-ready]"


class Drop(NamedTuple):
    """An intent: `draw`, `take`, `throw` a card, `place` it in the hand, or `nothing`."""

    action: str
    card: str = ""
    place: int = 0


class Dragging:
    def __init__(self, guard: Guard, on_drop: Callable[[Drop], None]) -> None:
        self._on_drop = on_drop
        self._held: Any = None
        self._pointer = 0
        self._start = self._grip = (0.0, 0.0)
        self.moved = False  # The click that ends a drag is not a tap.
        guard.listen(document, "pointerdown", self._press)
        guard.listen(document, "pointermove", self._move)
        guard.listen(document, "pointerup", self._release)
        guard.listen(document, "pointercancel", self._release)

    def _press(self, event: Any) -> None:
        if event.isPrimary and not event.button:
            self.moved = False
            self._held, self._pointer = event.target.closest(_HANDLES) or None, event.pointerId
            self._start = event.clientX, event.clientY
            if self._held:
                box = self._held.getBoundingClientRect()
                self._grip = event.clientX - box.left, event.clientY - box.top

    def _move(self, event: Any) -> None:
        if self._held is None or event.pointerId != self._pointer:
            return
        x, y = event.clientX, event.clientY
        self.moved |= hypot(x - self._start[0], y - self._start[1]) > _SLOP
        if not self.moved:
            return
        drop, box = self._drop_at(x, y), self._held.getBoundingClientRect()
        face = self._held.firstElementChild
        if not face.classList.contains("dragged"):
            face.classList.add("dragged")
            for animation in face.getAnimations():
                animation.cancel()
        dx, dy = x - self._grip[0] - box.left, y - self._grip[1] - box.top
        face.style.transform = f"translate({dx}px, {dy}px)"
        self._mark(drop)

    def _release(self, event: Any) -> None:
        if self._held is None or event.pointerId != self._pointer:
            return
        drop = self._drop_at(event.clientX, event.clientY)
        self._held = None
        if self.moved:
            self._mark(Drop("nothing"))
            self._on_drop(drop if event.type == "pointerup" else Drop("nothing"))

    def _others(self) -> list[Any]:
        return find_all(f'#hand [data-card]:not([data-card="{self._held.dataset.card}"])')

    def _drop_at(self, x: float, y: float) -> Drop:
        hand, pile = (find(part).getBoundingClientRect() for part in ("#hand", "#upcard"))
        if self._held.id:  # A pile: far enough towards the player to be meant.
            pulled = y - self._start[1] > pile.height / 3
            return Drop(self._held.dataset.action if pulled else "nothing")
        card = self._held.dataset.card
        if y < (pile.bottom + hand.top) / 2:
            return Drop("throw", card)
        own = self._held.getBoundingClientRect()
        if y < hand.top or (own.left < x < own.right and own.top < y < own.bottom):
            return Drop("nothing")
        boxes = [other.getBoundingClientRect() for other in self._others()]
        centres = [(box.left + box.width / 2, box.top + box.height / 2) for box in boxes]
        nearest = min(centres, key=lambda centre: hypot(x - centre[0], 3 * (y - centre[1])))
        return Drop("place", card, centres.index(nearest) + (x > nearest[0]))

    def _mark(self, drop: Drop) -> None:
        """Shows where the card would land."""
        for marked in find_all("[data-drop]"):
            set_attributes(marked, data_drop=None)
        if drop.action == "throw" and find("body").getAttribute("data-phase") == "discard":
            set_attributes(find("#upcard"), data_drop="on")
        elif drop.action == "place":
            others = self._others()
            side = "before" if drop.place < len(others) else "after"
            set_attributes(others[min(drop.place, len(others) - 1)], data_drop=side)
