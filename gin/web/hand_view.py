"""A player's cards on the table. Nodes are kept from one redraw to the next."""

from itertools import accumulate, pairwise

from gin.app.blocks import Spot
from gin.app.display.rows import row
from gin.app.screen import Side
from gin.core.cards import Card
from gin.games.registry import kind_named
from gin.text.catalogue import Catalogue
from gin.text.messages import say
from gin.web.cards import face, mark, placing
from gin.web.dom import Element, el, set_attributes


def _label(spot: Spot, drawn: bool, words: Catalogue) -> str:
    notes = [spot.kind, *(["laid-off"] if spot.laid_off else []), *(["new"] if drawn else [])]
    return ", ".join(
        [words.spoken(spot.card), *(words.text(say("card.note", note)) for note in notes)]
    )


def _longest_in_order(cards: list[Card], order: list[Card]) -> list[Card]:
    runs: list[list[Card]] = [[]]
    for card in cards:
        earlier = order[: order.index(card)]
        runs.append([*max((run for run in runs if not run or run[-1] in earlier), key=len), card])
    return max(runs, key=len)


class HandView:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.root.replaceChildren()
        self.nodes: dict[Card, Element] = {}
        self._backs: list[Element] = []
        self._order: list[Card] = []
        self._words: Catalogue | None = None
        self._states: dict[Card, object] = {}
        self._stop: Card | None = None
        self._shape = 0, 0

    def show(self, side: Side, words: Catalogue) -> None:
        self._show_backs(side.face_down)
        spots, selected, drawn = side.spots, side.selected, side.drawn
        order = [spot.card for spot in spots]
        for card in self.nodes.keys() - (order if words is self._words else ()):
            self.nodes.pop(card).remove()
        fresh = [card for card in order if card not in self.nodes]
        for card in fresh:
            self.nodes[card] = el(
                "button.card", face(card, words), el("span.unseen"), type="button"
            )
        self._put_in_order(
            order, [card for card in self._order if card in order and card not in fresh]
        )
        self._order, self._words = order, words

        # One card of the hand is a tab stop, and the arrows do the rest.
        stop = next((card for card in (selected, drawn, self._stop) if card in order), None)
        self._stop = order[-1] if stop is None and order else stop
        lights, one_row, name = dict(side.lights), row(spots), kind_named(words.game).pack.card_name
        bounds = enumerate(pairwise(accumulate(side.rows, initial=0)))
        wrapped = [(n, offset) for n, (start, end) in bounds for offset in row(spots[start:end])]
        if (shape := (max(1, len(side.rows)), max(side.rows, default=0))) != self._shape:
            self._shape = shape
            self.root.style.cssText = "--rows:{};--longest:{}".format(*shape)
        for index, (spot, one, (line, two)) in enumerate(zip(spots, one_row, wrapped, strict=True)):
            node = self.nodes[spot.card]
            marks = spot.card == drawn, spot.card == selected, spot.card == self._stop
            state = spot, one, two, line, spots[index + 1 :][:1], marks, lights.get(spot.card)
            if spot.card not in fresh and self._states[spot.card] == state:
                continue  # Each call into the DOM is dear from Python.
            self._states[spot.card] = state
            node.style.cssText = f"{placing(one)}{placing(two, '2')}--row2:{line}"
            mark(node, spots, one_row, index)
            node.lastElementChild.textContent = _label(spot, spot.card == drawn, words)
            set_attributes(
                node,
                data_card=None if spot.laid_off else name(spot.card),
                data_row=line,
                data_drawn=spot.card == drawn,
                data_light=lights.get(spot.card),
                aria_pressed=str(spot.card == selected).lower(),
                tabindex=0 if spot.card == self._stop else -1,
            )

    def show_laid(self, spots: tuple[Spot, ...], label: str, words: Catalogue) -> None:
        """Melds that are only to be seen."""
        self.show(Side("", "", spots, (len(spots),)), words)
        set_attributes(self.root, aria_label=label, hidden=not spots)
        for node in self.nodes.values():
            set_attributes(node, tabindex=-1, aria_pressed=None, aria_disabled="true")

    def _put_in_order(self, order: list[Card], placed: list[Card]) -> None:
        """A card that is moved in the DOM is styled all over again, so most are left alone."""
        if placed == order:
            return
        staying = _longest_in_order(placed, order)
        following: Element | None = None
        for card in reversed(order):
            if card not in staying:
                (self.root.append if following is None else following.before)(self.nodes[card])
            following = self.nodes[card]

    def _show_backs(self, count: int) -> None:
        if count == len(self._backs):
            return
        while len(self._backs) > count:
            self._backs.pop().remove()
        while len(self._backs) < count:
            self._backs.append(el("span.card.back"))
            self.root.append(self._backs[-1])
        for index, node in enumerate(self._backs):
            node.style.cssText = f"--at:{index};--span:{count - 1}"
