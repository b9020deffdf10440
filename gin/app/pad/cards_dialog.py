"""Settles an argument: the cards of a showdown, with their best melds and layoffs."""

from gin.app.blocks import Block, Button, Group, Picture, Text
from gin.app.card_form import CardForm, Pick
from gin.app.cast import Cast
from gin.app.intents import Back, DialogIntent, Intent
from gin.app.pad.entries import ImpossibleError
from gin.app.parts import parts_of
from gin.app.places import Dialog, Next
from gin.app.rule_sets import dialect_of
from gin.app.screen import DialogScreen, Side
from gin.engine.cards import to_set
from gin.frozen import frozen
from gin.games.states import AnyHand, AnySheet
from gin.saves.pad import PadHand
from gin.text.messages import Message, say


@frozen
class UseFigures(DialogIntent):
    entry: PadHand


@frozen
class Show(DialogIntent):
    shown: bool


@frozen
class NextLayout(DialogIntent):
    pass


class CardsDialog(Dialog):
    name = "pad-cards"

    def __init__(self, before: AnySheet, entry: PadHand, cast: Cast) -> None:
        self._before, self._entry, self._cast = before, entry, cast
        self._parts, count = parts_of(before.rules.game), len(cast.players)
        in_turn = (((entry.ender or 0) + step) % count for step in range(count))
        self._seats = [seat for seat in in_turn if not before.out[seat]]
        self._form = CardForm({str(seat): () for seat in self._seats}, before.rules.cards)
        self._shown: list[tuple[AnyHand, PadHand]] = []  # The first is in sight.
        self._refusal: Message | None = None

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, NextLayout):
            self._shown = self._shown[1:] + self._shown[:1]
            return None
        self._shown, self._refusal = [], None
        form = self._form
        form.handle(intent)
        if isinstance(intent, Pick) and not self._lacking(int(form.place)):
            form.place = next((str(s) for s in self._seats if self._lacking(s) > 0), form.place)
        if intent == Show(True):
            try:
                self._shown = self._showdowns()
            except ImpossibleError as error:
                self._refusal = error.message
        return None

    def screen(self) -> DialogScreen:
        title, dialect = say("pad.cards-title"), dialect_of(self._before.rules)
        if self._shown:
            hand, entry = self._shown[0]
            other = Button("next-layout", say("pad.other-layout"), NextLayout(), "quiet")
            board = [*self._board(hand), Group("even", [other] * (len(self._shown) > 1))]
            footer: list[Block] = [
                Button("edit", say("analyse.button", "edit"), Show(False)),
                Button("use", say("pad.enter", "save"), Back(UseFigures(entry)), "primary"),
            ]
            return DialogScreen(self.name, title, board, footer, dialect=dialect, page="shown")
        names = {str(seat): self._cast.label(seat) for seat in self._seats}
        seat = int(self._form.place)
        about = say("pad.pick", name=self._cast.name(seat), n=self._lacking(seat))
        footer = [
            Text(self._refusal or "", "warning", "alert"),
            Button("show", say("pad.show"), Show(True), "primary"),
        ]
        body = self._form.picker(say("analyse.cards"), names, about)
        return DialogScreen(self.name, title, body, footer, Show(True), dialect=dialect)

    def _lacking(self, seat: int) -> int:
        has_eleven = seat == self._entry.ender and self._entry.kind == "big-gin"
        return self._parts.pad.HAND_SIZE + has_eleven - len(self._form.cards[str(seat)])

    def _showdowns(self) -> list[tuple[AnyHand, PadHand]]:
        """One for each result that the ender's choice of layout can give."""
        cards = self._form.cards
        for seat in filter(self._lacking, self._seats):
            held, name = len(cards[str(seat)]), self._cast.name(seat)
            raise ImpossibleError("cards", name=name, n=held, size=held + self._lacking(seat))
        hands = [to_set(cards.get(str(seat), ())) for seat in self._cast.seats]
        distinct: dict[PadHand, AnyHand] = {}
        for hand, entry in self._parts.pad.showdowns(self._before, self._entry, hands, self._cast):
            distinct.setdefault(entry, hand)
        return [(hand, entry) for entry, hand in distinct.items()]

    def _board(self, hand: AnyHand) -> list[Block]:
        results, rows = self._parts.results, []
        for seat in self._seats:
            side = results.face_up(hand, seat, Side("", ""))
            rows.append(
                Picture(side.spots, say("pad.holds", name=self._cast.name(seat), n=side.deadwood))
            )
        return [Group("board", rows), results.hand_panel(hand, self._cast)]
