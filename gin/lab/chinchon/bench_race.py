"""How well the chance of winning, from the score alone, matches Expert's games against itself."""

from collections.abc import Iterator
from functools import partial

from gin.chinchon.ai.expert.race import chance
from gin.chinchon.engine.rules import RULE_SETS
from gin.games.chinchon import KIND
from gin.lab.arena import states_of
from gin.lab.chinchon.players import named_player
from gin.lab.figures import Forecasts, bands
from gin.lab.workers import Workers

_TABLES = (("spain", 2, 400), ("spain", 4, 100), ("argentina", 4, 100))  # With seats and games.
_EDGES = (0, 0.1, 0.25, 0.4, 0.6, 0.75, 0.9, 1.01)


def _observe(compiled: bool, rule_set: str, seats: int, seed: int) -> Forecasts:
    players = [named_player("expert", compiled)] * seats
    *_, game = states_of(KIND, players, RULE_SETS[rule_set], f"race:{seed}")
    return [
        (chance(sheet, seat), game.sheet.winner == seat)
        for sheet in game.sheet.history()[1:-1]
        for seat in sheet.in_turn_from(0)
    ]


def report(compiled: bool) -> Iterator[str]:
    with Workers() as workers:
        for rule_set, seats, games in _TABLES:
            observed = workers.map(partial(_observe, compiled, rule_set, seats), range(games))
            forecasts = [forecast for game in observed for forecast in game]
            yield from bands(f"{games:,} games of {seats}, {rule_set}", _EDGES, forecasts)
