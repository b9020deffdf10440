"""Shows whether the coach is right: its error rates, reasons, luck, blunders and noise."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev, variance
from typing import Any, NamedTuple, TypeAlias

from gin.ai.expert.evaluator import Evaluator
from gin.ai.player import Thought, conclude
from gin.coach.advice import advise
from gin.coach.findings import Advice, Decision, Luck
from gin.coach.grading import grade
from gin.coach.luck import luck
from gin.engine.moves import Move
from gin.engine.options import Options
from gin.engine.rules import STANDARD
from gin.engine.view import View
from gin.games.kinds import kind_of
from gin.lab.arena import game_states
from gin.lab.disciplines import DISCIPLINES
from gin.lab.players import evaluator_for
from gin.lab.playouts import advantages
from gin.lab.workers import Workers

Case: TypeAlias = tuple[Any, Decision]  # With its game's own view.

_GAMES, _LUCK_HANDS = 60, 2000
_BLUNDERS, _BLUNDER_PLAYOUTS = 100, 150
_CLOSE_CALLS, _CLOSE_PLAYOUTS = 80, 150
_EXPLAINED = 1000
_CLOSE = 4.0  # Points.


class Subject(NamedTuple):
    """One game's coach. Each of its functions takes the evaluator last."""

    rules: Options
    evaluator_for: Callable[[bool], Any]
    grade: Callable[[Any, Move, Any], Thought[Decision]]
    luck: Callable[[Any, int, Any], Thought[Luck]]
    advantages: Callable[[Any, Move, Move, int, Any], list[float]]
    luck_players: tuple[str, str]  # Unequal, since skill must not show as luck.
    advise: Callable[[Any, Move | None, Any], Thought[Advice]]


def _advise(view: View, played: Move | None, evaluator: Evaluator) -> Thought[Advice]:
    return advise(view, evaluator, played)


_GIN = Subject(STANDARD, evaluator_for, grade, luck, advantages, ("club", "casual"), _advise)


def _graded(subject: Subject, level: str, compiled: bool, seed: int) -> list[Case]:
    # Against Expert, as in the play-outs: the coach prices a move by this opponent's habits.
    named_player, evaluator = (
        DISCIPLINES[subject.rules.game].named_player,
        subject.evaluator_for(compiled),
    )
    players = [named_player(name, compiled, None) for name in (level, "expert")]
    *_, game = game_states(players, subject.rules, f"graded:{seed}")
    choices = kind_of(subject.rules).coach().choices
    made = (choice for hand in game.hands for choice in choices(hand, 0))
    return [(view, conclude(subject.grade(view, move, evaluator))) for _, view, move in made]


def _first_hand_luck(subject: Subject, compiled: bool, seed: int) -> float:
    named_player = DISCIPLINES[subject.rules.game].named_player
    players = [named_player(name, compiled, None) for name in subject.luck_players]
    states = game_states(players, subject.rules, f"luck:{seed}")
    hand = next(game.hand for game in states if game.hand.over)
    return conclude(subject.luck(hand, 0, subject.evaluator_for(compiled))).total


def _played_out(subject: Subject, compiled: bool, times: int, case: Case) -> list[float]:
    view, decision = case
    evaluator = subject.evaluator_for(compiled)
    return subject.advantages(view, decision.best, decision.played, times, evaluator)


def _codes(subject: Subject, compiled: bool, against_played: bool, case: Case) -> list[str]:
    view, decision = case
    played = decision.played if against_played else None
    advice = conclude(subject.advise(view, played, subject.evaluator_for(compiled)))
    return [reason.code for reason in advice.reasons]


def _reasons(
    subject: Subject, workers: Workers, cases: list[Case], compiled: bool
) -> Iterator[str]:
    errors = [case for case in cases if case[1].grade != "good"][:_EXPLAINED]
    found = [
        "unclear" not in c for c in workers.map(partial(_codes, subject, compiled, True), errors)
    ]
    yield f"Errors of 3 points or more that are given a cause: {sum(found)} of {len(found)}"
    discards = [case for case in cases if case[1].kind == "discards"][:_EXPLAINED]
    hints = workers.map(partial(_codes, subject, compiled, False), discards)
    leads = Counter(codes[0] for codes in hints)
    shares = (f"{code} {count / len(discards):.0%}" for code, count in leads.most_common(5))
    yield f"What leads {len(discards):,} hints on a discard: {', '.join(shares)}"


def _with_interval(values: Sequence[float]) -> str:
    return f"{fmean(values):.2f} ±{1.96 * stdev(values) / sqrt(len(values)):.2f}"


def report(compiled: bool, subject: Subject = _GIN) -> Iterator[str]:
    with Workers() as workers:
        yield f"Points given away in 100 decisions, over {_GAMES} games against Expert"
        cases: list[Case] = []
        for level in kind_of(subject.rules).levels:
            games = list(workers.map(partial(_graded, subject, level, compiled), range(_GAMES)))
            yield f"{level:<10}{_with_interval([100 * fmean(d.cost for _, d in g) for g in games])}"
            cases += [case for game in games for case in game]
        Random(0).shuffle(cases)
        yield from _reasons(subject, workers, cases, compiled)

        lucks = list(workers.map(partial(_first_hand_luck, subject, compiled), range(_LUCK_HANDS)))
        yield f"Luck over {len(lucks):,} hands: {_with_interval(lucks)} points a hand"

        blunders = [case for case in cases if case[1].grade == "blunder"][:_BLUNDERS]
        trials = list(
            workers.map(partial(_played_out, subject, compiled, _BLUNDER_PLAYOUTS), blunders)
        )
        yield (
            f"Blunders, each played on {_BLUNDER_PLAYOUTS} times from both moves: the advised move "
            f"did better in {sum(fmean(trial) > 0 for trial in trials)} of {len(trials)}; "
            f"charged {fmean(d.cost for _, d in blunders):.1f} points, "
            f"found {_with_interval([fmean(trial) for trial in trials])}"
        )

        close = [case for case in cases if 0 < case[1].cost < _CLOSE][:_CLOSE_CALLS]
        trials = list(workers.map(partial(_played_out, subject, compiled, _CLOSE_PLAYOUTS), close))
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
