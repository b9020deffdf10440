"""What is to be said, in no language yet."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from gin.core.options import GameName

if TYPE_CHECKING:
    from gin.text.keys import Key


class Message(NamedTuple):
    key: "Key"
    case: str | None
    values: Mapping[str, Any]


class Number(NamedTuple):
    value: float
    form: str = ""  # As for `format`.


class Day(NamedTuple):
    """A date, as the player's own calendar has it."""

    seconds: int  # Since 1970.


class TypedName(str):
    """What a player called themselves: of any length, and in any script."""


class Dialect(NamedTuple):
    """Whose words to use: each game has its own, and they may follow the home of its rules."""

    game: GameName = "gin"
    rule_set: str = ""


class Series(NamedTuple):
    parts: tuple["Wording", ...]
    between: str = " "


# A bare string is shown as it is.
Wording: TypeAlias = Message | Number | Day | Series | str


def say(key: "Key", case: str | None = None, /, **values: object) -> Message:
    return Message(key, case, values)
