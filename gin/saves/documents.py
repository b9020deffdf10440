"""The stored format. Each class is written as a JSON object with the same field names."""

from dataclasses import dataclass, field
from typing import Literal, NewType, TypeAlias, get_args

from gin.ai.levels import DEFAULT_LEVEL, Level
from gin.engine.rules import STANDARD, Rules

FORMAT_VERSION = 1
RECENT_GAMES = 100

RawText = NewType("RawText", str)  # Any text. Other strings are short, and ASCII.

RuleSet: TypeAlias = Literal[
    "standard", "traditional", "classic", "oklahoma", "straight", "hollywood"
]
RuleGroup: TypeAlias = RuleSet | Literal["custom"]
Outcome: TypeAlias = Literal["won", "lost", "abandoned"]
Sort: TypeAlias = Literal["melds", "suit", "rank"]
Speed: TypeAlias = Literal["slow", "normal", "fast", "off"]

SORTS: tuple[Sort, ...] = get_args(Sort)


@dataclass(frozen=True)
class OwnOrder:
    """How the player has placed their cards, which lasts for one hand."""

    hand: str = ""  # "GAME:NUMBER"
    cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class Settings:
    language: Literal["en", "fr"] | None = None  # None follows the browser.
    level: Level = DEFAULT_LEVEL
    rule_set: RuleSet = "standard"  # The set that `rules` were last changed from.
    rules: Rules = STANDARD
    sort: Sort = "melds"
    own_order: OwnOrder = OwnOrder()
    speed: Speed = "normal"
    four_colours: bool = False
    large_indices: bool = False
    memory_aid: bool = False
    sounds: bool = False
    tips: bool = True
    shortcuts: bool = True


@dataclass(frozen=True)
class HandRecord:
    seed: str
    moves: tuple[str, ...]


@dataclass(frozen=True)
class GameRecord:
    id: str
    level: Level
    rules: Rules
    first_dealer: Literal[0, 1]
    hands: tuple[HandRecord, ...]
    assisted: bool  # By an undo or a hint.


@dataclass(frozen=True)
class Totals:
    games_won: int = 0
    games_lost: int = 0
    games_abandoned: int = 0
    games_assisted: int = 0
    streak: int = 0
    best_streak: int = 0
    hands_won: int = 0
    hands_lost: int = 0
    hands_void: int = 0
    points_won: int = 0
    points_lost: int = 0
    best_hand: int = 0
    gins: int = 0
    knocks: int = 0
    undercuts_made: int = 0
    undercuts_suffered: int = 0


@dataclass(frozen=True)
class Slips:
    decisions: int
    cost: int  # In hundredths of a point.


@dataclass(frozen=True)
class Errors:
    draws: Slips
    discards: Slips
    knocks: Slips


@dataclass(frozen=True)
class Fortune:
    """One player's deals, and their draws from the stock. A hit is a draw that melds."""

    deals: int = 0
    deadwood: int = 0
    draws: int = 0
    hits: int = 0
    expected_hits: int = 0  # This and the variance are in thousandths.
    variance: int = 0


@dataclass(frozen=True)
class GameSummary:
    id: str
    ended: int  # Seconds since 1970.
    level: Level
    rule_group: RuleGroup
    outcome: Outcome
    points_won: int
    points_lost: int
    assisted: bool
    errors: Errors | None = None  # Once the coach has been through the game.


@dataclass(frozen=True)
class Counted:
    """How much of the current game is in the totals already, so that nothing counts twice."""

    game: str = ""
    hands: int = 0
    ended: bool = False


@dataclass(frozen=True)
class Statistics:
    totals: dict[str, Totals] = field(
        default_factory=dict
    )  # By "LEVEL/RULES"; either may be "all".
    recent: tuple[GameSummary, ...] = ()  # Oldest first.
    counted: Counted = Counted()
    my_fortune: Fortune = Fortune()
    their_fortune: Fortune = Fortune()


@dataclass(frozen=True)
class Backup:
    settings: Settings
    statistics: Statistics
    game: GameRecord
    records: tuple[GameRecord, ...]
    set_aside: dict[str, RawText]
