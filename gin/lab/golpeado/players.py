"""The players of Golpeado that the arena knows by name."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from random import Random

from gin.core.moves import Move
from gin.core.thinking import conclude
from gin.golpeado.ai.expert.player import BLUEPRINT, WEIGHTS_FILE, Evaluator, expert
from gin.golpeado.ai.heuristic import Heuristic
from gin.golpeado.ai.levels import LEVELS, STYLES
from gin.golpeado.coach.advice import GolpeadoCoach
from gin.golpeado.engine.hand import Hand
from gin.golpeado.engine.view import View

YARDSTICKS = {f"knocks-at-{limit}": Heuristic(limit) for limit in range(4, 31, 2)}
NAMES: tuple[str, ...] = (*LEVELS, *YARDSTICKS)
ENDINGS = {"knock": "Knocks won", "beaten": "Knocks beaten", "stock": "Won on count"}


@cache
def evaluator_for(compiled: bool, weights: Path = WEIGHTS_FILE) -> Evaluator:
    if not compiled:
        reader, valuer = conclude(BLUEPRINT.load(weights))
        return Evaluator(reader, valuer)
    from gin.lab.compiled import compiled_evaluator, read_networks

    return compiled_evaluator(Evaluator(*read_networks(weights, BLUEPRINT)))


def coach_for(compiled: bool) -> GolpeadoCoach:
    return GolpeadoCoach(evaluator_for(compiled))


def count_hand(hand: Hand, counts: Sequence[Counter[str]]) -> None:
    """Its "points" are chips."""
    assert hand.showdown
    kind, winner, chips, _ = hand.showdown
    counts[hand.in_turn[0 if kind == "beaten" else winner]][kind] += 1
    for seat, won in zip(hand.in_turn, chips, strict=True):
        counts[seat]["points"] += won


def named_player(
    name: str, compiled: bool = False, weights: Path | None = None
) -> Callable[[View, Random], Move]:
    if name != "expert":
        return {**YARDSTICKS, **{str(level): style for level, style in STYLES.items()}}[name]
    evaluator = evaluator_for(compiled, weights or WEIGHTS_FILE)
    return lambda view, chance: conclude(expert(view, evaluator))
