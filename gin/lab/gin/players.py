"""The players of gin that the arena knows by name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random

from gin.ai.expert.evaluator import Evaluator, evaluator_of
from gin.ai.expert.even import even
from gin.ai.expert.player import Analysis, expert
from gin.ai.expert.weights import BLUEPRINT, WEIGHTS_FILE, load_networks
from gin.ai.heuristic import heuristic
from gin.ai.levels import LEVELS, STYLES
from gin.ai.player import Player
from gin.ai.simple import simple
from gin.coach.advice import GinCoach
from gin.core.moves import Move
from gin.core.thinking import conclude
from gin.engine.hand import Hand
from gin.engine.rules import STANDARD
from gin.engine.sheet import Column, Sheet
from gin.engine.view import View
from gin.lab.even import rating_in
from gin.lab.gin.faults import FAULTS, faulty

_FIXED: dict[str, Player] = {"simple": simple, "heuristic": heuristic}
_FIXED |= {str(level): style for level, style in STYLES.items()}
ENDINGS = {"knock": "Winning knocks", "gin": "Gins", "undercut": "Undercuts"}
NAMES: tuple[str, ...] = (
    *LEVELS, "simple", "heuristic", "expert-standard", "shipped", "king-taker", "fears-aces",
)  # fmt: skip


@cache
def evaluator_for(compiled: bool, weights: Path = WEIGHTS_FILE) -> Evaluator:
    if not compiled:
        return evaluator_of(load_networks(weights))
    from gin.lab.compiled import compiled_evaluator, read_networks

    return compiled_evaluator(evaluator_of(read_networks(weights, BLUEPRINT)))


def coach_for(compiled: bool) -> GinCoach:
    return GinCoach(evaluator_for(compiled))


def count_hand(hand: Hand, counts: Sequence[Counter[str]]) -> None:
    if hand.win and hand.showdown:
        kind = hand.showdown.kind.removeprefix("big-")
        counts[hand.win.seat].update({kind: 1, "points": hand.win.points})


def _expert(evaluator: Evaluator, view: View, chance: Random) -> Move:
    return conclude(expert(view, evaluator))


def _assuming_standard(evaluator: Evaluator, view: View, chance: Random) -> Move:
    """Expert, told that the rules are the standard ones, and held to legal moves.

    It is still told how many points each player needs, up to 100.
    """
    table = view.table
    short = table.rules.target - STANDARD.target
    first, second = (max(0, points - short) for points in table.sheet.columns[-1].points)
    rules = replace(STANDARD, opening=table.rules.opening)
    sheet = Sheet(rules, (Column(points=(first, second)),), table.sheet.hands)
    analysis = Analysis(view._replace(table=table._replace(sheet=sheet)), evaluator)
    moves = (option.move for option in conclude(analysis.options(thorough=False)))
    return next(move for move in moves if view.refusal(move) is None)


def named_player(name: str, compiled: bool = False, weights: Path | None = None) -> Player:
    """Other `weights` are for `expert` and `expert-standard`, to be matched against the rest."""
    if name in _FIXED:
        return _FIXED[name]
    if rating := rating_in(name):
        evaluator = evaluator_for(compiled, WEIGHTS_FILE)
        return lambda view, chance: conclude(even(rating, view, chance, evaluator))
    if name in FAULTS:
        return partial(faulty, FAULTS[name], evaluator_for(compiled, WEIGHTS_FILE))
    play = _assuming_standard if name == "expert-standard" else _expert
    tried = weights if name.startswith("expert") else None
    return partial(play, evaluator_for(compiled, tried or WEIGHTS_FILE))
