"""The ways that a hand can end, as the second network forecasts them.

A close is a cell of a grid: who closed, what the closer scored, and what the other side did. A
score between two marks is shared between them, so expected points come out right. With several
rivals, "the other side" is each of them when I close, and I alone when one of them does.
"""

from gin.chinchon.ai.solver import WINS
from gin.chinchon.engine.rules import CLEAN_SCORE

VOID, I_WIN, RIVAL_WINS = range(3)  # The last two by a chinchón.
POINT_MARKS = [0, 3, 7, 12, 18, 26, 36, 48, 70]
MARKS = len(POINT_MARKS)

# The closer's score. `HIGH` is the most that keeps them in, and `OUT` is more than that.
BEST, CLEAN, LOW, HIGH, OUT = range(5)
BEST_SCORE = -50
ROWS = 5

I_CLOSE = 3
RIVAL_CLOSES = I_CLOSE + ROWS * MARKS
OUTCOME_COUNT = RIVAL_CLOSES + ROWS * MARKS


def add_points(marks: list[float], points: int, share: float) -> None:
    """Shares a score between the two marks around it."""
    upper = 1
    while upper < MARKS - 1 and POINT_MARKS[upper] < points:
        upper += 1
    low, high = POINT_MARKS[upper - 1], POINT_MARKS[upper]
    part = min(1.0, (points - low) / (high - low))
    marks[upper - 1] += share * (1 - part)
    marks[upper] += share * part


def add_close(chances: list[float], mine: bool, score: int, high: int, marks: list[float]) -> None:
    """Enters a close with that score, given the chances of the other side's points."""
    if score == WINS:
        chances[I_WIN if mine else RIVAL_WINS] = 1.0
        return
    if score < 0:
        row, part = BEST, (score - BEST_SCORE) / (CLEAN_SCORE - BEST_SCORE)
    elif score <= high:
        row, part = LOW, (score - 1) / max(1, high - 1)
    else:
        row, part = HIGH, 1.0
    first = (I_CLOSE if mine else RIVAL_CLOSES) + row * MARKS
    for mark in range(MARKS):
        chances[first + mark] = (1 - part) * marks[mark]
        chances[first + MARKS + mark] = part * marks[mark]
