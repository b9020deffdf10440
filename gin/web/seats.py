"""The other players: a plate each, with their cards."""

from collections.abc import Sequence

from gin.app.screen import Score, Side
from gin.text.catalogue import Catalogue
from gin.text.messages import say
from gin.web.cards import phrase
from gin.web.dom import Child, el, find, icon, set_attributes
from gin.web.hand_view import HandView
from gin.web.scores import meter, points


def nameplate(side: Side, words: Catalogue) -> list[Child]:
    return [*([icon(side.emblem)] if side.emblem else []), el("span", words.text(side.name))]


def notes(side: Side, words: Catalogue) -> list[Child]:
    return [el("span", *phrase(note, words), " ") for note in side.notes]


def deadwood(now: int | None, after: int | None, words: Catalogue) -> list[Child]:
    if now is None:
        return []
    change: list[Child] = [] if after is None else [" → ", el("b", str(after))]
    unit = words.text(say("table.deadwood-unit", n=now if after is None else after))
    label = words.text(say("table.deadwood"))
    return [label, " ", el("b", str(now)), *change, f" {unit}".rstrip()]


class _SeatView:
    def __init__(self, is_only: bool) -> None:
        self.hand = HandView(el("div.fan", role="group", id="opponent" if is_only else None))
        self._name = el("button.name", type="button", data_action="rival")
        self._figures, self._notes = el("span.figure"), el("p.notes")
        self.laid = HandView(el("div.fan.laid", role="group", hidden=True))
        fans = self.hand.root, self.laid.root
        self.node = el("div.seat", self._name, self._figures, *fans, self._notes)
        self._shown: tuple[Side, Catalogue] | None = None

    def show(self, side: Side, words: Catalogue) -> None:
        if self._shown == (side, words):
            return
        was = self._shown[0] if self._shown and self._shown[1] is words else Side("", "")
        self._shown = side, words
        if (was.name, was.emblem) != (side.name, side.emblem):
            self._name.replaceChildren(*nameplate(side, words))
        if was.label != side.label:
            set_attributes(self.hand.root, aria_label=words.text(side.label))
        if (was.score, was.deadwood) != (side.score, side.deadwood):
            self._figures.replaceChildren(*_figures(side.score, side.deadwood, words))
        if not was.name or (was.notes, was.state) != (side.notes, side.state):
            self._notes.replaceChildren(*notes(side, words))
            set_attributes(self.node, data_state=side.state)
        if was.laid != side.laid or (self.laid.nodes and not was.name):
            self.laid.show_laid(side.laid, words.text(say("table.face-up")), words)
        self.hand.show(side, words)


def _figures(score: Score | None, loose: int | None, words: Catalogue) -> list[Child]:
    return [points(score, words), meter(score)] if score else deadwood(loose, None, words)


class SeatsView:
    def __init__(self) -> None:
        self._seats: list[_SeatView] = []

    @property
    def hands(self) -> list[HandView]:
        return [seat.hand for seat in self._seats]

    @property
    def laid(self) -> list[HandView]:
        return [seat.laid for seat in self._seats]

    def show(self, sides: Sequence[Side], words: Catalogue) -> None:
        if len(sides) != len(self._seats):
            self._seats = [_SeatView(len(sides) == 1) for _ in sides]
            find("#seats").replaceChildren(*(seat.node for seat in self._seats))
        for seat, side in zip(self._seats, sides, strict=True):
            seat.show(side, words)
