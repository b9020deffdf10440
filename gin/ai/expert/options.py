"""A move with its forecast, and the few rules that outrank any forecast."""

from operator import attrgetter
from typing import NamedTuple

from gin.ai.expert.features import NO_CARD
from gin.ai.expert.payoffs import Payoffs
from gin.core.cards import Card
from gin.core.moves import Action, Move
from gin.engine.melds import Layout

# The valuer has seen few of the moves that a rule forbids, and may overrate one. Such a move is
# charged at least this many points, which the coach calls an inaccuracy.
_LEAST_FOLLY = 3.001

_by_worth = attrgetter("worth")


class Option(NamedTuple):
    """A move, and then the fields of its `Forecast`."""

    move: Move
    worth: float
    chance: float
    points: float
    outcomes: list[float]
    layout: Layout | None = None  # Only a knock has one: the best way to lay it out.

    @property
    def card(self) -> Card:
        return NO_CARD if self.move.card is None else self.move.card

    @property
    def as_played(self) -> Move:
        if self.layout and self.move.action is Action.KNOCK:
            return self.move._replace(melds=self.layout.melds)
        return self.move


def sound_knocks(knocks: list[Option]) -> list[Option]:
    """Those sure to win the game, or else all but those sure to lose it."""
    return [k for k in knocks if k.chance == 1] or [k for k in knocks if k.chance > 0]


def settles(option: Option, payoffs: Payoffs) -> bool:
    """Whether it is too good to pass up: a sure win of the game, or a gin that helps to win it."""
    if option.layout is None:
        return False
    return option.chance == 1 or (not option.layout.loose and option.chance >= payoffs.void.chance)


def ranked(options: list[Option], sound: list[Option], payoffs: Payoffs) -> list[Option]:
    """The best first, which is always one of the sound ones. Equals keep their order."""
    if len(sound) < len(options):
        best, allowed = max(sound, key=_by_worth), {option.move for option in sound}
        most = best.worth - _LEAST_FOLLY / payoffs.points_per_worth
        options = [
            option
            if option.move in allowed
            else option._replace(
                worth=min(option.worth, most), chance=min(option.chance, best.chance)
            )
            for option in options
        ]
    return sorted(options, key=_by_worth, reverse=True)
