"""The stored format. A class is written as a JSON object with its fields; a tuple, as a list.

Nothing here is a type of the engine or of the app, so that neither can change the format by
accident. A field with a default may be absent, which is how one is added without a new version.
"""

from dataclasses import field
from typing import Annotated, Literal, NamedTuple, NewType, TypeAlias

from gin.core.frozen import Frozen

FORMAT_VERSION = 4
RECENT_GAMES = 100
LONGEST_NAME = 24
LARGEST_FILE = 10_000_000  # Bytes. A full export is under a fifth of that.

# Other strings are short, and ASCII.
RawText = NewType("RawText", str)  # Any text.
Name = NewType("Name", str)  # Any short text.
Signed: TypeAlias = Annotated[int, "signed"]  # Other numbers are never negative.

# For a field whose default is a blank start: if it is absent, something has been lost.
NEEDED = {"needed": True}

Game: TypeAlias = Literal["gin", "chinchon", "golpeado"]
# Each holds one game in progress: of one person against the computer, or between people.
Slot: TypeAlias = Literal[
    "gin", "two-players", "chinchon", "chinchon-people", "golpeado", "golpeado-people"
]
Level: TypeAlias = Literal["beginner", "casual", "club", "expert"]
Opponent: TypeAlias = Literal[Level, "even"]
Options: TypeAlias = dict[str, int | bool | str]  # An absent rule option has its default.
Outcome: TypeAlias = Literal["won", "lost", "abandoned"]
Sort: TypeAlias = Literal["melds", "suit", "rank"]
Speed: TypeAlias = Literal["slow", "normal", "fast", "off"]
TextSize: TypeAlias = Literal["normal", "large", "largest"]
Theme: TypeAlias = Literal["system", "light", "dark"]
Felt: TypeAlias = Literal["green", "pale", "blue", "sand"]
CardBack: TypeAlias = Literal["lattice", "stripes", "dots", "plain"]


class Order(Frozen):
    """How one seat keeps its cards: sorted, or as placed, which lasts for one hand."""

    sort: Sort = "melds"
    hand: str = ""  # "GAME:NUMBER"
    cards: tuple[str, ...] = ()
    upper: int = 0  # How many of them are in the upper of two rows.


class SeatRecord(Frozen):
    level: Level | None = field(default=None, metadata=NEEDED)  # None is a person.
    name: Name = field(default=Name(""))
    rating: int = 0  # That an even match plays at. Its `level` is then the nearest.


class LastChoices(Frozen):
    """Those made for the last new game in a slot."""

    seats: tuple[SeatRecord, ...]
    rule_set: str  # The set that the rules were changed from.
    rules: Options


class Settings(Frozen):
    language: str | None = None  # None follows the browser.
    game: Game = "gin"  # The one last played.
    choices: dict[Slot, LastChoices] = field(default_factory=dict)
    orders: dict[str, Order] = field(default_factory=dict)  # By "SLOT:SEAT".
    speed: Speed = "normal"
    text_size: TextSize = "normal"
    theme: Theme = "system"
    felt: Felt = "green"
    card_back: CardBack = "lattice"
    left_handed: bool = False
    four_colours: bool = False
    large_indices: bool = False
    memory_aid: bool = False
    tap_discards: bool = False
    sounds: bool = False
    tips: bool = True  # Whether a newcomer's offers are made.
    shortcuts: bool = True
    told: tuple[str, ...] = ()  # The tips and notices that are given only once.
    name: Name = field(default=Name(""))  # That a duel's reply is sent under.


class HandRecord(Frozen):
    seed: str
    moves: tuple[str, ...]
    declined: tuple[int, ...] = ()  # The seats that then chose not to re-enter.


class Help(NamedTuple):
    """The first move of a hand that was made after a hint or an undo. Both count from 0."""

    hand: int
    move: int


class GameRecord(Frozen):
    id: str
    game: Game  # Whose rules the options and the moves belong to.
    seats: tuple[SeatRecord, ...]
    rules: Options
    first_dealer: int
    hands: tuple[HandRecord, ...]
    assisted: bool  # By an undo or a hint.
    helped: tuple[Help, ...] = ()  # An assisted game with none may have had help anywhere.
    early_voids: tuple[int, ...] = ()  # Hands that are void if they stop at a third reshuffle.
    ended: int = 0  # Of a past game, in seconds since 1970, if that is known.


class Totals(Frozen):
    """Each game says what it is to win a hand or points, and adds `counts` of its own."""

    games_won: int = 0
    games_lost: int = 0
    games_abandoned: int = 0
    games_assisted: int = 0
    streak: int = 0
    best_streak: int = 0
    hands_won: int = 0
    hands_lost: int = 0
    hands_void: int = 0
    points_won: Signed = 0
    points_lost: Signed = 0
    best_hand: int = 0
    counts: dict[str, int] = field(default_factory=dict)  # One that is absent is 0.


class DecisionCosts(Frozen):
    decisions: int
    cost: int  # Of them all, in hundredths of a point.


class Errors(Frozen):
    draws: DecisionCosts
    discards: DecisionCosts
    knocks: DecisionCosts


class CardsReceived(Frozen):
    """One player's deals, and their draws from the stock. A hit is a draw that melds."""

    deals: int = 0
    deadwood: int = 0
    draws: int = 0
    hits: int = 0
    expected_hits: int = 0  # This and the variance are in thousandths.
    variance: int = 0


class GameSummary(Frozen):
    id: str
    ended: int  # Seconds since 1970, or 0 if that is not known.
    level: Opponent  # The strongest.
    rule_group: str  # One of the game's rule sets, or "custom".
    outcome: Outcome
    points_won: Signed  # The player's total, and that of the best placed opponent.
    points_lost: Signed
    assisted: bool
    errors: Errors | None = None  # Once the coach has been through the game.
    seats: int = 2


class Counted(Frozen):
    """How much of the current game is in the totals already, so that nothing counts twice."""

    game: str = ""
    hands: int = 0
    ended: bool = False


class Statistics(Frozen):
    """Of one game against the computer.

    Totals are by "LEVEL/RULES", and either may be "all". Where the number of seats can vary,
    they are by "LEVEL/RULES/SEATS" too.
    """

    totals: dict[str, Totals] = field(default_factory=dict, metadata=NEEDED)
    recent: tuple[GameSummary, ...] = field(default=(), metadata=NEEDED)  # Oldest first.
    counted: Counted = field(default=Counted(), metadata=NEEDED)
    my_cards: CardsReceived = field(default=CardsReceived(), metadata=NEEDED)
    their_cards: CardsReceived = field(default=CardsReceived(), metadata=NEEDED)


class Tallies(Frozen):
    """For each group of people who have played together, the games that each name has won."""

    groups: tuple[dict[RawText, int], ...] = field(default=(), metadata=NEEDED)
    counted: str = ""  # The last game that was added, so that none counts twice.
