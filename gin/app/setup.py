"""The new-game form: what has been chosen so far, which need not be valid yet."""

from dataclasses import replace

from gin.ai.levels import LEVELS
from gin.app.statistics import PAGE_RULE_SETS
from gin.engine.rules import RANGES, RULE_SETS, STANDARD, RulesError, parse_option
from gin.saves.documents import Settings
from gin.text.catalogue import Message, say


class Setup:
    def __init__(self, settings: Settings) -> None:
        self.level = settings.level
        self.rule_set = settings.rule_set
        self.options = settings.rules.options()

    def choose(self, field: str, text: str) -> None:
        if field == "level":
            self.level = next(level for level in LEVELS if level == text)
        elif field == "rule_set":
            self.rule_set = next(name for name in PAGE_RULE_SETS if name == text)
            self.options = RULE_SETS[text].options()
        else:
            self.options[field] = parse_option(text)

    @property
    def changes(self) -> int:
        """How many options differ from the chosen set."""
        return len(self.options.items() - RULE_SETS[self.rule_set].options().items())

    @property
    def fault(self) -> tuple[str, Message] | None:
        """The option that makes these rules impossible, and why."""
        try:
            STANDARD.changed(self.options)
        except RulesError as error:
            low, high = RANGES.get(error.option, (0, 0))
            option = say(f"option.{error.option}")
            return error.option, say(f"setup.{error.reason}", option=option, low=low, high=high)
        return None

    def applied_to(self, settings: Settings) -> Settings:
        rules = STANDARD.changed(self.options)
        return replace(settings, level=self.level, rule_set=self.rule_set, rules=rules)
