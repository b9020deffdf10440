"""The rating and the leaks, from the games that have been rated."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gin.core.coach.rating import Evidence, Rating, Scale, recent
from gin.games.seats import Computer
from gin.saves.study import Mistake, RatedGame, Study

GAMES_KEPT, LEAK_GAMES = 100, 10
FEWEST_DECISIONS = 40  # About three hands. With fewer, the margin spans every level.

_MOST_LEAKS = 3


class Leak(NamedTuple):
    idea: str
    points: float  # In a game.
    example: Mistake | None


def _evidence(games: Sequence[RatedGame]) -> list[Evidence]:
    return [
        Evidence(g.decisions, g.loss / 100, g.scored, g.gain / 100, g.level, g.rating)
        for g in games
    ]


def basis(games: Sequence[RatedGame]) -> tuple[int, int]:
    """How many decisions the rating rests on, and how many hands' results."""
    return sum(g.decisions for g in recent(_evidence(games))), sum(g.scored for g in games)


def rating_after(games: Sequence[RatedGame], scale: Scale) -> Rating | None:
    return scale.rate(_evidence(games)) if basis(games)[0] >= FEWEST_DECISIONS else None


def even_match(study: Study, scale: Scale) -> Computer:
    """Until there is a rating, it is as weak as the weakest level."""
    rating, levels = rating_after(study.games, scale), scale.levels.values()
    value = min(rating.value, max(levels)) if rating else min(levels)
    return Computer(scale.nearest_level(value), value)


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
