"""Someone who joins a game that is under way."""

from collections.abc import Callable
from dataclasses import replace

from gin.app.blocks import Button, Entry, Text
from gin.app.display.rule_sets import dialect_of
from gin.app.forms.names import NamesForm
from gin.app.forms.seats import TypeName
from gin.app.intents import Back, Intent, Press
from gin.app.pad import book
from gin.app.place import Dialog, Next
from gin.app.screen import DialogScreen
from gin.games.seats import Person, person_named
from gin.saves.documents import Name
from gin.saves.pad import PadGame
from gin.text.messages import say


class Latecomer(Dialog):
    name = "latecomer"

    def __init__(self, game: PadGame, save: Callable[[PadGame], None]) -> None:
        self._game, self._save, self._seat = game, save, len(game.names)
        self._names = NamesForm([*map(Person, game.names), Person()])

    @property
    def _joined(self) -> PadGame:
        name = Name(person_named(self._names.typed[self._seat]).name)
        return replace(self._game, names=(*self._game.names, name))

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, TypeName):
            self._names.typed[self._seat] = intent.text
        elif intent == Press("join") and not self._names.fault:
            self._save(self._joined)
            return Back()
        return None

    def screen(self) -> DialogScreen:
        sheet, seat, fault = book.score(self._joined).sheet, self._seat, self._names.fault
        unnamed = say("seat.name", "player", n=seat + 1)
        body = [
            Text(say("pad.latecomer", n=sheet.totals[seat])),
            Entry(
                "name",
                say("pad.name"),
                self._names.typed[seat],
                TypeName(seat),
                placeholder=unnamed,
            ),
        ]
        footer = [
            Text(fault or "", "warning", "alert"),
            Button("add", say("pad.enter", "save"), Press("join"), "primary", enabled=not fault),
        ]
        title, dialect = say("pad.button", "join"), dialect_of(sheet.rules)
        return DialogScreen(self.name, title, body, footer, Press("join"), dialect=dialect)
