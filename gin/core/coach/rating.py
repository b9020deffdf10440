"""A rating from two measures. `bench rating` fits a game's scale, and checks it.

The cost of decisions shows in a few hands, but counts any style but Expert's as a fault. Results,
less luck, are fair to every style, but need hundreds of hands. So the first gives the rating, and
the second corrects it by as much as it has come to be trusted.

It is on Elo's scale: of two players 100 apart, the higher wins 64% of games.
"""

from collections.abc import Mapping, Sequence
from math import fsum, hypot, log10, sqrt
from typing import NamedTuple

from gin.core.thinking import Level

LOWEST = 800  # Far below any player that was measured, the line means nothing.
_ELO_DECADE = 400  # The difference at which the odds are ten to one.
_RECENT_DECISIONS = 2000  # About twenty-five games. So the rating follows a player who improves.
_LEAST_LOSS = 0.2  # Assumed for the margin, since a few perfect decisions prove little.
_DOUBTFUL = 1.0  # So much of any cost may be the coach's own error.
_WORST = 20.0  # One slip of the thumb says no more than this about a player.
_MOST_STAKES = 3  # Nor does one freak hand.


class Rating(NamedTuple):
    value: int
    margin: int  # Of a 95% interval.
    provisional: bool  # The interval is wide enough to span the two nearest levels.


class Evidence(NamedTuple):
    """One game."""

    decisions: int
    loss: float  # Of them all: see `Scale.loss_of`.
    hands: int = 0  # Those played without help.
    gain: float = 0  # Of them all: see `Scale.gain_of`.
    level: Level = "expert"
    rating: int = 0  # The opponent's, if it is not its level's.


def recent(games: Sequence[Evidence]) -> Sequence[Evidence]:
    first, decisions = len(games), 0
    while first and decisions < _RECENT_DECISIONS:
        first, decisions = first - 1, decisions + games[first - 1].decisions
    return games[first:]


class Scale(NamedTuple):
    levels: Mapping[Level, int]  # Play without a fault is rated as Expert's.
    stake: float  # The points of a typical win, under the usual rules.
    slope: float  # The rating lost by giving away a point in each decision.
    dispersion: float  # The variance of a decision's loss, over its mean.
    style: float  # How far a player's true strength may typically lie from that line.
    per_point: float  # The rating by which a player is better, if they gain a point in each hand.
    spread: float  # The standard deviation of a hand's gain.

    def nearest_level(self, rating: float) -> Level:
        return min(self.levels, key=lambda level: abs(self.levels[level] - rating))

    def loss_of(self, cost: float, stake: float) -> float:
        """What a decision's cost says of its player, whatever a hand is worth under its rules."""
        return min(max(0.0, cost * self.stake / stake - _DOUBTFUL), _WORST)

    def gain_of(self, result: float, luck: float, stake: float) -> float:
        """The same for a hand's result."""
        return (max(-_MOST_STAKES, min(result / stake, _MOST_STAKES)) - luck / stake) * self.stake

    def by_errors(self, games: Sequence[Evidence]) -> tuple[float, float]:
        """With its standard error."""
        decisions, flawless = max(1, sum(game.decisions for game in games)), self.levels["expert"]
        mean = min(fsum(game.loss for game in games) / decisions, (flawless - LOWEST) / self.slope)
        noise = self.slope * sqrt(self.dispersion * max(mean, _LEAST_LOSS) / decisions)
        return flawless - self.slope * mean, noise

    def by_results(self, games: Sequence[Evidence]) -> tuple[float, float]:
        hands = sum(game.hands for game in games)
        faced = fsum(game.hands * (game.rating or self.levels[game.level]) for game in games)
        total = faced + self.per_point * fsum(game.gain for game in games)
        return total / hands, self.per_point * self.spread / sqrt(hands)

    def rate(self, games: Sequence[Evidence]) -> Rating:
        """The oldest comes first."""
        (value, noise), trust = self.by_errors(recent(games)), 0.0
        if scored := [game for game in games if game.hands]:
            achieved, doubt = self.by_results(scored)
            trust = self.style**2 / (self.style**2 + doubt**2)
            value += trust * (achieved - self.by_errors(scored)[0])
        margin = round(1.96 * hypot(noise, self.style * sqrt(1 - trust)))
        nearest, second, *_ = sorted(self.levels.values(), key=lambda level: abs(level - value))
        return Rating(max(LOWEST, round(value)), margin, 2 * margin >= abs(nearest - second))


def share_against(rating: float, other: float) -> float:
    return 1 / (1 + 10 ** ((other - rating) / _ELO_DECADE))


def rating_from(share: float, other: float) -> float:
    return other + _ELO_DECADE * log10(share / (1 - share))
