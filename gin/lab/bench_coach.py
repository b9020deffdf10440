"""Shows whether the coach is right: its error rates, its luck, its blunders and its noise."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev, variance

from gin.ai.levels import LEVELS
from gin.ai.player import conclude
from gin.coach.grading import Decision, choices, grade
from gin.coach.luck import luck
from gin.engine.hand import Hand
from gin.engine.rules import STANDARD
from gin.engine.view import View
from gin.lab.arena import game_states
from gin.lab.players import kernel_for, named_player
from gin.lab.playouts import advantages
from gin.lab.workers import Workers

_GAMES, _LUCK_HANDS = 60, 2000
_BLUNDERS, _BLUNDER_PLAYOUTS = 100, 150
_CLOSE_CALLS, _CLOSE_PLAYOUTS = 80, 150
_CLOSE = 4.0  # Points.


def _hands(level: str, compiled: bool, seed: int) -> tuple[Hand, ...]:
    # Against Expert, as in the play-outs: the coach prices a move by this opponent's habits.
    players = [named_player(level, compiled), named_player("expert", compiled)]
    *_, game = game_states(players, STANDARD, f"graded:{seed}")
    return game.hands


def _graded(level: str, compiled: bool, seed: int) -> list[tuple[View, Decision]]:
    made = (choice for hand in _hands(level, compiled, seed) for choice in choices(hand, 0))
    return [(view, conclude(grade(view, move, kernel_for(compiled)))) for _, view, move in made]


def _first_hand_luck(compiled: bool, seed: int) -> float:
    states = game_states([named_player("club"), named_player("casual")], STANDARD, f"luck:{seed}")
    hand = next(game.hand for game in states if game.hand.over)
    return conclude(luck(hand, 0, kernel_for(compiled))).total


def _played_out(compiled: bool, times: int, case: tuple[View, Decision]) -> list[float]:
    view, decision = case
    return advantages(view, decision.best, decision.played, times, kernel_for(compiled))


def _with_interval(values: Sequence[float]) -> str:
    return f"{fmean(values):.2f} ±{1.96 * stdev(values) / sqrt(len(values)):.2f}"


def report(compiled: bool) -> Iterator[str]:
    with Workers() as workers:
        yield f"Points given away in 100 decisions, over {_GAMES} games against Expert"
        cases: list[tuple[View, Decision]] = []
        for level in LEVELS:
            games = list(workers.map(partial(_graded, level, compiled), range(_GAMES)))
            yield f"{level:<10}{_with_interval([100 * fmean(d.cost for _, d in g) for g in games])}"
            cases += [case for game in games for case in game]
        Random(0).shuffle(cases)

        lucks = list(workers.map(partial(_first_hand_luck, compiled), range(_LUCK_HANDS)))
        yield f"Luck over {len(lucks):,} hands: {_with_interval(lucks)} points a hand"

        blunders = [case for case in cases if case[1].grade == "blunder"][:_BLUNDERS]
        trials = list(workers.map(partial(_played_out, compiled, _BLUNDER_PLAYOUTS), blunders))
        yield (
            f"Blunders, each played on {_BLUNDER_PLAYOUTS} times from both moves: the advised move "
            f"did better in {sum(fmean(trial) > 0 for trial in trials)} of {len(trials)}; "
            f"charged {fmean(d.cost for _, d in blunders):.1f} points, "
            f"found {_with_interval([fmean(trial) for trial in trials])}"
        )

        close = [case for case in cases if 0 < case[1].cost < _CLOSE][:_CLOSE_CALLS]
        trials = list(workers.map(partial(_played_out, compiled, _CLOSE_PLAYOUTS), close))
        # The squared miss, less what the play-outs' own spread explains.
        excess = [
            (fmean(trial) - decision.cost) ** 2 - variance(trial) / len(trial)
            for trial, (_, decision) in zip(trials, close, strict=True)
        ]
        margin = 1.96 * stdev(excess) / sqrt(len(excess))
        yield (
            f"Noise of a cost, over {len(close)} close calls played on {_CLOSE_PLAYOUTS} times: "
            f"{sqrt(max(0, fmean(excess))):.1f} points, and at most "
            f"{sqrt(max(0, fmean(excess) + margin)):.1f}"
        )
