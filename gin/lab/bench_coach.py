"""Shows whether the coach is right: its error rates, reasons, luck, blunders and noise."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev, variance
from typing import TypeAlias

from gin.core.coach.findings import Decision
from gin.core.options import GameName
from gin.core.states import AnyView
from gin.core.thinking import conclude
from gin.games.registry import kind_named, kind_of
from gin.lab.arena import game_states
from gin.lab.figures import mean_and_margin
from gin.lab.playouts import advantages
from gin.lab.workers import Workers

Case: TypeAlias = tuple[AnyView, Decision]

_GAMES, _LUCK_HANDS = 60, 2000
_BLUNDERS, _BLUNDER_PLAYOUTS = 100, 150
_CLOSE_CALLS, _CLOSE_PLAYOUTS = 80, 150
_EXPLAINED = 1000
_CLOSE = 4.0  # Points.


def _graded(game: GameName, level: str, compiled: bool, seed: int) -> list[Case]:
    # Against Expert, as in the play-outs: the coach prices a move by this opponent's habits.
    kind = kind_named(game)
    players = [kind.players.named_player(name, compiled) for name in (level, "expert")]
    *_, last = game_states(players, kind.default_rules, f"graded:{seed}")
    coach = kind.players.coach_for(compiled)
    made = (choice for hand in last.hands for choice in coach.choices(hand, 0))
    return [(view, conclude(coach.grade(view, move))) for _, view, move in made]


def _first_hand_luck(game: GameName, compiled: bool, seed: int) -> float:
    """Between unequal players, since skill must not show as luck."""
    kind = kind_named(game)
    players = [kind.players.named_player(kind.levels[at], compiled) for at in (-2, -3)]
    states = game_states(players, kind.default_rules, f"luck:{seed}")
    hand = next(state.hand for state in states if state.hand.over)
    return conclude(kind.players.coach_for(compiled).luck(hand, 0)).total


def _played_out(compiled: bool, times: int, case: Case) -> list[float]:
    view, decision = case
    return advantages(view, decision.best, decision.played, times, compiled)


def _codes(compiled: bool, against_played: bool, case: Case) -> list[str]:
    view, decision = case
    coach = kind_of(view.table.rules).players.coach_for(compiled)
    advice = conclude(coach.advise(view, decision.played if against_played else None))
    return [reason.code for reason in advice.reasons]


def _reasons(workers: Workers, cases: list[Case], compiled: bool) -> Iterator[str]:
    errors = [case for case in cases if case[1].grade != "good"][:_EXPLAINED]
    found = ["unclear" not in c for c in workers.map(partial(_codes, compiled, True), errors)]
    yield f"Errors of 3 points or more that are given a cause: {sum(found)} of {len(found)}"
    discards = [case for case in cases if case[1].kind == "discards"][:_EXPLAINED]
    hints = workers.map(partial(_codes, compiled, False), discards)
    leads = Counter(codes[0] for codes in hints)
    shares = (f"{code} {count / len(discards):.0%}" for code, count in leads.most_common(5))
    yield f"What leads {len(discards):,} hints on a discard: {', '.join(shares)}"


def report(game: GameName, compiled: bool) -> Iterator[str]:
    with Workers() as workers:
        yield f"Points given away in 100 decisions, over {_GAMES} games against Expert"
        cases: list[Case] = []
        for level in kind_named(game).levels:
            games = list(workers.map(partial(_graded, game, level, compiled), range(_GAMES)))
            rates = [100 * fmean(decision.cost for _, decision in each) for each in games]
            yield f"{level:<10}{mean_and_margin(rates)}"
            cases += [case for each in games for case in each]
        Random(0).shuffle(cases)
        yield from _reasons(workers, cases, compiled)

        lucks = list(workers.map(partial(_first_hand_luck, game, compiled), range(_LUCK_HANDS)))
        yield f"Luck over {len(lucks):,} hands: {mean_and_margin(lucks)} points a hand"

        blunders = [case for case in cases if case[1].grade == "blunder"][:_BLUNDERS]
        trials = list(workers.map(partial(_played_out, compiled, _BLUNDER_PLAYOUTS), blunders))
        yield (
            f"Blunders, each played on {_BLUNDER_PLAYOUTS} times from both moves: the advised move "
            f"did better in {sum(fmean(trial) > 0 for trial in trials)} of {len(trials)}; "
            f"charged {fmean(d.cost for _, d in blunders):.1f} points, "
            f"found {mean_and_margin([fmean(trial) for trial in trials])}"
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
