"""What the rules of any game have in common: named options, each checked when it is set."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar, Literal, Self, TypeAlias

from gin.core.cards import Cards, PackName
from gin.core.french import FULL_DECK

GameName: TypeAlias = Literal["gin", "chinchon", "golpeado"]
PACK_OF: dict[GameName, PackName] = {"gin": "french", "chinchon": "spanish", "golpeado": "french"}
LOCAL_GAMES: dict[str, GameName] = {
    "PE": "golpeado"
}  # By country, what a newcomer is offered first.
OptionValue: TypeAlias = int | str | bool


class RulesError(ValueError):
    """An impossible value or combination. `reason` lets the page say so in its own language."""

    def __init__(
        self, option: str, reason: Literal["unknown", "range", "choice", "upcard"], detail: str
    ) -> None:
        super().__init__(f"{option[:40]} {detail}")
        self.option = option
        self.reason = reason


@dataclass(frozen=True, slots=True, eq=False, repr=False, init=False)
class Options:
    """Each field of a subclass is an option, with an entry in `ranges` or in `choices`."""

    game: ClassVar[GameName]
    ranges: ClassVar[Mapping[str, tuple[int, int]]]
    choices: ClassVar[Mapping[str, tuple[OptionValue, ...]]]

    @property
    def cards(self) -> Cards:
        """The whole pack."""
        return FULL_DECK

    def check(self) -> None:
        # Types are compared exactly, since True == 1 and 10.0 == 10.
        for option, (low, high) in self.ranges.items():
            value = getattr(self, option)
            if type(value) is not int or not low <= value <= high:
                raise RulesError(option, "range", f"must be a whole number from {low} to {high}")
        for option, choices in self.choices.items():
            value = getattr(self, option)
            if not any(type(value) is type(choice) and value == choice for choice in choices):
                listed = ", ".join(str(choice).lower() for choice in choices)
                raise RulesError(option, "choice", f"must be one of {listed}")

    def options(self) -> dict[str, OptionValue]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def changed(self, options: Mapping[str, Any]) -> Self:
        known = self.options()
        for option in options:
            if option not in known:
                raise RulesError(option, "unknown", f"is not one of {', '.join(known)}")
        return replace(self, **options)


def parse_option(text: str) -> OptionValue:
    """Reads an option's value as typed. The rules judge whether the option can take it."""
    word = text.strip().lower().replace("−", "-")
    if word.isdecimal() and len(word) < 10:
        return int(word)
    return {"true": True, "false": False}.get(word, word)
