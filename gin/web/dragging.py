"""Dragging a card: from a pile to draw, up to the pile to discard, along the hand to place it."""

from collections.abc import Callable
from math import hypot
from typing import Any

from gin.app.intents import Intent, MoveCard, PlayMove
from gin.core.cards import Card
from gin.core.moves import DRAW, TAKE, Action, Move
from gin.web.dom import document, find, find_all, set_attributes
from gin.web.guard import Guard

_SLOP = 8  # Pixels that a finger moves before the card follows it.
_TAP = 24  # A card that is let go within this many was only being tapped.
_SHOWING = 0.7  # Of a card's height, where another row lies over it.
_HANDLES = "#hand [data-card], #stock[data-ready], #upcard[data-ready]"


class Dragging:
    def __init__(
        self,
        guard: Guard,
        on_drop: Callable[[Intent | None], None],
        on_tap: Callable[[Any, Any], None],
        card_of: Callable[[Any], Card],
    ) -> None:
        self._on_drop, self._on_tap, self._card_of = on_drop, on_tap, card_of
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
        x, y, lifted = event.clientX, event.clientY, event.type == "pointerup"
        drop = self._drop_at(x, y) if lifted and self.moved else None
        held, self._held = self._held, None
        if not self.moved:
            return
        self._mark(None)
        if lifted and hypot(x - self._start[0], y - self._start[1]) < _TAP:
            self._on_tap(held, event)
        else:
            self._on_drop(drop)

    def _others(self) -> list[Any]:
        return find_all(f'#hand [data-card]:not([data-card="{self._held.dataset.card}"])')

    def _drop_at(self, x: float, y: float) -> Intent | None:
        hand, pile = (find(part).getBoundingClientRect() for part in ("#hand", "#upcard"))
        if hypot(x - self._start[0], y - self._start[1]) < _TAP:
            return None
        if self._held.id:  # A pile: far enough towards the player to be meant.
            pulled = y - self._start[1] > pile.height / 3
            return PlayMove(DRAW if self._held.id == "stock" else TAKE) if pulled else None
        card = self._card_of(self._held)
        if y < (pile.bottom + hand.top) / 2:
            return PlayMove(Move(Action.DISCARD, card))
        own = self._held.getBoundingClientRect()
        if y < hand.top or (own.left < x < own.right and 0 < y - own.top < own.height * _SHOWING):
            return None
        others = self._others()
        boxes = [other.getBoundingClientRect() for other in others]
        centres = [(box.left + box.width / 2, box.top + box.height * _SHOWING / 2) for box in boxes]
        nearest = min(centres, key=lambda centre: hypot(x - centre[0], 3 * (y - centre[1])))
        index = centres.index(nearest)
        return MoveCard(card, index + (x > nearest[0]), int(others[index].dataset.row))

    def _mark(self, drop: Intent | None) -> None:
        """Shows where the card would land."""
        for marked in find_all("[data-drop]"):
            set_attributes(marked, data_drop=None)
        match drop:
            case PlayMove(Move(Action.DISCARD)) if find("body").dataset.phase == "discard":
                set_attributes(find("#upcard"), data_drop="on")
            case MoveCard(_, index, row):
                others = self._others()
                ends_row = index == len(others) or others[index].dataset.row != str(row)
                set_attributes(
                    others[index - ends_row], data_drop="after" if ends_row else "before"
                )
