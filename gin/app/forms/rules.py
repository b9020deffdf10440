"""The rules being chosen for a new game, which need not be possible yet."""

from gin.app.blocks import Block, Button, Choice, Entry, Fold, Option, Text
from gin.app.display.rule_sets import rules_name
from gin.app.intents import DialogIntent, Intent
from gin.core.options import Options, RulesError, parse_option
from gin.games.registry import kind_of
from gin.text.messages import Message, Series, say


class ChooseSet(DialogIntent):
    name: str
    keep_typed: bool = True


class SetOption(DialogIntent):
    option: str
    text: str = ""


def _texts(rules: Options) -> dict[str, str]:
    return {option: str(value) for option, value in rules.options().items()}


class RulesForm:
    def __init__(self, rule_set: str, rules: Options) -> None:
        self.rule_set = rule_set
        self._given, self._sets = rules, kind_of(rules).rule_sets
        self._texts = _texts(rules)
        self._remarks: list[Message] = []  # On what choosing a set did to the options.

    @property
    def rules(self) -> Options:
        return self._given.changed({name: parse_option(text) for name, text in self._texts.items()})

    @property
    def fault(self) -> tuple[str, Message] | None:
        """The option that makes these rules impossible, and why."""
        try:
            _ = self.rules
        except RulesError as error:
            low, high = self._given.ranges.get(error.option, (0, 0))
            option = say("option", error.option)
            return error.option, say("setup.fault", error.reason, option=option, low=low, high=high)
        return None

    @property
    def changed(self) -> list[str]:
        """The options that differ from the chosen set."""
        own = self._sets[self.rule_set].options()
        return [name for name, text in self._texts.items() if parse_option(text) != own[name]]

    def handle(self, intent: Intent) -> None:
        match intent:
            case SetOption(option, text):
                self._texts[option], self._remarks = text, []
            case ChooseSet(name, keep_typed):
                changed = self.changed if keep_typed else []
                self._choose_set(name, {option: self._texts[option] for option in changed})

    def _choose_set(self, name: str, before: dict[str, str]) -> None:
        """Typed numbers carry over. The other options are what makes a set, so they follow it."""
        typed = {option: text for option, text in before.items() if option in self._given.ranges}
        self.rule_set, self._texts = name, _texts(self._sets[name]) | typed
        kept = [Series((say("option", o), typed[o][:12])) for o in self.changed]
        reset = [say("option", o) for o, text in before.items() if self._texts[o] != text]
        self._remarks = [say("setup.kept", options=Series(tuple(kept), ", "))] if kept else []
        self._remarks += [say("setup.reset", options=Series(tuple(reset), ", "))] if reset else []

    def remarks(self) -> Text:
        return Text(Series(tuple(self._remarks)), "note", "status", id="remarks")

    def blocks(self) -> list[Block]:
        sets = [
            Option(name, say("rules", name), ChooseSet(name), say("rules.about", name))
            for name in self._sets
        ]
        changes = len(self.changed)
        restore = ChooseSet(self.rule_set, keep_typed=False)
        fields = [
            *map(self._field, self._texts),
            Button("restore", say("setup.restore"), restore, "quiet", enabled=bool(changes)),
        ]
        named = say("rules", self.rule_set) if self.fault else rules_name(self.rules)
        options = say("setup.changed" if changes else "setup.options", n=changes)
        within = [
            Choice("rule_set", say("setup.rules"), sets, self.rule_set, "list"),
            Fold("options", options, fields),
        ]
        return [Fold("rules", say("setup.change", rules=named), within)]

    def _field(self, option: str) -> Block:
        label, text, fault = say("option", option), self._texts[option], self.fault
        about = say("option.about", option)
        invalid = fault is not None and fault[0] == option
        if option in self._given.ranges:
            return Entry(option, label, text, SetOption(option), invalid, about=about)
        values = [
            Option(str(v), say("choice", str(v)), SetOption(option, str(v)))
            for v in self._given.choices[option]
        ]
        return Choice(option, label, values, text, invalid=invalid, about=about)
