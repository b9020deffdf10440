"""The chance of winning the game from a score, between equal players.

Each hand is a fair coin, and a win brings points as it does in self-play. That gives how many
wins each player still needs, and so who is likely to reach the target first.
"""

from functools import lru_cache
from math import sqrt
from operator import mul

from gin.engine.rules import Rules
from gin.engine.sheet import Column, Sheet

_STEPS = 150  # A higher target is counted in coarser steps.
_MOST_WINS = 80


def _points_per_win(rules: Rules) -> dict[int, float]:
    # The share of wins of each kind, its bonus, and its mean difference in deadwood.
    kinds = [(0.35, rules.gin_bonus, 11.0), (0.56, 0, 21.0), (0.09, rules.undercut_bonus, 4.0)]
    if rules.knock_limit == 0:
        kinds = [(1.0, rules.gin_bonus, 17.0)]
    multipliers = [(1, 0.75), (2, 0.25)] if rules.spade_doubles else [(1, 1.0)]
    chances: dict[int, float] = {}
    for share, bonus, mean in kinds:
        chance = share / mean
        for difference in range(1, 100):
            for multiplier, often in multipliers:
                points = (bonus + difference) * multiplier
                chances[points] = chances.get(points, 0.0) + chance * often
            chance *= 1 - 1 / mean
    return chances


class Race:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._unit = -(-rules.target // _STEPS)
        per_win = _points_per_win(rules)
        self._mean = sum(points * chance for points, chance in per_win.items())
        size = -(-rules.target // self._unit)
        gains = [0.0] * size
        for points, chance in per_win.items():
            if (steps := (points + self._unit // 2) // self._unit) < size:
                gains[steps] += chance
        # short[k][n]: the chance that k wins bring n steps or fewer.
        self._short = [[1.0] * size]
        while self._short[-1][-1] > 1e-4 and len(self._short) < _MOST_WINS:
            before = self._short[-1]
            self._short.append([sum(map(mul, gains, before[n::-1])) for n in range(size)])
        self._short.append([0.0] * size)
        # first[i][j]: the chance of i + 1 heads before j + 1 tails.
        above = [1.0] * (len(self._short) - 1)
        self._first = []
        for _ in above:
            row = [0.0]
            for chance in above:
                row.append((row[-1] + chance) / 2)
            above = row[1:]
            self._first.append(above)
        self._needs: dict[int, list[float]] = {}
        self._against: dict[int, list[float]] = {}

    def _wins_needed(self, points: int) -> list[float]:
        if points not in self._needs:
            steps = (self._rules.target - points - 1) // self._unit
            short = [row[steps] for row in self._short]
            self._needs[points] = [short[k] - short[k + 1] for k in range(len(short) - 1)]
        return self._needs[points]

    def _closes_first(self, column: Column) -> float:
        if column.closer is not None:
            return 1.0 - column.closer
        mine, theirs = column.points
        if theirs not in self._against:
            needs = self._wins_needed(theirs)
            self._against[theirs] = [sum(map(mul, row, needs)) for row in self._first]
        return float(sum(map(mul, self._wins_needed(mine), self._against[theirs])))

    def _final_lead(self, column: Column, closer: int) -> tuple[float, float]:
        """Seat 0's lead once this player has closed the column: a mean, and a rough spread."""
        if column.closer is not None:
            return column.totals[0] - column.totals[1], 0.0
        rules, other = self._rules, 1 - closer
        wins = 0.6 + (rules.target - column.points[closer]) / self._mean
        room = rules.target - 1 - column.points[other]
        replies = min(wins, 0.6 + room / self._mean) / 2
        lead = 1 + self._mean / 2 + max(0.0, room - replies * self._mean) + rules.game_bonus
        hands = column.hands_won[closer] + wins - column.hands_won[other] - replies
        lead += rules.hand_bonus * hands
        return -lead if closer else lead, (self._mean / 2 + rules.hand_bonus) * sqrt(wins)

    def chance(self, sheet: Sheet) -> float:
        """That seat 0 wins the game."""
        if sheet.over:
            return 1.0 if sheet.winner == 0 else 0.0
        closes = [self._closes_first(column) for column in sheet.columns]
        if len(closes) == 1 and not self._rules.hand_bonus:
            return closes[0]
        # The totals decide. The columns share their hands, so one stroke of luck settles all.
        chance = below = 0.0
        for luck in sorted({*closes, 1.0}):
            leads = [
                self._final_lead(column, int(close < luck))
                for column, close in zip(sheet.columns, closes, strict=True)
            ]
            lead, spread = sum(pair[0] for pair in leads), sum(pair[1] for pair in leads)
            chance += (luck - below) * _above_zero(lead / spread)
            below = luck
        return chance


def _above_zero(deviations: float) -> float:
    """Close to the normal distribution, without the platform's `erf`."""
    odds = 1 + abs(deviations) * 1.7 / 16
    for _ in range(4):
        odds *= odds
    return (odds if deviations > 0 else 1.0) / (1 + odds)


@lru_cache(maxsize=32)
def race_for(rules: Rules) -> Race:
    return Race(rules)
