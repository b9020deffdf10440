"""What is stored of the player's study of a game. As in `documents`, and loaded when needed."""

from dataclasses import field
from typing import NamedTuple

from gin.core.frozen import Frozen
from gin.saves.documents import NEEDED, Level, Name, RawText, Signed


class RatedGame(Frozen):
    """The unassisted decisions in the hands that the coach has been through so far."""

    id: str
    hands: int = 0
    ended: bool = False
    decisions: int = 0
    loss: int = 0  # In hundredths of a point, as every cost here is.
    leaks: dict[str, int] = field(default_factory=dict)  # By idea.
    level: Level = "expert"  # The opponent's.
    rating: int = 0  # The opponent's, if it was an even match.
    scored: int = 0  # How many of the hands were played whole without help.
    gain: Signed = Signed(0)  # Their results, less luck.


class Mistake(Frozen):
    position: RawText  # As the fragment of a link.
    played: str
    idea: str
    cost: int


class Schedule(NamedTuple):
    due: int  # In days since 1970, or 0 for a puzzle that is not to come back.
    solved: int  # How many times in a row.


class Study(Frozen):
    games: tuple[RatedGame, ...] = field(default=(), metadata=NEEDED)  # Oldest first.
    mistakes: tuple[Mistake, ...] = field(default=(), metadata=NEEDED)
    puzzles: dict[str, Schedule] = field(default_factory=dict, metadata=NEEDED)  # Those tried.
    skill: int = 0  # At the shipped puzzles, on the rating's scale. 0 until one is tried.
    run: int = 0  # Of right answers.
    lessons: tuple[str, ...] = ()  # Those finished.


class DayResult(NamedTuple):
    day: int  # Of the month.
    points: Signed
    expert: Signed  # Its points with the same cards.
    errors: int


class Daily(Frozen):
    months: dict[str, tuple[DayResult, ...]] = field(default_factory=dict, metadata=NEEDED)
    hands: dict[str, tuple[str, ...]] = field(default_factory=dict)  # The latest tries' moves.


class DuelHand(NamedTuple):
    turns: RawText  # As in a reply's link.
    points: Signed | None = None  # Once it is over.
    errors: int | None = None  # Once the coach has been through it.


class Duel(Frozen):
    link: RawText
    begun: int  # Seconds since 1970.
    mine: tuple[DuelHand, ...] = field(default=(), metadata=NEEDED)
    expert: tuple[DuelHand, ...] = ()
    friends: dict[Name, tuple[DuelHand, ...]] = field(default_factory=dict, metadata=NEEDED)
    sent: tuple[Name, ...] = ()  # The names under which the player has replied.


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    drawn: int = 0


class Challenges(Frozen):
    # The moves of the first try at each challenge, by a digest of its deal. The latest is last.
    tries: dict[str, tuple[str, ...]] = field(default_factory=dict, metadata=NEEDED)
    duels: tuple[Duel, ...] = ()  # The one that changed last is last.
    earlier: dict[Name, Tally] = field(default_factory=dict)  # Of duels that are no longer kept.
