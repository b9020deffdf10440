"""Fits a game's rating to players of measured strength, and checks it on others."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import fmean, linear_regression, pvariance, stdev
from typing import NamedTuple

from gin.core.coach.rating import LOWEST, Evidence, Scale, rating_from, share_against
from gin.core.game import AnyGame
from gin.core.options import Options
from gin.core.thinking import Level, conclude
from gin.games.registry import kind_of
from gin.lab.arena import Contest, play_games
from gin.lab.bot_process import kill_all_bots
from gin.lab.workers import Workers

_FEW, _MANY = 10, 100  # Games. Each run of a few is played against one level, in turn.
_ANCHOR: Level = "club"
# The chance of winning that one typical win is worth, over the variance of that chance. Luck
# averages nothing, so a poor figure here only makes the truth less sharp.
_SWING = 0.75


class Played(NamedTuple):
    """One game."""

    level: Level
    losses: list[float]  # Of each decision.
    gains: list[float]  # Of each hand.
    score: float  # 1 or 0, less what luck did to the chance of winning.

    @property
    def evidence(self) -> Evidence:
        losses, gains = self.losses, self.gains
        return Evidence(len(losses), sum(losses), len(gains), sum(gains), self.level)


def _examine(game: AnyGame, level: Level, compiled: bool) -> Played:
    kind = kind_of(game.rules)
    coach, scale = kind.players.coach_for(compiled), kind.study.SCALE
    losses, gains, score = list[float](), [], float(game.sheet.winner == 0)
    for hand in game.hands:
        stake, luck = coach.stake(hand.view(0)), conclude(coach.luck(hand, 0)).total
        losses += (scale.loss_of(d.cost, stake) for d in conclude(coach.grades(hand, 0)).values())
        gains.append(scale.gain_of(coach.result(hand, 0), luck, stake))
        chance = coach.chance(hand.table.sheet, 0)
        score -= _SWING * chance * (1 - chance) * luck / stake
    return Played(level, losses, gains, score)


def _run(name: str, rules: Options, compiled: bool, number: int) -> list[Played]:
    levels = kind_of(rules).levels
    level = levels[number % len(levels)]
    games = play_games(Contest((name, level), rules, 8000 + number, compiled), _FEW)
    return [_examine(game, level, compiled) for game in games]


def measure(
    workers: Workers, name: str, rules: Options, games: int, compiled: bool
) -> list[Played]:
    runs = workers.map(partial(_run, name, rules, compiled), range(games // _FEW))
    return [game for run in runs for game in run]


def strength(games: Sequence[Played], scale: Scale) -> int:
    """The rating that would be expected to score as much against those levels."""

    def expected(rating: int) -> float:
        return sum(share_against(rating, scale.levels[game.level]) for game in games)

    return LOWEST + bisect(range(LOWEST, 3000), sum(game.score for game in games), key=expected)


def fit(players: Sequence[Sequence[Played]], scale: Scale) -> str:
    losses = [[loss for game in games for loss in game.losses] for games in players]
    means = [fmean(each) for each in losses]
    behind = [scale.levels["expert"] - strength(games, scale) for games in players]
    slope = linear_regression(means, behind, proportional=True).slope
    misfit = sqrt(fmean((gap - slope * mean) ** 2 for mean, gap in zip(means, behind, strict=True)))
    matches = [
        [g for g in games if g.level == level] for games in players for level in scale.levels
    ]
    gains = [[gain for game in match for gain in game.gains] for match in matches]
    ahead = [
        rating_from(min(0.95, max(0.05, fmean(g.score for g in match))), 0) for match in matches
    ]
    per_point = linear_regression([*map(fmean, gains)], ahead, proportional=True).slope
    return (
        f"The fit: slope={slope:.0f}, dispersion={sum(map(pvariance, losses)) / sum(means):.1f}, "
        f"per_point={per_point:.1f}, spread={fmean(map(stdev, gains)):.1f}. "
        f"These players typically lie {misfit:.0f} from the line"
    )


def row(name: str, games: Sequence[Played], scale: Scale) -> str:
    """By the scale that is shipped, which a new fit should match."""
    truth, evidence = strength(games, scale), [game.evidence for game in games]
    few, many = (
        [scale.rate(evidence[at : at + size]) for at in range(0, len(games), size)]
        for size in (_FEW, _MANY)
    )
    covered = fmean(abs(rating.value - truth) <= rating.margin for rating in few)
    values = (
        truth,
        scale.by_errors(evidence)[0],
        *(fmean(r.value for r in rs) for rs in (few, many)),
    )
    won, *said = (share_against(value, scale.levels[_ANCHOR]) for value in values)
    doubt = 196 * stdev(game.score for game in games) / sqrt(len(games))
    figures = "".join(f"{share:>8.1%}" for share in said)
    return f"{name[:24]:<25}{truth:>6}{won:>8.1%} ±{doubt:.1f}{figures}{covered:>11.0%}"


def report(
    rules: Options, fitted: Sequence[str], left_out: Sequence[str], games: int, compiled: bool
) -> Iterator[str]:
    """Each player in the fit plays so many games, and each that is left out twice as many."""
    scale = kind_of(rules).study.SCALE
    yield f"Each player's share of games against {_ANCHOR}: the truth, and the mean of what is said"
    yield f"{'':<25}rating         truth  errors{f'{_FEW} games':>9}{_MANY:>7}  in margin"
    with Workers(on_stop=kill_all_bots) as workers:
        measured = [measure(workers, name, rules, games, compiled) for name in fitted]
        yield from (row(name, each, scale) for name, each in zip(fitted, measured, strict=True))
        yield f"{fit(measured, scale)}. Left out of it:"
        for name in left_out:
            yield row(name, measure(workers, name, rules, 2 * games, compiled), scale)
