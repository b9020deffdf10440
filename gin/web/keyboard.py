"""Keys: the shortcuts, the arrows along the hand, and focus that outlives a redraw."""

from typing import Any

from gin.app.screen import Screen
from gin.web.dom import Element, document, find, find_all

# The same letters in both languages, so that they can be learned once.
SHORTCUTS = {
    "d": "draw",
    "t": "take",
    "p": "pass",
    "x": "discard",
    "k": "knock",
    "n": "next",
    "u": "undo",
    "i": "hint",
    "r": "review",
    "o": "next-sort",
    "l": "log",
    "h": "say-hand",
    "c": "say-upcard",
    "w": "say-deadwood",
    "s": "say-score",
    "?": "keys",
}
_STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "Home": -99, "End": 99}
_NEXT_ACTION = {"showdown": "[data-action=next-hand]", "over": "#rematch"}


def shortcut(event: Any) -> str | None:
    chord = event.ctrlKey or event.altKey or event.metaKey
    return None if chord or event.repeat else SHORTCUTS.get(event.key.lower())


def step_along_hand(event: Any) -> tuple[Element, Element, int] | None:
    """For an arrow key: the card that has the focus, the one it leads to, and that one's place."""
    if event.key not in _STEPS or event.altKey or event.ctrlKey or event.metaKey:
        return None
    cards, focused = find_all("#hand button"), event.target.closest("#hand button")
    here = cards.index(focused or find('#hand [tabindex="0"]'))
    there = max(0, min(here + _STEPS[event.key], len(cards) - 1)) if focused else here
    return cards[here], cards[there], there


def _next_thing(screen: Screen) -> str:
    if screen.result and screen.practice:
        return "#actions [data-action=leave]"
    return _NEXT_ACTION.get(screen.phase, '#hand [tabindex="0"]')


class Focus:
    """Made before a redraw; puts the focus back after it, or on the next thing to do."""

    def __init__(self) -> None:
        self._element: Any = document.activeElement.closest("main *, #notice *, #tip *")

    def restore(self, screen: Screen) -> None:
        element = self._element
        if not element or find("#dialog").open:
            return
        usable = element.isConnected and element.offsetParent and not element.matches(":disabled")
        if not usable or (screen.result and element.closest("#hand")):
            element = find(_next_thing(screen))
        if element != document.activeElement:
            element.focus()
