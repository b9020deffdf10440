"""The players of Chinchón that the arena knows by name."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random

from gin.chinchon.ai.expert.even import even
from gin.chinchon.ai.expert.player import Evaluator, expert
from gin.chinchon.ai.expert.weights import BLUEPRINT, WEIGHTS_FILE
from gin.chinchon.ai.greedy import greedy
from gin.chinchon.ai.heuristic import Heuristic
from gin.chinchon.ai.levels import LEVELS, STYLES
from gin.chinchon.coach.advice import ChinchonCoach
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.view import View
from gin.core.moves import Move
from gin.core.thinking import conclude
from gin.lab.chinchon.faults import FAULTS, faulty
from gin.lab.even import rating_in

NAMES: tuple[str, ...] = (*LEVELS, "greedy")
ENDINGS = {
    "close": "Plain closes",
    "clean": "Clean closes",
    "wild-chinchon": "Wild chinchones",
    "chinchon": "Chinchones",
}


@cache
def evaluator_for(compiled: bool, weights: Path = WEIGHTS_FILE) -> Evaluator:
    if not compiled:
        reader, valuer = conclude(BLUEPRINT.load(weights))
        return Evaluator(reader, valuer)
    from gin.lab.compiled import compiled_evaluator, read_networks

    return compiled_evaluator(Evaluator(*read_networks(weights, BLUEPRINT)))


def compiled_style(style: Heuristic) -> Heuristic:
    from gin.lab.compiled import compiled

    return replace(style, prospects=compiled(style.prospects), sensible=compiled(style.sensible))


def coach_for(compiled: bool) -> ChinchonCoach:
    return ChinchonCoach(evaluator_for(compiled))


def count_hand(hand: Hand, counts: Sequence[Counter[str]]) -> None:
    if hand.showdown:
        counts[hand.table.turn][hand.showdown.kind] += 1
    for seat, shown in hand.shown.items():
        counts[seat]["points"] += shown.points


def named_player(
    name: str, compiled: bool = False, weights: Path | None = None
) -> Callable[[View, Random], Move]:
    if name == "greedy":
        return greedy
    if rating := rating_in(name):
        shipped = evaluator_for(compiled, WEIGHTS_FILE)
        return lambda view, chance: conclude(even(rating, view, chance, shipped))
    if name in FAULTS:
        return partial(faulty, FAULTS[name], evaluator_for(compiled, WEIGHTS_FILE))
    if name == "expert":
        evaluator = evaluator_for(compiled, weights or WEIGHTS_FILE)
        return lambda view, chance: conclude(expert(view, evaluator))
    style = next(style for level, style in STYLES.items() if level == name)
    style = compiled_style(style) if compiled else style
    return lambda view, chance: conclude(style.think(view, chance))
