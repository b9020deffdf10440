"""Who plays the next game, and under which rules."""

from collections.abc import Mapping

from gin.ai.levels import LEVELS, Level
from gin.app.blocks import Block, Button, Choice, Group, Option, Text
from gin.app.cast import Cast
from gin.app.dialogs.rules_form import RulesForm, nearest_set
from gin.app.intents import Back, DialogIntent, Follow, Intent, StartGame
from gin.app.names_form import NamesForm
from gin.app.places import Dialog, Next
from gin.app.screen import DialogScreen
from gin.engine.sheet import Seat
from gin.frozen import frozen
from gin.games.gin import SEATS
from gin.games.match import Match, rules_of
from gin.games.seats import Computer, Person, Player
from gin.saves.documents import Settings, Slot
from gin.text.keys import Key
from gin.text.messages import Message, say

_MODES: dict[Slot, str] = {"gin": "solo", "two-players": "two-players"}


@frozen
class ChooseMode(DialogIntent):
    slot: Slot


@frozen
class ChooseLevel(DialogIntent):
    level: Level


@frozen
class TypeName(DialogIntent):
    seat: Seat
    text: str = ""


class NewGameDialog(Dialog):
    name = "new-game"

    def __init__(self, settings: Settings, matches: Mapping[Slot, Match], at: Slot) -> None:
        self._matches, self._at, self._slot, self._level = matches, at, at, settings.level
        last = matches.get("two-players")
        self._names = NamesForm(last.players if last else [Person()] * len(SEATS))
        self._rules = RulesForm(settings.rule_set, rules_of(settings.rules))
        if last and at == "two-players":
            self._rules = RulesForm(nearest_set(last.game.rules), last.game.rules)

    def handle(self, intent: Intent) -> Next:
        match intent:
            case ChooseMode(slot):
                self._slot = slot
            case ChooseLevel(level):
                self._level = level
            case TypeName(seat, text):
                self._names.typed[seat] = text
            case _:
                self._rules.handle(intent)
        return None

    def screen(self) -> DialogScreen:
        modes = [Option(mode, say("setup.mode", mode), ChooseMode(s)) for s, mode in _MODES.items()]
        body = [
            Choice("mode", say("setup.players"), modes, _MODES[self._slot], "segments"),
            Group("stack", [*self._resume_button(), self._players_field()]),
            *self._rules.blocks(),
        ]
        fault = self._fault()
        start = (
            None
            if fault
            else StartGame(self._slot, self._players(), self._rules.rule_set, self._rules.rules)
        )
        replaced = self._matches.get(self._slot)
        abandons = replaced is not None and replaced.has_begun
        warning = fault or (self._about_game("setup.warning") if abandons else "")
        label = say("setup.abandon" if abandons else "setup.start")
        footer = [
            self._rules.remarks(),
            Text(warning, "warning", "alert", id="warning"),
            Button("close", say("button.cancel"), Back()),
            Button("start", label, start, "primary", enabled=start is not None),
        ]
        return DialogScreen(self.name, say("button.new-game"), body, footer, submit=start)

    def _fault(self) -> Message | None:
        if fault := self._rules.fault:
            return fault[1]
        return None if self._slot == "gin" else self._names.fault

    def _players(self) -> tuple[Player, ...]:
        return (Person(), Computer(self._level)) if self._slot == "gin" else self._names.people

    def _players_field(self) -> Block:
        if self._slot != "gin":
            return Group("plain", self._names.fields(TypeName))
        levels = [Option(level, say("level", level), ChooseLevel(level)) for level in LEVELS]
        return Choice("level", say("setup.level"), levels, self._level, "segments")

    def _resume_button(self) -> list[Block]:
        """The way to the other table's game, without dealing a new one."""
        match = self._matches.get(self._slot)
        if self._slot == self._at or not match or (self._slot != "gin" and not match.has_begun):
            return []
        link = Follow("" if self._slot == "gin" else self._slot)
        return [Group("wrap", [Button("continue", self._about_game("setup.resume"), link)])]

    def _about_game(self, key: Key) -> Message:
        cast = Cast(self._matches[self._slot].players, None, None)
        return say(key, _MODES[self._slot], first=cast.name(0), second=cast.name(1))
