"""Expert with one fault each, as a person might have it. The rating is checked on them."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeAlias

from gin.chinchon.ai.expert.payoffs import POINTS_PER_WORTH
from gin.chinchon.ai.expert.player import Evaluator, Option, analyse
from gin.chinchon.engine.view import View
from gin.core.moves import TAKE, Action, Move
from gin.core.thinking import conclude

# It narrows Expert's options, which come best first. With none left, Expert chooses.
Fault: TypeAlias = Callable[[View, list[Option], Random], list[Option]]


def _closes_at_once(view: View, options: list[Option], chance: Random) -> list[Option]:
    return [option for option in options if option.move.ends_hand]


def _waits_for_clean(view: View, options: list[Option], chance: Random) -> list[Option]:
    is_patient = not view.table.reshuffles
    return [o for o in options if is_patient and not (o.move.ends_hand and o.score > 0)]


def _overlooks_upcards(view: View, options: list[Option], chance: Random) -> list[Option]:
    return [o for o in options if o.move != TAKE] if chance.random() < 0.3 else []


def _throws_high(view: View, options: list[Option], chance: Random) -> list[Option]:
    discards = [o for o in options if o.move.action is Action.DISCARD and o.rank == options[0].rank]
    if options[0].move.action is not Action.DISCARD:
        return []
    return sorted(discards, key=lambda o: -view.table.rules.cost(o.move.card or 0))


def _misjudges(by: float, view: View, options: list[Option], chance: Random) -> list[Option]:
    return sorted(
        options, key=lambda o: (-o.rank, -o.worth * POINTS_PER_WORTH - by * chance.random())
    )


FAULTS: dict[str, Fault] = {
    "closes-at-once": _closes_at_once,
    "waits-for-clean": _waits_for_clean,
    "overlooks-upcards": _overlooks_upcards,
    "throws-high": _throws_high,
    **{f"misjudges-by-{points}": partial(_misjudges, points) for points in (3, 6, 10)},
}


def faulty(fault: Fault, evaluator: Evaluator, view: View, chance: Random) -> Move:
    options = conclude(conclude(analyse(view, evaluator)).playable())
    return (fault(view, options, chance) or options)[0].move
