"""What each way of ending this hand is worth, given the rules and the score."""

from functools import lru_cache
from typing import NamedTuple

from gin.ai.expert.outcomes import OUTCOMES, Outcome
from gin.ai.expert.race import race_for
from gin.engine.rules import Rules
from gin.engine.sheet import Seat, Sheet, Win

TYPICAL_DIFFERENCE = 10
_TYPICAL_WIN, _TYPICAL_LOSS = (
    OUTCOMES.index(Outcome(sign, "gin", TYPICAL_DIFFERENCE)) for sign in (1, -1)
)
_CHANCE_PER_POINT = 2e-5  # Keeps play sensible when the game is as good as decided.


class Stakes(NamedTuple):
    """Each list has one entry for each outcome."""

    points: list[int]
    chances: list[float]  # Of winning the game.
    worth: list[float]  # The change in that chance, where a typical gin is about 1.
    scale: float  # The change that is worth 1.


def chance_after(sheet: Sheet, win: Win | None, seat: Seat) -> float:
    """That this seat wins the game, once the hand has ended so."""
    chance = race_for(sheet.rules).chance(sheet.add(win))
    return 1 - chance if seat else chance


@lru_cache(maxsize=32)
def _wins(rules: Rules, multiplier: int, seat: Seat) -> list[Win | None]:
    return [
        Win(seat if outcome.sign > 0 else 1 - seat, outcome.points(rules) * multiplier)
        if outcome.sign
        else None
        for outcome in OUTCOMES
    ]


@lru_cache(maxsize=8)
def _chances_for_seat_0(sheet: Sheet, multiplier: int) -> dict[Win | None, float]:
    race = race_for(sheet.rules)
    return {win: race.chance(sheet.add(win)) for win in set(_wins(sheet.rules, multiplier, 0))}


@lru_cache(maxsize=8)
def stakes_for(sheet: Sheet, multiplier: int, seat: Seat) -> Stakes:
    after = _chances_for_seat_0(sheet, multiplier)
    wins = _wins(sheet.rules, multiplier, seat)
    points = [0 if win is None else win.points if win.seat == seat else -win.points for win in wins]
    chances = [1 - after[win] if seat else after[win] for win in wins]
    gains = [c - chances[0] + _CHANCE_PER_POINT * p for c, p in zip(chances, points, strict=True)]
    scale = max(abs(gains[_TYPICAL_WIN] - gains[_TYPICAL_LOSS]) / 2, _CHANCE_PER_POINT)
    return Stakes(points, chances, [gain / scale for gain in gains], scale)
