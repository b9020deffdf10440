"""Makes cards travel. The table is redrawn at once, and each face then glides from where it was.

Only transforms are animated, and a card's button is in its final place from the start, so input
never waits for an animation.
"""

from typing import Any, NamedTuple

import js

from gin.app.screen import TableScreen
from gin.core.cards import Card
from gin.core.moves import Action
from gin.saves.documents import Speed
from gin.text.catalogue import Catalogue
from gin.web.cards import face
from gin.web.dom import Element, el, find, find_all, set_attributes, to_object
from gin.web.moments import mark_moments
from gin.web.table import TableView

_PACE: dict[Speed, float] = {"slow": 1.6, "normal": 1.0, "fast": 0.55, "off": 0.0}
# In milliseconds, at the normal pace.
_TRAVEL, _LIFT, _STAGGER, _SHOWN_TAKE, _BEAT = 300, 90, 35, 1100, 220
_STORY_BEAT = 450
_EASING = "cubic-bezier(.25, .8, .3, 1)"
_REDUCED_MOTION = js.matchMedia("(prefers-reduced-motion: reduce)")


class _Box(NamedTuple):
    left: float
    top: float
    height: float


def _box(element: Any) -> _Box:
    rectangle = element.getBoundingClientRect()
    return _Box(rectangle.left, rectangle.top, rectangle.height)


def _shift(start: _Box, end: _Box) -> str:
    scale = start.height / max(1.0, end.height)
    return f"translate({start.left - end.left}px, {start.top - end.top}px) scale({scale})"


class Motion:
    def __init__(self, table: TableView) -> None:
        self._table = table
        self._last: TableScreen | None = None
        self._pace, self._is_telling = 0.0, False
        self.busy_for = 0.0  # Seconds that the computer should let pass before it moves.

    def draw(self, screen: TableScreen, speed: Speed, words: Catalogue) -> None:
        last, self._last, now = self._last, screen, screen.position
        self._pace = 0.0 if _REDUCED_MOTION.matches else _PACE[speed]
        ended = bool(last and screen.result and (not last.result or self._is_telling))
        if (is_telling := ended and self._pace > 0) != self._is_telling:  # See showdown.css.
            self._is_telling = is_telling
            set_attributes(find("body"), data_telling=is_telling)
            find("body").style.setProperty("--beat", f"{_STORY_BEAT * self._pace}ms")
        # A hand that is dealt, resumed or handed over does not come from where the last one lay.
        same = last and (last.position.hand_id, last.position.viewer) == (now.hand_id, now.viewer)
        if not last or not same or not self._pace or screen.phase == "handover":
            self._table.draw(screen, words)
            self.settle()
            self.busy_for = 0.0
            if self._pace and screen.phase != "handover" and not now.moves:
                self._deal()
            return
        cards = self._table.nodes()
        places = {card: (_box(node), _box(node.firstElementChild)) for card, node in cards.items()}
        fan = self._table.others[now.last_mover or 0].root
        stock, theirs = _box(find("#stock > *")), _box(fan.lastElementChild or fan)
        self._table.draw(screen, words)
        self.settle()
        grown = now.moves > last.position.moves
        they_moved = grown and now.last_mover is not None
        self._move_cards(screen, places, theirs if they_moved or screen.result else stock, grown)
        if grown and screen.moments:
            mark_moments(
                screen.moments,
                [find("#hand"), *(hand.root for hand in self._table.others)],
                self._pace,
            )
        if grown:
            self.busy_for = (_TRAVEL + _BEAT) * self._pace / 1000
        if they_moved and now.last_action in (Action.DRAW, Action.TAKE):
            back = fan.lastElementChild
            if now.last_action is Action.DRAW:
                self._glide(back, stock, _box(back))
            elif now.last_card is not None and now.last_card not in self._table.nodes():
                self._show_take(now.last_card, back, words)

    def settle(self) -> None:
        """Lets go of whatever a finger was holding."""
        for element in find_all(".dragged"):
            element.classList.remove("dragged")
            element.style.transform = ""

    def _glide(
        self,
        element: Any,
        start: _Box,
        end: _Box,
        delay: float = 0,
        duration: float = _TRAVEL,
        dealt: bool = False,
    ) -> None:
        frames: dict[str, object] = {"transform": [_shift(start, end), "none"]}
        if dealt:  # Unseen while it waits its turn on the stock.
            frames["opacity"] = [0, 1, 1, 1]
        timing = {"duration": duration * self._pace, "delay": delay * self._pace}
        options = timing | {"easing": _EASING, "fill": "backwards"}
        element.animate(to_object(frames), to_object(options))

    def _deal(self) -> None:
        stock, pile = _box(find("#stock")), find("#upcard")
        for fan in (".seat .fan > *", "#hand .face"):
            dealt = [(element, _box(element)) for element in find_all(fan)]
            for index, (element, end) in enumerate(dealt):
                self._glide(element, stock, end, index * _STAGGER, dealt=True)
        if pile.firstElementChild:
            self._glide(pile.firstElementChild, stock, _box(pile), 10 * _STAGGER, dealt=True)
        self.busy_for = (10 * _STAGGER + _TRAVEL + _BEAT) * self._pace / 1000

    def _move_cards(
        self, screen: TableScreen, places: dict[Card, tuple[_Box, _Box]], hidden: _Box, grown: bool
    ) -> None:
        sides = *screen.others, screen.mine
        layoffs = [spot.card for side in sides for spot in side.spots if spot.laid_off]
        turns = {spot.card: side.place for side in sides for spot in side.spots}
        # Every box is read before any animation starts, so that the page is laid out only once.
        cards = [(card, node, _box(node)) for card, node in self._table.nodes().items()]
        discarded = grown and screen.position.last_action is Action.DISCARD
        for index, (card, node, end) in enumerate(cards):
            rest, seen = places.get(card, (None, hidden))
            on_pile = card in screen.piles.top[-1:] and not screen.result
            dropped = seen != rest and not node.firstElementChild.getAnimations().length
            if (rest == end and not dropped) or (rest is None and on_pile and not discarded):
                continue
            delay, duration = 0.0, _TRAVEL
            if grown and card in layoffs:
                delay = (2 + max(turns.values())) * _TRAVEL + layoffs.index(card) * _TRAVEL
            elif rest is None and screen.result and len(sides) > 2:  # Each player's in turn.
                self._glide(node.firstElementChild, end, end, turns[card] * _TRAVEL, dealt=True)
                continue
            elif rest is None and screen.result:
                delay = index * _STAGGER
            elif abs(seen.left - end.left) + abs(seen.top - end.top) < 16:
                duration = _LIFT
            self._glide(node.firstElementChild, seen, end, delay, duration)
        if grown:  # A discard passes over the hand; a card that is drawn passes over the piles.
            find("#upcard").style.zIndex = "1" if discarded else ""

    def _show_take(self, card: Card, back: Element, words: Catalogue) -> None:
        """The card rises face up and lingers, so that the player can see which it is."""
        pile, end = _box(find("#upcard")), _box(back)
        raised = _Box(pile.left - pile.height * 0.2, (pile.top + end.top) / 2, pile.height)
        ghost: Any = el("span.card.ghost", face(card, words))
        find("#upcard").parentElement.append(ghost)
        frames = {
            "transform": ["none", *[_shift(raised, pile)] * 2, _shift(end, pile)],
            "offset": [0, 0.2, 0.75, 1],
            "easing": "ease-in-out",
        }
        duration = _SHOWN_TAKE * self._pace
        animation = ghost.animate(to_object(frames), duration)
        animation.onfinish = animation.oncancel = ghost.remove.bind(ghost)
        hidden: Any = back
        hidden.animate(to_object({"opacity": [0, 0]}), duration)
        self.busy_for = duration / 1000
