"""The other players at a table of three or four: a plate each, with their cards."""

from collections.abc import Sequence

from gin.app.screen import Side
from gin.text.catalogue import Catalogue
from gin.text.messages import Number
from gin.web.cards import phrase
from gin.web.dom import Child, Element, el, find, icon, set_attributes
from gin.web.hand_view import HandView


def nameplate(side: Side, words: Catalogue) -> list[Child]:
    return [*([icon(side.level)] if side.level else []), el("span", words.text(side.name))]


def show_plate(plate: Element, side: Side, words: Catalogue) -> None:
    """What any seat says of itself at such a table, the near one included."""
    notes, outcome = plate.querySelector(".notes"), plate.querySelector(".outcome")
    assert notes
    assert outcome
    notes.replaceChildren(*(el("span", *phrase(note, words)) for note in side.notes))
    outcome.textContent = words.text(Number(side.score) if side.outcome is None else side.outcome)
    set_attributes(outcome, data_danger=side.in_danger)
    set_attributes(plate, data_state=side.state)
    plate.style.setProperty("--place", side.place)


class _SeatView:
    def __init__(self) -> None:
        self.hand, self._name = (
            HandView(el("div.fan", role="group")),
            el("button.name", type="button", data_action="deal"),
        )
        self.node = el("div.seat", self._name, el("b.outcome"), self.hand.root, el("p.notes"))
        self._shown: tuple[Side, Catalogue] | None = None

    def show(self, side: Side, words: Catalogue) -> None:
        if self._shown != (side, words):
            self._shown = side, words
            self._name.replaceChildren(*nameplate(side, words))
            set_attributes(self.hand.root, aria_label=words.text(side.label))
            self.hand.show(side, words)
            show_plate(self.node, side, words)


class SeatsView:
    def __init__(self) -> None:
        self._root, self._seats = find("#seats"), list[_SeatView]()
        self._root.replaceChildren()

    @property
    def hands(self) -> list[HandView]:
        return [seat.hand for seat in self._seats]

    def show(self, sides: Sequence[Side], words: Catalogue) -> None:
        if len(sides) != len(self._seats):
            self._seats = [_SeatView() for _ in sides]
            self._root.replaceChildren(*(seat.node for seat in self._seats))
        for seat, side in zip(self._seats, sides, strict=True):
            seat.show(side, words)
