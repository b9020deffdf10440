"""What each way of ending this hand is worth, given the rules and the score."""

from math import fsum
from typing import NamedTuple

from gin.chinchon.ai.expert.outcomes import (
    BEST_SCORE,
    I_CLOSE,
    LOW,
    MARKS,
    POINT_MARKS,
    RIVAL_CLOSES,
)
from gin.chinchon.ai.expert.race import chance
from gin.chinchon.engine.rules import CLEAN_SCORE
from gin.chinchon.engine.sheet import Result, Sheet
from gin.core.moves import Seat
from gin.core.thinking import Thought

TYPICAL = 4  # The mark of a typical hand's points.
POINTS_PER_WORTH = POINT_MARKS[TYPICAL] - 1
_BYSTANDER = 15  # What a third player scores when a rival closes.
_CHANCE_PER_POINT = 2e-5  # Keeps play sensible when the game is as good as decided.
_LEAST_SCALE = 0.02
_REMEMBERED = 16


class Payoffs(NamedTuple):
    """Each list has one entry for each outcome."""

    points: list[int]  # The other side's, less mine. A chinchón that wins counts 50.
    chances: list[float]  # Of winning the game.
    worth: list[float]  # The change in that chance, where a typical close is about 1.
    scale: float  # The change that is worth 1.


def highest_close(sheet: Sheet, seat: Seat) -> int:
    """The most that the seat can close with and stay in."""
    return max(0, min(sheet.rules.close_limit, sheet.rules.out_over - sheet.totals[seat]))


def _scores(sheet: Sheet, closer: Seat) -> tuple[int, ...]:
    """The closer's score in each row. A row that cannot happen repeats another."""
    rules, high = sheet.rules, highest_close(sheet, closer)
    beats_clean = rules.chinchon != "win" or rules.wild_chinchon_score(1) < CLEAN_SCORE
    out = (high + rules.close_limit + 1) // 2 if rules.closing_out else high
    return BEST_SCORE if beats_clean else CLEAN_SCORE, CLEAN_SCORE, min(1, high), high, out


def _row(sheet: Sheet, seat: Seat, closer: Seat, score: int) -> list[float]:
    found = []
    for mark in POINT_MARKS:
        points = [0 if out else mark if closer == seat else _BYSTANDER for out in sheet.out]
        points[seat], points[closer] = mark, score
        found.append(chance(sheet.add(Result(tuple(points))), seat))
    return found


def _weigh(sheet: Sheet, seat: Seat) -> Thought[Payoffs]:
    rivals = sheet.in_turn_from(seat)[1:]
    points, chances = [0, -BEST_SCORE, BEST_SCORE], [chance(sheet, seat), 1.0, 0.0]
    for sign, closers in ((1, [seat]), (-1, rivals)):
        grids = []
        for closer in closers:
            yield
            scores = _scores(sheet, closer)
            rows = {score: _row(sheet, seat, closer, score) for score in set(scores)}
            grids.append([cell for score in scores for cell in rows[score]])
        chances += [fsum(cells) / len(cells) for cells in zip(*grids, strict=True)]
        points += [sign * (mark - score) for score in scores for mark in POINT_MARKS]
    gains = [c - chances[0] + _CHANCE_PER_POINT * p for c, p in zip(chances, points, strict=True)]
    won, lost = (gains[side + LOW * MARKS + TYPICAL] for side in (I_CLOSE, RIVAL_CLOSES))
    scale = max((won - lost) / 2, _LEAST_SCALE)
    return Payoffs(points, chances, [gain / scale for gain in gains], scale)


_known: dict[tuple[Sheet, Seat], Payoffs] = {}


def payoffs_for(sheet: Sheet, seat: Seat) -> Thought[Payoffs]:
    """Worked out once a hand."""
    key = sheet._replace(hands=()), seat
    if (payoffs := _known.get(key)) is None:
        payoffs = yield from _weigh(*key)
        if len(_known) >= _REMEMBERED:
            _known.clear()
        _known[key] = payoffs
    return payoffs
