"""The options. Each is a detail on which the sources differ, or are silent."""

from dataclasses import dataclass
from functools import cache

from gin.core.cards import Card, rank_of
from gin.core.options import Options, OptionValue

HAND_SIZE = 7
SEAT_COUNTS = (2, 3, 4)
MOST_RESHUFFLES = 2  # When the stock runs out once more, the hands are shown.

RANGES = {"rounds": (1, 10)}
CHOICES: dict[str, tuple[OptionValue, ...]] = {
    "ace_cost": (11, 10, 1),
    "beaten_pays": (3, 2, 1),
    "instant_wins": (False, True),
}


@cache
def costs_with(ace_cost: int) -> tuple[int, ...]:
    """By card."""
    return tuple(min(rank_of(card) + 1, 10) if rank_of(card) else ace_cost for card in range(64))


@dataclass(frozen=True, slots=True)
class Rules(Options):
    game = "golpeado"
    ranges = RANGES
    choices = CHOICES

    rounds: int = 3  # Deals for each player.
    ace_cost: int = 11
    beaten_pays: int = 3
    instant_wins: bool = False  # Four of a kind, or seven of a suit.

    def __post_init__(self) -> None:
        self.check()

    def cost(self, card: Card) -> int:
        """What the card counts when it is loose."""
        return costs_with(self.ace_cost)[card]


PERU = Rules()
RULE_SETS = {"peru": PERU}
