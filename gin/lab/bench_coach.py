"""Shows whether the coach is right: its error rates, reasons, luck, costs and rules of thumb."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from math import inf
from random import Random
from statistics import fmean
from typing import NamedTuple

from gin.core.coach.findings import THRESHOLDS, Decision, Reason
from gin.core.options import GameName
from gin.core.states import AnyHand
from gin.core.thinking import conclude
from gin.games.registry import kind_named, kind_of
from gin.lab import bench_rules
from gin.lab.arena import game_states
from gin.lab.figures import mean_and_margin
from gin.lab.playouts import advantage, imagined
from gin.lab.workers import Workers

_LUCK_HANDS, _EXPLAINED = 2000, 1000
_BANDS = (1, *sorted(filter(None, THRESHOLDS.values())), inf)
_RULE_GAMES = 1500
_PLAYED_OUT = 3000  # In each band, if there are so many.


class Case(NamedTuple):
    hand: AnyHand  # Before the move.
    decision: Decision


def _graded(game: GameName, level: str, compiled: bool, seed: int) -> list[Case]:
    # Against Expert, as in the play-outs: the coach prices a move by this opponent's habits.
    kind = kind_named(game)
    players = [kind.players.named_player(name, compiled) for name in (level, "expert")]
    *_, last = game_states(players, kind.default_rules, f"graded:{level}:{seed}")
    coach, cases = kind.players.coach_for(compiled), list[Case]()
    for hand in last.hands:
        positions, graded = hand.positions(), conclude(coach.grades(hand, 0))
        cases += (Case(positions[step], decision) for step, decision in graded.items())
    return cases


def _first_hand_luck(game: GameName, compiled: bool, seed: int) -> float:
    """Between unequal players, since skill must not show as luck."""
    kind = kind_named(game)
    players = [kind.players.named_player(kind.levels[at], compiled) for at in (-2, -3)]
    states = game_states(players, kind.default_rules, f"luck:{seed}")
    hand = next(state.hand for state in states if state.hand.over)
    return conclude(kind.players.coach_for(compiled).luck(hand, 0)).total


def _played_out(compiled: bool, really: bool, case: Case) -> float:
    (hand, decision), view = case, case.hand.view(0)
    if not really:
        beliefs = kind_of(view.table.rules).playouts.imagining(view, compiled)
        hand = imagined(view, beliefs, Random(view.cards))
    return advantage(hand, decision.best, decision.played, compiled)


def _explained(compiled: bool, against_played: bool, case: Case) -> list[Reason]:
    coach = kind_of(case.hand.table.rules).players.coach_for(compiled)
    played = case.decision.played if against_played else None
    return conclude(coach.advise(case.hand.view(0), played)).reasons


def _reasons(workers: Workers, cases: list[Case], compiled: bool) -> Iterator[str]:
    errors = [case for case in cases if case.decision.grade != "good"][:_EXPLAINED]
    found = list(workers.map(partial(_explained, compiled, True), errors))
    clued = sum(not {"unclear", "hunch"} & {r.code for r in reasons} for reasons in found)
    ruled = sum(any(reason.rule for reason in reasons) for reasons in found)
    yield f"Of {len(found):,} errors, {clued} are given a clue, and {ruled} a rule of thumb too"
    discards = [case for case in cases if case.decision.kind == "discards"][:_EXPLAINED]
    hints = list(workers.map(partial(_explained, compiled, False), discards))
    close = [
        (r is not hint[0], bool(r.merit))
        for hint in hints
        for r in hint
        if r.code.startswith("near-")
    ]
    both, either = sum(map(all, close)), sum(map(any, close))
    yield f"Of {len(close)} close calls, {both} have a clue for each move, {either} for either"
    leads = Counter(hint[0].code for hint in hints)
    shares = (f"{code} {count / len(discards):.0%}" for code, count in leads.most_common(5))
    yield f"What leads {len(discards):,} hints on a discard: {', '.join(shares)}"


def _costs(workers: Workers, cases: list[Case], compiled: bool) -> Iterator[str]:
    yield f"{'Cost':<28}{'charged':>8}{'found in play':>16}{'cases':>8}"
    for (low, high), really in (*((band, True) for band in pairwise(_BANDS)), (_BANDS[-2:], False)):
        band = [case for case in cases if low <= case.decision.cost < high][:_PLAYED_OUT]
        found = list(workers.map(partial(_played_out, compiled, really), band))
        label = f"From {low:g}" + ("" if really else ", imagined cards")
        charged = fmean(case.decision.cost for case in band)
        yield f"{label:<28}{charged:>8.2f}{mean_and_margin(found):>16}{len(band):>8}"


def report(game: GameName, compiled: bool, games: int = 600) -> Iterator[str]:
    with Workers() as workers:
        yield f"Points given away in 100 decisions, over {games} games against Expert"
        cases: list[Case] = []
        for level in kind_named(game).levels[:-1]:
            graded = list(workers.map(partial(_graded, game, level, compiled), range(games)))
            rates = [100 * fmean(case.decision.cost for case in each) for each in graded]
            yield f"{level:<10}{mean_and_margin(rates)}"
            cases += [case for each in graded for case in each]
        Random(0).shuffle(cases)
        yield from _reasons(workers, cases, compiled)
        yield from _costs(workers, cases, compiled)
        lucks = list(workers.map(partial(_first_hand_luck, game, compiled), range(_LUCK_HANDS)))
        yield f"Luck over {len(lucks):,} hands: {mean_and_margin(lucks)} points a hand"
    yield from bench_rules.report(game, compiled, _RULE_GAMES)
