"""A player's cards on the table. Nodes are kept from one redraw to the next."""

from gin.app.fan import row, row_break
from gin.app.screen import Side
from gin.engine.cards import Card, card_name
from gin.text.catalogue import Catalogue
from gin.web.cards import face, mark
from gin.web.dom import Element, el, find, set_attributes


class Fan:
    def __init__(self, selector: str) -> None:
        self._root = find(selector)
        self._root.replaceChildren()
        self._nodes: dict[Card, Element] = {}
        self._backs: list[Element] = []
        self._order: list[Card] = []
        self._language = ""

    def show(
        self, side: Side, words: Catalogue, selected: Card | None = None, drawn: Card | None = None
    ) -> None:
        self._show_backs(side.face_down)
        spots = side.spots
        order = [spot.card for spot in spots]
        for card in self._nodes.keys() - (order if words.language == self._language else ()):
            self._nodes.pop(card).remove()
        fresh = [card for card in order if card not in self._nodes]
        for card in fresh:
            self._nodes[card] = el("button.card", face(card, words), type="button")
        if fresh or order != self._order:
            self._root.append(*(self._nodes[card] for card in order))
        self._order, self._language = order, words.language

        cut = row_break(spots)
        two_rows = row(spots[:cut]) + row(spots[cut:])
        for index, (spot, one, two) in enumerate(zip(spots, row(spots), two_rows, strict=True)):
            node = self._nodes[spot.card]
            node.style.cssText = (
                f"--at:{one.at};--span:{one.span};"
                f"--at2:{two.at};--span2:{two.span};--row2:{int(index >= cut)}"
            )
            mark(node, spots, index)
            set_attributes(
                node,
                data_card=None if spot.laid_off else card_name(spot.card),
                data_drawn=spot.card == drawn,
                aria_label=words.spoken(spot.card),
                aria_pressed=str(spot.card == selected).lower(),
            )

    def _show_backs(self, count: int) -> None:
        if count == len(self._backs):
            return
        while len(self._backs) > count:
            self._backs.pop().remove()
        while len(self._backs) < count:
            self._backs.append(el("span.card.back"))
            self._root.append(self._backs[-1])
        for index, node in enumerate(self._backs):
            node.style.cssText = f"--at:{index};--span:{count - 1}"
