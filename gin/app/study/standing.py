"""The rating and the leaks, from the games that have been rated."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gin.core.coach.rating import Rating, Scale
from gin.saves.study import Mistake, RatedGame, Study

GAMES_KEPT, LEAK_GAMES = 100, 10
FEWEST_DECISIONS = 40  # About three hands. With fewer, the margin spans every level.

_ENOUGH_DECISIONS = 1000  # About ten games.
_MOST_LEAKS = 3


class Leak(NamedTuple):
    idea: str
    points: float  # In a game.
    example: Mistake | None


def behind_rating(games: Sequence[RatedGame]) -> list[RatedGame]:
    """The latest games, as many as the rating needs. So it follows a player who improves."""
    counted, decisions = [], 0
    for game in reversed(games):
        if game.decisions and decisions < _ENOUGH_DECISIONS:
            counted.append(game)
            decisions += game.decisions
    return counted


def rating_after(games: Sequence[RatedGame], scale: Scale) -> Rating | None:
    counted = behind_rating(games)
    decisions, loss = sum(g.decisions for g in counted), sum(g.loss for g in counted) / 100
    return scale.rate(loss, decisions) if decisions >= FEWEST_DECISIONS else None


def curve(study: Study, scale: Scale) -> list[Rating]:
    """After each game."""
    ends = (number for number, game in enumerate(study.games, 1) if game.decisions)
    return [rating for end in ends if (rating := rating_after(study.games[:end], scale))]


def behind_leaks(study: Study) -> list[RatedGame]:
    return [game for game in study.games if game.decisions][-LEAK_GAMES:]


def leaks(study: Study) -> list[Leak]:
    """The costliest first. An example is the worst of the last few mistakes of its kind."""
    games, found = behind_leaks(study), []
    costs = sum((Counter(game.leaks) for game in games), Counter[str]())
    for idea, cost in costs.most_common(_MOST_LEAKS):
        latest = [mistake for mistake in study.mistakes if mistake.idea == idea][-5:]
        example = max(latest, key=lambda mistake: mistake.cost, default=None)
        found.append(Leak(idea, cost / 100 / len(games), example))
    return found
