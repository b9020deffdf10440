"""Fits the rating's scale to players of measured strength, and checks it on others."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import fmean, linear_regression, pvariance
from typing import NamedTuple

from gin.ai.levels import LEVELS
from gin.coach.rating import LEVEL_RATINGS, SCALE, loss_of
from gin.core.coach.rating import Scale, rating_from, share_against
from gin.core.thinking import Level, conclude
from gin.engine.game import Game
from gin.engine.rules import RULE_SETS
from gin.lab.arena import Contest, play_games, play_pairs
from gin.lab.bot_process import kill_all_bots
from gin.lab.figures import interval
from gin.lab.gin.players import coach_for
from gin.lab.workers import Workers

FITTED = (*LEVELS, "simple", "heuristic", *(f"misjudges-by-{n}" for n in (5, 10, 16)))
LEFT_OUT = (
    "knocks-at-once", "waits-for-gin", "overlooks-upcards", "throws-high", "slips", "king-taker",
)  # fmt: skip

_RULES = RULE_SETS["eaai"]
_ANCHOR: Level = "club"
_PAIRS, _BATCH = 500, 25
_SAMPLES, _GAMES = 12, 10  # Each sample is played against one of the levels, in turn.
_NEAR = 0.05


class Measured(NamedTuple):
    name: str
    pairs: list[float]  # The share of each mirrored pair of games that it won against the anchor.
    losses: list[list[float]]  # Of each decision, by sample.

    @property
    def rating(self) -> float:
        return rating_from(fmean(self.pairs), LEVEL_RATINGS[_ANCHOR])


def _sample(name: str, compiled: bool, number: int) -> list[float]:
    contest = Contest((name, LEVELS[number % len(LEVELS)]), _RULES, 7000 + number, compiled)
    games = [game for game in play_games(contest, _GAMES) if isinstance(game, Game)]
    coach = coach_for(compiled)
    return [
        loss_of(conclude(coach.grade(view, move)).cost, view)
        for game in games
        for hand in game.hands
        for _, view, move in coach.choices(hand, 0)
    ]


def measure(workers: Workers, name: str, compiled: bool) -> Measured:
    contest = Contest((name, _ANCHOR), _RULES, 6000, compiled)
    batches = [range(start, start + _BATCH) for start in range(0, _PAIRS, _BATCH)]
    records = workers.map(partial(play_pairs, contest), [] if name == _ANCHOR else batches)
    pairs = [share for own, _ in records for share in own.pairs] or [0.5] * _PAIRS
    return Measured(
        name, pairs, list(workers.map(partial(_sample, name, compiled), range(_SAMPLES)))
    )


def fit(players: Sequence[Measured]) -> Scale:
    losses = [[loss for sample in player.losses for loss in sample] for player in players]
    means, ratings = [fmean(each) for each in losses], [player.rating for player in players]
    slope, flawless = linear_regression(means, ratings)
    misses = [rating - flawless - slope * mean for mean, rating in zip(means, ratings, strict=True)]
    dispersion = sum(map(pvariance, losses)) / sum(means)
    return Scale(flawless, -slope, dispersion, sqrt(sum(m * m for m in misses) / (len(misses) - 2)))


def _row(player: Measured) -> str:
    """By the scale that is shipped, which a new fit should match."""
    ratings = [SCALE.rate(sum(losses), len(losses)) for losses in player.losses]
    said = [share_against(rating.value, LEVEL_RATINGS[_ANCHOR]) for rating in ratings]
    won, (low, high) = fmean(player.pairs), interval(player.pairs)
    near = sum(abs(share - won) <= _NEAR for share in said)
    covered = sum(abs(value - player.rating) <= margin for value, margin in ratings)
    return (
        f"{player.name[:24]:<25}{player.rating:>7.0f}{won:>8.1%} ±{50 * (high - low):.1f}"
        f"{fmean(said):>8.1%}{min(said):>8.1%} to {max(said):.1%}{near:>10}{covered:>11}"
    )


def table(fitted: Sequence[Measured], left_out: Sequence[Measured]) -> Iterator[str]:
    yield "The fit: " + ", ".join(f"{name}={n:.1f}" for name, n in fit(fitted)._asdict().items())
    yield (
        f"The share of {2 * _PAIRS:,} games won against {_ANCHOR}, and what the rating says "
        f"from each of {_SAMPLES} samples of {_GAMES} other games"
    )
    for title, players in (("In the fit", fitted), ("Left out", left_out)):
        yield f"{title:<26}rating          won    said            range  within 5  in margin"
        yield from map(_row, players)


def report(compiled: bool, others: Sequence[str] = ()) -> Iterator[str]:
    with Workers(on_stop=kill_all_bots) as workers:
        fitted = [measure(workers, name, compiled) for name in FITTED]
        left_out = [measure(workers, name, compiled) for name in (*LEFT_OUT, *others)]
    yield from table(fitted, left_out)
