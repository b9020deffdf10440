"""How well Expert's chances and expected points match what then happens, against itself."""

from collections.abc import Iterator
from functools import partial
from random import Random

from gin.ai.expert.player import Analysis
from gin.core.thinking import conclude
from gin.engine.rules import STANDARD
from gin.games.gin import KIND
from gin.lab.arena import states_of
from gin.lab.figures import Forecasts, bands
from gin.lab.gin.players import evaluator_for, named_player
from gin.lab.workers import Workers

_SAMPLED = 0.1  # The share of decisions looked at. Those of one hand say much the same.
_BANDS = {
    "The opponent holds this card": (0, 0.05, 0.15, 0.25, 0.35, 0.5, 0.7, 1.01),
    "Chance of winning the game": (0, 0.1, 0.25, 0.4, 0.6, 0.75, 0.9, 1.01),
    "Points from this hand": (-200, -15, -7, -2, 2, 7, 15, 200),
}


def _observe(compiled: bool, seed: int) -> tuple[Forecasts, Forecasts, Forecasts]:
    chance, expert = Random(seed), named_player("expert", compiled)
    states = list(states_of(KIND, [expert, expert], STANDARD, f"calibration:{seed}"))
    sheet = states[-1].sheet
    cards: Forecasts = []
    games: Forecasts = []
    points: Forecasts = []
    for game in states:
        if game.hand.over or chance.random() > _SAMPLED:
            continue
        seat = game.hand.table.turn
        analysis = Analysis(game.hand.view(seat), evaluator_for(compiled))
        best, win = conclude(analysis.options())[0], sheet.hands[len(game.earlier)]
        holdings = analysis.position.holdings()
        cards += [(p, game.hand.held[1 - seat] >> card & 1) for card, p in holdings.items()]
        games.append((best.chance, sheet.winner == seat))
        points.append((best.points, win.points * (1 if win.seat == seat else -1) if win else 0))
    return cards, games, points


def report(games: int, compiled: bool) -> Iterator[str]:
    with Workers() as workers:
        observed = list(workers.map(partial(_observe, compiled), range(games)))
    yield f"Expert's forecasts in {games:,} standard games against itself"
    for index, (title, edges) in enumerate(_BANDS.items()):
        forecasts = [forecast for game in observed for forecast in game[index]]
        yield from bands(title, edges, forecasts)
