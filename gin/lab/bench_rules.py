"""Tries each rule of thumb in play: the move that it picks, against one that it does not."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import TypeAlias

from gin.core.coach.frame import ReadingCoach
from gin.core.moves import Action, Move
from gin.core.options import GameName
from gin.core.states import AnyHand, AnyView
from gin.games.registry import kind_named, kind_of
from gin.lab.arena import game_states
from gin.lab.figures import mean_and_margin
from gin.lab.playouts import advantage
from gin.lab.workers import Workers

Trial: TypeAlias = tuple[AnyHand, Move, Move]

_TRIALS = 3000
_GAMES_A_ROUND = 100
_MOST = 150  # Points. In a game as good as decided, one hand can stand for thousands.


def _rival_moves(view: AnyView, chance: Random) -> list[Move]:
    """Without Expert: the two piles, the best knock against its discard, or any two discards."""
    moves, rules = view.legal_moves(), view.table.rules
    if knocks := [move for move in moves if move.action is Action.KNOCK]:
        knock = min(
            knocks,
            key=lambda k: kind_of(rules).arrange(view.cards ^ 1 << (k.card or 0), rules).deadwood,
        )
        return [knock, Move(Action.DISCARD, knock.card)]
    return chance.sample(moves, 2) if moves[1:] else []


def trials(game: GameName, compiled: bool, seed: int) -> list[tuple[str, Trial]]:
    """At most one a rule from each hand of Expert against itself, under the first two rule sets."""
    kind, chance = kind_named(game), Random(seed)
    rules, coach = [*kind.rule_sets.values()][seed % 2], kind.players.coach_for(compiled)
    assert isinstance(coach, ReadingCoach)
    found = defaultdict(list)
    for state in game_states(
        [kind.players.named_player("expert", compiled)] * 2, rules, f"rules:{seed}"
    ):
        view = state.hand.view(state.hand.table.turn)
        if pair := _rival_moves(view, chance):
            for better, worse in (pair, pair[::-1]):
                for rule in coach.glance(view).rules_for(better, worse):
                    found[rule, len(state.earlier)].append((state.hand, better, worse))
    return [(rule, chance.choice(cases)) for (rule, _), cases in found.items()]


def _gains(game: GameName, compiled: bool, done: set[str], seed: int) -> list[tuple[str, float]]:
    found = (each for each in trials(game, compiled, seed) if each[0] not in done)
    return [(rule, max(-_MOST, min(advantage(*trial, compiled), _MOST))) for rule, trial in found]


def report(game: GameName, compiled: bool, most_games: int) -> Iterator[str]:
    gains: dict[str, list[float]] = defaultdict(list)
    with Workers() as workers:
        for first in range(0, most_games, _GAMES_A_ROUND):
            done = {rule for rule, found in gains.items() if len(found) >= _TRIALS}
            if gains and len(done) == len(gains):
                break
            seeds = range(first, first + _GAMES_A_ROUND)
            for found in workers.map(partial(_gains, game, compiled, done), seeds):
                for rule, gain in found:
                    gains[rule].append(gain)
    yield f"{'Rule of thumb':<16}{'points gained':>14}{'trials':>8}"
    yield from (f"{r:<16}{mean_and_margin(g):>14}{len(g):>8}" for r, g in sorted(gains.items()))
