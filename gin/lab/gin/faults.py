"""Expert with one fault each, as a person might have it."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeAlias

from gin.ai.expert.evaluator import Evaluator
from gin.ai.expert.options import Option
from gin.ai.expert.player import Analysis
from gin.core.cards import ACES, each, rank_of
from gin.core.moves import TAKE, Action, Move
from gin.core.thinking import conclude
from gin.engine.cards import value_of
from gin.engine.view import View

# It picks among Expert's options, which come best first. None leaves the choice to Expert.
Fault: TypeAlias = Callable[[Analysis, list[Option], Random], Option | None]

_KING = 12


def _first(options: list[Option], wanted: Callable[[Option], object]) -> Option | None:
    return next(filter(wanted, options), None)


def _takes_kings(analysis: Analysis, options: list[Option], chance: Random) -> Option | None:
    return _first(
        options, lambda o: o.move == TAKE and rank_of(analysis.view.table.pile[-1]) == _KING
    )


def _fears_aces(analysis: Analysis, options: list[Option], chance: Random) -> Option | None:
    """Its worst discard, just after the opponent throws an ace, as Expert seldom does."""
    latest_first = reversed(analysis.view.table.events)
    thrown = next((event.card for event in latest_first if event.action is Action.DISCARD), None)
    if options[0].move.action is not Action.DISCARD or thrown not in each(ACES):
        return None
    return _first(conclude(analysis.options())[::-1], lambda option: not option.layout)


def _knocks_at_once(analysis: Analysis, options: list[Option], chance: Random) -> Option | None:
    return _first(options, lambda option: option.layout)


def _waits_for_gin(analysis: Analysis, options: list[Option], chance: Random) -> Option | None:
    return _first(options, lambda option: not (option.layout and option.layout.loose))


def _overlooks_upcards(analysis: Analysis, options: list[Option], chance: Random) -> Option | None:
    return _first(options, lambda option: option.move != TAKE) if chance.random() < 0.3 else None


def _throws_high(analysis: Analysis, options: list[Option], chance: Random) -> Option | None:
    discards = [option for option in options if option.move.action is Action.DISCARD]
    return max(discards, key=lambda o: value_of(o.card)) if options[0] in discards else None


def _slips(analysis: Analysis, options: list[Option], chance: Random) -> Option | None:
    if chance.random() >= 0.05:
        return None
    legal = conclude(analysis.options())  # With the discards that Expert does not consider.
    return legal[int(chance.random() * len(legal))]


def _misjudges(by: float, analysis: Analysis, options: list[Option], chance: Random) -> Option:
    rate = analysis.position.payoffs.points_per_worth
    return max(options, key=lambda option: option.worth * rate + by * chance.random())


FAULTS: dict[str, Fault] = {
    "king-taker": _takes_kings,
    "fears-aces": _fears_aces,
    "knocks-at-once": _knocks_at_once,
    "waits-for-gin": _waits_for_gin,
    "overlooks-upcards": _overlooks_upcards,
    "throws-high": _throws_high,
    "slips": _slips,
    **{f"misjudges-by-{points}": partial(_misjudges, points) for points in (5, 10, 16)},
}


def faulty(fault: Fault, evaluator: Evaluator, view: View, chance: Random) -> Move:
    analysis = Analysis(view, evaluator)
    options = conclude(analysis.options(thorough=False))
    return (fault(analysis, options, chance) or options[0]).as_played
