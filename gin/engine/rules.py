"""The record of options that describes every rule set."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from gin.core.cards import Card, suit_of
from gin.core.french import SPADES
from gin.core.options import Options, OptionValue
from gin.core.options import RulesError as RulesError
from gin.engine.cards import value_of

Opening: TypeAlias = Literal["free", "offer", "eleven"]
Shutout: TypeAlias = Literal["nothing", "bonus", "points", "both", "everything"]
NextDealer: TypeAlias = Literal["alternate", "winner", "loser"]

HAND_SIZE = 10
LAST_STOCK_CARDS = 2  # These are never drawn.

RANGES = {
    "target": (1, 1000),
    "gin_bonus": (0, 500),
    "big_gin_bonus": (0, 500),
    "undercut_bonus": (0, 500),
    "game_bonus": (0, 500),
    "hand_bonus": (0, 500),
}
CHOICES: dict[str, tuple[OptionValue, ...]] = {
    "hollywood": (False, True),
    "opening": get_args(Opening),
    "knock_limit": (*range(10, -1, -1), "upcard"),
    "big_gin": (False, True),
    "shutout": get_args(Shutout),
    "spade_doubles": (False, True),
    "next_dealer": get_args(NextDealer),
}


@dataclass(frozen=True, slots=True)
class Rules(Options):
    """The defaults are the standard game. An impossible record cannot be made."""

    game = "gin"
    ranges = RANGES
    choices = CHOICES

    target: int = 100
    hollywood: bool = False
    opening: Opening = "free"
    knock_limit: int | Literal["upcard"] = 10  # 0 is gin only.
    gin_bonus: int = 25
    big_gin: bool = False
    big_gin_bonus: int = 31
    undercut_bonus: int = 25
    game_bonus: int = 0
    hand_bonus: int = 0
    shutout: Shutout = "nothing"
    spade_doubles: bool = False
    next_dealer: NextDealer = "alternate"

    def __post_init__(self) -> None:
        self.check()
        if self.opening == "eleven" and self.reads_upcard:
            option = "spade_doubles" if self.spade_doubles else "knock_limit"
            raise RulesError(option, "upcard", "needs an upcard, and opening=eleven turns none up")

    @property
    def reads_upcard(self) -> bool:
        return self.knock_limit == "upcard" or self.spade_doubles

    def limit_for(self, upcard: Card | None) -> int:
        """The most deadwood that may knock in a hand that began with this upcard."""
        if self.knock_limit != "upcard":
            return self.knock_limit
        assert upcard is not None
        return 0 if value_of(upcard) == 1 else value_of(upcard)

    def multiplier_for(self, upcard: Card | None) -> int:
        return 2 if self.spade_doubles and upcard is not None and suit_of(upcard) == SPADES else 1


STANDARD = Rules()
_BOOK = Rules(opening="offer", game_bonus=100, hand_bonus=25, shutout="bonus")
RULE_SETS = {
    "standard": STANDARD,
    "traditional": replace(_BOOK, undercut_bonus=20),
    "classic": replace(_BOOK, gin_bonus=20, undercut_bonus=10, hand_bonus=20, next_dealer="winner"),
    "oklahoma": Rules(target=150, opening="offer", knock_limit="upcard", spade_doubles=True),
    "straight": Rules(opening="offer", knock_limit=0),
    "hollywood": replace(_BOOK, hollywood=True),
    "eaai": Rules(opening="offer"),
}
