"""Settles an argument: the cards of a showdown, with their best melds and layoffs."""

from collections.abc import Callable, Sequence

from gin.app.blocks import Button, Group, Picture, Text
from gin.app.display.rule_sets import dialect_of
from gin.app.display.seating import Seating
from gin.app.forms.cards import CardForm, Pick
from gin.app.intents import Back, DialogIntent, Intent, Press
from gin.app.pad.entries import ImpossibleError
from gin.app.place import Dialog, Next, Place
from gin.app.screen import DialogScreen, Side
from gin.core.cards import Card, to_set
from gin.core.moves import Seat
from gin.core.states import AnyHand, AnySheet
from gin.games.registry import kind_of
from gin.saves.pad import PadHand
from gin.text.messages import Message, say


class UseFigures(DialogIntent):
    entry: PadHand


class ShowdownDialog(Dialog):
    name = "pad-showdown"

    def __init__(
        self,
        ways: Sequence[tuple[AnyHand, PadHand]],
        seats: Sequence[Seat],
        seating: Seating,
        shown: int,
    ) -> None:
        self._ways = ways
        self._seats = seats
        self._seating = seating
        self._shown = shown % len(ways)

    @property
    def address(self) -> str:
        return f"{self.name}?{self._shown}"

    def handle(self, intent: Intent) -> Next:
        if intent == Press("next-layout"):
            self._shown = (self._shown + 1) % len(self._ways)
        return None

    def screen(self) -> DialogScreen:
        (hand, entry), seating = self._ways[self._shown], self._seating
        results, rows = kind_of(hand.table.rules).results, []
        for seat in self._seats:
            side = results.face_up(hand, seat, Side("", ""))
            rows.append(
                Picture(side.spots, say("pad.holds", name=seating.name(seat), n=side.deadwood))
            )
        body = [Group("board", rows), results.hand_panel(hand, seating)]
        if self._ways[1:]:
            other = Button("next-layout", say("pad.other-layout"), Press("next-layout"), "quiet")
            body.append(Group("even", [other]))
        footer = [
            Button("edit", say("analyse.button", "edit"), Back()),
            Button("use", say("pad.enter", "save"), Back(Back(UseFigures(entry))), "primary"),
        ]
        dialect = dialect_of(hand.table.rules)
        return DialogScreen(self.name, say("pad.cards-title"), body, footer, dialect=dialect)


class CardsDialog(Dialog):
    name = "pad-cards"

    def __init__(
        self,
        before: AnySheet,
        entry: PadHand,
        seating: Seating,
        held: Sequence[Sequence[Card]],
        keep: Callable[[tuple[tuple[Card, ...], ...]], None],
    ) -> None:
        """With the cards that each seat has been given so far. `keep` is given each change."""
        self._before, self._entry, self._seating, self._keep = before, entry, seating, keep
        self._kind, count = kind_of(before.rules), len(seating.players)
        in_turn = (((entry.ender or 0) + step) % count for step in range(count))
        self._seats = [seat for seat in in_turn if not before.out[seat]]
        # Any face-up cards are kept as if they were one more seat's.
        self._table = [count] if "face-up" in self._kind.pad.FEATURES else []
        given, places = dict(enumerate(held)), (*self._seats, *self._table)
        self._form = CardForm({str(s): given.get(s, ()) for s in places}, before.rules)
        self._refusal: Message | None = None
        self._go_on_if_full()

    @property
    def _held(self) -> tuple[tuple[Card, ...], ...]:
        places = *self._seating.seats, *self._table
        return tuple(tuple(self._form.cards.get(str(place), ())) for place in places)

    def child(self, name: str, details: str) -> Place | None:
        if name != ShowdownDialog.name:
            return None
        return ShowdownDialog(self._showdowns(), self._seats, self._seating, int(details or 0))

    def handle(self, intent: Intent) -> Next:
        self._refusal = None
        self._form.handle(intent)
        self._keep(self._held)
        if isinstance(intent, Pick):
            self._go_on_if_full()
        if intent == Press("show"):
            try:
                return self.child(ShowdownDialog.name, "")
            except ImpossibleError as error:
                self._refusal = error.message
        return None

    def screen(self) -> DialogScreen:
        title, dialect = say("pad.cards-title"), dialect_of(self._before.rules)
        names = {str(seat): self._seating.label(seat) for seat in self._seats}
        names |= {str(place): say("table.face-up") for place in self._table}
        seat, about = int(self._form.place), say("pad.pick-face-up")
        if seat in self._seats:
            about = say("pad.pick", name=self._seating.name(seat), n=self._lacking(seat))
        footer = [
            Text(self._refusal or "", "warning", "alert"),
            Button("show", say("pad.show"), Press("show"), "primary"),
        ]
        body = self._form.picker(say("analyse.cards"), names, about)
        return DialogScreen(self.name, title, body, footer, Press("show"), dialect=dialect)

    def _go_on_if_full(self) -> None:
        form = self._form
        if int(form.place) in self._seats and not self._lacking(int(form.place)):
            form.place = next((str(s) for s in self._seats if self._lacking(s) > 0), form.place)

    def _lacking(self, seat: int) -> int:
        return self._kind.pad.hand_size(self._entry, seat) - len(self._form.cards[str(seat)])

    def _showdowns(self) -> list[tuple[AnyHand, PadHand]]:
        """One for each result that the ender's choice of layout can give."""
        cards = self._form.cards
        for seat in filter(self._lacking, self._seats):
            if self._table and self._lacking(seat) > 0:
                continue
            held, name = len(cards[str(seat)]), self._seating.name(seat)
            raise ImpossibleError("cards", name=name, n=held, size=held + self._lacking(seat))
        hands = [to_set(held) for held in self._held]
        distinct: dict[PadHand, AnyHand] = {}
        for hand, entry in self._kind.pad.showdowns(
            self._before, self._entry, hands, self._seating
        ):
            distinct.setdefault(entry, hand)
        return [(hand, entry) for entry, hand in distinct.items()]
