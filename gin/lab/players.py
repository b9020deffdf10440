"""The players that the arena knows by name."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random

from gin.ai.expert.player import Analysis, Kernel, expert
from gin.ai.expert.weights import WEIGHTS_FILE, load_networks
from gin.ai.heuristic import heuristic
from gin.ai.levels import LEVELS, STYLES
from gin.ai.player import Player, conclude
from gin.ai.simple import simple
from gin.engine.moves import Move
from gin.engine.rules import STANDARD
from gin.engine.sheet import Column, Sheet
from gin.engine.view import View

_FIXED: dict[str, Player] = {"simple": simple, "heuristic": heuristic}
_FIXED |= {str(level): style for level, style in STYLES.items()}
NAMES = (*LEVELS, "simple", "heuristic", "expert-standard")


@cache
def kernel_for(compiled: bool, weights: Path = WEIGHTS_FILE) -> Kernel:
    if not compiled:
        return Kernel(*load_networks(weights))
    from gin.lab.compiled import compiled_kernel

    return compiled_kernel(weights)


def _expert(kernel: Kernel, view: View, chance: Random) -> Move:
    return conclude(expert(view, kernel))


def _assuming_standard(kernel: Kernel, view: View, chance: Random) -> Move:
    """Expert, told that the rules are the standard ones, and held to legal moves.

    It is still told how many points each player needs, up to 100.
    """
    table = view.table
    short = table.rules.target - STANDARD.target
    first, second = (max(0, points - short) for points in table.sheet.columns[-1].points)
    rules = replace(STANDARD, opening=table.rules.opening)
    sheet = Sheet(rules, (Column(points=(first, second)),), table.sheet.hands)
    analysis = Analysis(view._replace(table=table._replace(sheet=sheet)), kernel)
    moves = (option.move for option in conclude(analysis.options(thorough=False)))
    return next(move for move in moves if view.refusal(move) is None)


def named_player(name: str, compiled: bool = False, weights: Path | None = None) -> Player:
    if name in _FIXED:
        return _FIXED[name]
    play = {"expert": _expert, "expert-standard": _assuming_standard}[name]
    return partial(play, kernel_for(compiled, weights or WEIGHTS_FILE))
