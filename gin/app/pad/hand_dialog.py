"""One hand being entered or corrected, on a keypad."""

from collections.abc import Callable
from dataclasses import replace

from gin.app.blocks import Block, Button, Choice, Group, Option, Text
from gin.app.display.rule_sets import dialect_of
from gin.app.display.seating import Seating
from gin.app.intents import Back, DialogIntent, Intent
from gin.app.pad.cards_dialog import CardsDialog, UseFigures
from gin.app.pad.entries import Change, Entered, ImpossibleError
from gin.app.place import Dialog, Next, Place
from gin.app.screen import DialogScreen
from gin.core.cards import Card
from gin.core.moves import Seat
from gin.core.states import AnySheet
from gin.games.registry import kind_of
from gin.saves.pad import Draft, PadHand
from gin.text.messages import Message, Series, say

_MOST_DIGITS = 3


class ChooseField(DialogIntent):
    seat: Seat


class PressKey(DialogIntent):
    key: str  # A digit, "erase", "enter", "cards" or "remove".


class HandDialog(Dialog):
    name = "pad-hand"
    _field: Seat | None  # Whose figure the keypad types.

    def __init__(
        self,
        before: AnySheet,
        draft: Draft,
        seating: Seating,
        keep: Callable[[Draft], None],
        save: Callable[[PadHand | None], None],
    ) -> None:
        """`keep` is given each change. `save` is given None if the hand is to be removed."""
        self._before, self._seating, self._draft = before, seating, draft
        self._part, self._is_new = kind_of(before.rules).pad, not draft.corrects
        self._keep, self._save = keep, save
        self._refusal: Message | None = None
        self._begin(draft.entry)

    @property
    def _entry(self) -> PadHand:
        return self._draft.entry

    @_entry.setter
    def _entry(self, entry: PadHand) -> None:
        self._draft = replace(self._draft, entry=entry)
        self._keep(self._draft)

    def _hold(self, cards: tuple[tuple[Card, ...], ...]) -> None:
        self._draft = replace(self._draft, cards=cards)
        self._keep(self._draft)

    def child(self, name: str, details: str) -> Place | None:
        if name != CardsDialog.name or self._entry.ender is None:
            return None
        return CardsDialog(self._before, self._entry, self._seating, self._draft.cards, self._hold)

    def handle(self, intent: Intent) -> Next:
        self._refusal = None
        match intent:
            case Change(entry) if entry[:2] == self._entry[:2]:
                self._entry = entry
            case Change(entry):
                self._begin(entry)
            case UseFigures(entry):
                self._begin(entry)
                return self._enter()
            case ChooseField(seat):
                self._field, self._typing = seat, False
            case PressKey("enter"):
                return self._enter()
            case PressKey("remove"):
                self._save(None)
                return Back()
            case PressKey("cards"):
                return self.child(CardsDialog.name, "")
            case PressKey(key):
                self._type(key)
        return None

    def screen(self) -> DialogScreen:
        entry, seating = self._entry, self._seating
        fields = [
            Button(
                "field",
                "–" if entry.points[seat] is None else str(entry.points[seat]),
                ChooseField(seat),
                value=str(seat),
                pressed=seat == self._field,
                about=seating.name(seat),
            )
            for seat in self._asked
        ]
        entered = self._entered()
        has_one_pack = len(entry.points) in kind_of(self._before.rules).seat_counts
        offered = {"cards": entry.ender is not None and has_one_pack, "remove": not self._is_new}
        labels = {"cards": say("pad.cards"), "remove": say("pad.remove")}
        ways = [Button(way, labels[way], PressKey(way), "quiet") for way in labels if offered[way]]
        body = [
            *self._choices(),
            Group("stack", self._part.questions(self._before.rules, entry)),
            Group(
                "stack", [Text(say("pad.ask"), "note"), Group("figures", fields)] if fields else []
            ),
            Group(
                "hand-result",
                entered.working if isinstance(entered, Entered) else (),
                role="status",
            ),
            Group("plain", entered.choices if isinstance(entered, Entered) else ()),
            Group("even", ways),
        ]
        footer = [Text(self._refusal or "", "warning", "alert"), Group("keypad", self._keys())]
        named = [seating.name(entry.ender)] if self._is_new and entry.ender is not None else []
        title = Series((say("pad.hand", n=self._draft.index + 1), *named), " · ")
        dialect = dialect_of(self._before.rules)
        spoken = (
            ""
            if self._field is None
            else seating.figures([(self._field, entry.points[self._field] or 0)])
        )
        return DialogScreen(
            self.name, title, body, footer, PressKey("enter"), spoken, dialect=dialect
        )

    @property
    def _asked(self) -> list[Seat]:
        return self._part.asked(self._before, self._entry)

    @property
    def _next_field(self) -> Seat | None:
        empty = (s for s in self._asked if self._entry.points[s] is None and s != self._field)
        return next(empty, None)

    def _begin(self, entry: PadHand) -> None:
        self._entry = entry
        self._field = min(
            self._asked, key=lambda seat: entry.points[seat] is not None, default=None
        )
        self._typing = False  # Until then, a digit replaces what the field holds.

    def _entered(self) -> Entered | Message:
        try:
            return self._part.enter(self._before, self._entry, self._seating)
        except ImpossibleError as error:
            return error.message

    def _type(self, key: str) -> None:
        if self._field is None:
            return
        points = list(self._entry.points)
        text = "" if points[self._field] is None else str(points[self._field])
        text = text[:-1] if key == "erase" else (text + key)[:_MOST_DIGITS] if self._typing else key
        points[self._field], self._typing = int(text) if text else None, True
        self._entry = self._entry._replace(points=tuple(points))

    def _enter(self) -> Next:
        entered = self._entered()
        is_filled = self._field is None or self._entry.points[self._field] is not None
        if isinstance(entered, Entered):
            self._save(self._entry)
            return Back()
        if entered.case == "missing" and is_filled:
            self._field = self._next_field
        else:
            self._refusal = entered
        self._typing = False
        return None

    def _keys(self) -> list[Block]:
        def key(digit: str) -> Button:
            return Button(
                "key", digit, PressKey(digit), value=digit, enabled=typed, key=digit, repeats=True
            )

        typed = self._field is not None
        label = say("pad.enter", "save" if self._next_field is None else "next")
        erase = replace(key("erase"), name="erase", label=say("pad.erase"), value="")
        erase = replace(erase, glyph="←", key="Backspace")
        enter = Button("enter", label, PressKey("enter"), "primary")
        return [*map(key, "123456789"), erase, key("0"), enter]

    def _choices(self) -> list[Block]:
        entry, seating, before = self._entry, self._seating, self._before
        enders = [
            Option(f"ender-{seat}", seating.label(seat), Change(entry._replace(ender=seat)))
            for seat in seating.seats
            if not before.out[seat]
        ]
        if "voids" in self._part.FEATURES:
            nobody = Change(entry._replace(ender=None))
            enders.append(Option("ender-None", say("pad.nobody"), nobody))
        kinds = [
            Option(f"kind-{kind}", label, Change(entry._replace(kind=kind)))
            for kind, label in self._part.kinds(before.rules).items()
        ]
        who = Choice("ender", say("pad.who"), enders, f"ender-{entry.ender}", "segments")
        how = Choice("kind", say("pad.how"), kinds, f"kind-{entry.kind}", "segments")
        return [
            Group("stack", [] if self._is_new else [who]),
            Group("stack", [how] if entry.ender is not None else []),
        ]
