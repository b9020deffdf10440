"""The deal of each date, and the player's results."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256

from gin.app.links import READER
from gin.core.cards import NotationError
from gin.core.game import AnyGame
from gin.core.moves import IllegalMoveError
from gin.games.registry import AnyKind, kind_of
from gin.saves.study import Daily, DayResult

EARLIEST = date(2020, 1, 1)
_HANDS_KEPT = 7
_A_DAY = timedelta(1)


def deal_of(day: date, kind: AnyKind) -> AnyGame:
    """The player moves first."""
    seed = sha256(f"daily:{day.isoformat()}".encode()).hexdigest()
    return kind.start(kind.default_rules, 2, 1 - READER, kind.shuffle(seed, kind.default_rules))


def played_on(game: AnyGame, moves: Iterable[str]) -> AnyGame:
    """As far as the moves are sound."""
    for move in moves:
        try:
            game = game.apply(kind_of(game.rules).notation.parse(move))
        except (NotationError, IllegalMoveError):
            break
    return game


def first_try(daily: Daily, day: date, kind: AnyKind) -> AnyGame:
    return played_on(deal_of(day, kind), daily.hands.get(day.isoformat(), ()))


def with_moves(daily: Daily, day: date, moves: tuple[str, ...]) -> Daily:
    others = [item for item in daily.hands.items() if item[0] != day.isoformat()]
    return replace(daily, hands=dict([*others, (day.isoformat(), moves)][-_HANDS_KEPT:]))


def _month(day: date) -> str:
    return day.isoformat()[:7]


def result_on(daily: Daily, day: date) -> DayResult | None:
    return next((r for r in daily.months.get(_month(day), ()) if r.day == day.day), None)


def with_result(daily: Daily, day: date, result: DayResult) -> Daily:
    """A day's first result stands."""
    if result_on(daily, day):
        return daily
    month = (*daily.months.get(_month(day), ()), result)
    return replace(daily, months=daily.months | {_month(day): month})


def streak(daily: Daily, today: date) -> int:
    """Days in a row with a result. Today does not break it until it is over."""
    last = today if result_on(daily, today) else today - _A_DAY
    days = 0
    while result_on(daily, last - days * _A_DAY):
        days += 1
    return days
