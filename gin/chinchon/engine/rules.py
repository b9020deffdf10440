"""The record of options that describes every rule set. Each disputed detail is one of them."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from gin.core.cards import Card, Cards, each
from gin.core.options import Options, OptionValue
from gin.core.spanish import ACE_OF_COINS, JOKERS, PACKS, SOTA, number_of

Courts: TypeAlias = Literal["10-10-10", "10-11-12", "8-9-10"]
Layoffs: TypeAlias = Literal["any", "closer", "none"]
WildChinchon: TypeAlias = Literal["-10", "-25", "-50/-25"]  # The last: with one wild, with two.

HAND_SIZE = 7
SEAT_COUNTS = (2, 3, 4)
MOST_PLAYERS = 8  # With real cards, and two packs above four.
CLEAN_SCORE = -10
MOST_RESHUFFLES = 50  # Only so that no hand is endless.

RANGES = {"out_over": (10, 1000), "close_limit": (0, 9), "wild_cost": (10, 100)}
CHOICES: dict[str, tuple[OptionValue, ...]] = {
    "pack": tuple(PACKS),
    "ace_wild": (False, True),
    "courts": get_args(Courts),
    "loose_cards": ("one", "several"),
    "wilds_to_close": (2, 1),
    "first_lap_close": (False, True),
    "closing_out": (False, True),
    "layoffs": get_args(Layoffs),
    "chinchon": ("win", "-50"),
    "wild_chinchon": get_args(WildChinchon),
    "reentries": ("unlimited", 2, 1, 0),
}

_COURT_COSTS = {"10-10-10": (10, 10, 10), "10-11-12": (10, 11, 12), "8-9-10": (8, 9, 10)}


@dataclass(frozen=True, slots=True)
class Rules(Options):
    """The defaults are the game of Spain. An impossible record cannot be made."""

    game = "chinchon"
    ranges = RANGES
    choices = CHOICES

    out_over: int = 100
    reentries: int | Literal["unlimited"] = "unlimited"  # For each player.
    pack: int = 40  # 50 is the pack of 48 with two jokers.
    ace_wild: bool = False  # The ace of coins.
    courts: Courts = "10-10-10"
    wild_cost: int = 25
    close_limit: int = 5
    loose_cards: Literal["one", "several"] = "one"  # How many a closer may have.
    wilds_to_close: int = 2  # With 1, a closer may show only one. With 2, any number.
    first_lap_close: bool = False
    closing_out: bool = False  # Whether a player may close with loose cards that put them out.
    layoffs: Layoffs = "any"
    chinchon: Literal["win", "-50"] = "win"
    wild_chinchon: WildChinchon = "-10"

    def __post_init__(self) -> None:
        self.check()

    @property
    def cards(self) -> Cards:
        return PACKS[self.pack]

    @property
    def wilds(self) -> Cards:
        return (JOKERS if self.pack == 50 else 0) | (ACE_OF_COINS if self.ace_wild else 0)

    def cost(self, card: Card) -> int:
        """What the card scores when it is loose."""
        if self.wilds >> card & 1:
            return self.wild_cost
        number = number_of(card)
        return number if number < SOTA else _COURT_COSTS[self.courts][number - SOTA]

    def points_of(self, cards: Cards) -> int:
        return sum(map(self.cost, each(cards)))

    def wild_chinchon_score(self, wilds: int) -> int:
        one_wild, _, two_wilds = self.wild_chinchon.partition("/")
        return int(two_wilds if two_wilds and wilds > 1 else one_wild)


SPAIN = Rules()
_RIVER_PLATE = Rules(reentries=1, pack=50, courts="10-11-12", loose_cards="several")
RULE_SETS = {
    "spain": SPAIN,
    "comodin": Rules(ace_wild=True),
    "argentina": replace(_RIVER_PLATE, layoffs="closer"),
    "conga": replace(_RIVER_PLATE, first_lap_close=True, closing_out=True, wild_chinchon="-25"),
}
