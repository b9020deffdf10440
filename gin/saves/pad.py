"""What is stored of the score pad. As in `documents`, and loaded only when needed."""

from dataclasses import field
from typing import NamedTuple

from gin.core.frozen import Frozen
from gin.saves.documents import NEEDED, Game, Name, Options, Tallies

UNSAID = "?"  # In a draft, in place of the upcard's rank until it is given.


class PadHand(NamedTuple):
    """What the players said of a hand. Its score is worked out from that each time."""

    ender: int | None  # The seat that knocked or closed. None is a void hand.
    kind: str
    points: tuple[int | None, ...]  # After the layoffs, of each seat that had joined by then.
    upcard: str = "Th"  # For rules that read it. A court is a ten, and a suit is spades or hearts.
    declined: tuple[int, ...] = ()  # The seats that then chose not to re-enter.


class PadGame(Frozen):
    game: Game
    rules: Options
    names: tuple[Name, ...]
    first_dealer: int
    begun: int  # Seconds since 1970.
    hands: tuple[PadHand, ...] = field(default=(), metadata=NEEDED)


class Draft(Frozen):
    """All that has been entered of a hand that is not on the sheet yet."""

    begun: int  # The game that it belongs to.
    index: int
    corrects: PadHand | None  # None for a new hand.
    entry: PadHand
    cards: tuple[tuple[int, ...], ...] = ()  # By seat.


class Scrap(Frozen):
    """What lies beside the sheet. The pad itself is too long to save at each key."""

    draft: Draft | None = None
    uncorrected: PadGame | None = None  # A game as it was before the last correction.


class Pad(Frozen):
    games: tuple[PadGame, ...] = field(default=(), metadata=NEEDED)  # Oldest first.
    earlier: dict[Game, Tallies] = field(default_factory=dict)  # Of the games no longer kept.
