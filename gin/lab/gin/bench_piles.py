"""Compares the coach's word on a position typed with discards left out, and on the real one."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from random import Random
from statistics import fmean
from typing import NamedTuple

from gin.ai.expert.evaluator import Evaluator
from gin.ai.expert.options import Option
from gin.coach.advice import GinCoach
from gin.coach.averaging import judge
from gin.coach.contrast import I_AM_UNDERCUT, chance_of
from gin.coach.setups import Setup
from gin.core.cards import Card, each
from gin.core.moves import Phase
from gin.core.thinking import conclude
from gin.engine.melds import deadwood
from gin.engine.rules import STANDARD
from gin.engine.view import View
from gin.games.gin import KIND
from gin.lab.arena import states_of
from gin.lab.gin.players import evaluator_for, named_player
from gin.lab.workers import Workers

_STOCKS = range(20, 29), range(11, 20), range(2, 11)


class _Case(NamedTuple):
    given: str
    stocks: range
    cost: float | None = None  # In the real position, of the advised move.
    risks: tuple[float, float] | None = None  # Of an undercut: as told, and in the real position.


def _piles(view: View, chance: Random) -> dict[str, tuple[Card, ...]]:
    *buried, top = view.table.pile
    half = set(chance.sample(buried, len(buried) // 2))
    return {
        "top": (top,),
        "half": (*(card for card in buried if card in half), top),
        "all": view.table.pile,
    }


def _may_be_undercut(view: View) -> bool:
    least = min(deadwood(view.cards ^ 1 << card) for card in each(view.cards))
    return view.table.phase is Phase.DISCARD and 0 < least <= view.table.knock_limit


def _options(view: View, evaluator: Evaluator) -> list[Option]:
    return conclude(conclude(judge(view, evaluator)).options())


def _risk(view: View, evaluator: Evaluator) -> float:
    knock = next(option for option in _options(view, evaluator) if option.layout)
    return chance_of(knock, I_AM_UNDERCUT)


def _typed(view: View, chance: Random) -> Iterator[tuple[str, View]]:
    for given, pile in _piles(view, chance).items():
        yield given, Setup.of(view)._replace(pile=pile, stock=view.table.stock).view()


def cases_from(seed: int, compiled: bool) -> list[_Case]:
    """From a game's first hand, which has no earlier ones that a typed position would lack."""
    evaluator, chance, cases = evaluator_for(compiled), Random(seed), []
    games = states_of(KIND, [named_player("expert", compiled)] * 2, STANDARD, f"piles:{seed}")
    hands = takewhile(lambda hand: not hand.over, (game.hand for game in games))
    # A typed position cannot say that a card was just taken.
    views = [hand.view(hand.table.turn) for hand in hands if hand.table.just_taken is None]
    for stocks in _STOCKS:
        if decisions := [view for view in views if view.table.stock in stocks]:
            real = chance.choice(decisions)
            for given, view in _typed(real, chance):
                move = _options(view, evaluator)[0].move
                cases.append(
                    _Case(given, stocks, conclude(GinCoach(evaluator).grade(real, move)).cost)
                )
        if knocks := list(filter(_may_be_undercut, decisions)):
            real = chance.choice(knocks)
            for given, view in _typed(real, chance):
                risks = _risk(view, evaluator), _risk(real, evaluator)
                cases.append(_Case(given, stocks, risks=risks))
    return cases


def _rows(cases: list[_Case]) -> Iterator[str]:
    groups = defaultdict(list)
    for case in cases:
        groups[-case.stocks.start, case.given].append(case)
    for _, group in sorted(groups.items()):
        costs = [case.cost for case in group if case.cost is not None]
        risks = [case.risks for case in group if case.risks]
        given, stocks, *_ = group[0]
        row = f"{stocks[0]:>2}-{stocks[-1]:<4}{given:<6}{len(costs):>6}"
        row += f"{fmean(cost == 0 for cost in costs):>7.0%}{fmean(costs):>7.2f}{len(risks):>8}"
        if risks:
            told, real = map(fmean, zip(*risks, strict=True))
            row += f"{told:>7.1%}{real:>7.1%}{fmean(abs(a - b) for a, b in risks):>7.1%}"
        yield row


def report(hands: int, compiled: bool) -> Iterator[str]:
    with Workers() as workers:
        found = list(workers.map(partial(cases_from, compiled=compiled), range(hands)))
    yield f"Positions from {hands} hands of Expert against itself, typed with some discards"
    yield f"{'':<13}{'the advised move':>20}{'the risk of an undercut':>29}"
    yield "stock  given  cases  right   cost   cases   told   real   miss"
    yield from _rows([case for cases in found for case in cases])
