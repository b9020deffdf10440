"""What each way of ending this hand is worth, given the rules and the score."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from gin.ai.expert.forecasting import Values
from gin.ai.expert.outcomes import OUTCOMES, place_of
from gin.ai.expert.race import race_for
from gin.core.moves import Seat
from gin.engine.sheet import Sheet, Win
from gin.engine.showdown import verdict

_TYPICAL_DIFFERENCE = 10
_CHANCE_PER_POINT = 2e-5  # Keeps play sensible when the game is as good as decided.
_DOUBT = 1e-9


class Payoff(NamedTuple):
    worth: float  # The change in my chance of winning the game, where a typical gin is about 1.
    chance: float
    points: int  # Negative if they are the opponent's.


class KnockResult(NamedTuple):
    payoff: Payoff
    outcome: int  # It lies between this outcome and the one before: see `between`.
    share: float


def chance_after(sheet: Sheet, win: Win | None, seat: Seat) -> float:
    """That this seat wins the game, once the hand has ended so."""
    after = sheet.add(win)
    chance = race_for(sheet.rules).chance(after)
    if not after.over:  # Only the end of the game is certain.
        chance = min(max(chance, _DOUBT), 1 - _DOUBT)
    return 1 - chance if seat else chance


class Payoffs:
    def __init__(self, sheet: Sheet, multiplier: int, seat: Seat) -> None:
        self._sheet, self._multiplier, self._seat = sheet, multiplier, seat
        self._knocks: dict[tuple[int, int, bool], KnockResult] = {}
        self.void = Payoff(0.0, chance_after(sheet, None, seat), 0)
        self._wins: dict[Win | None, Payoff] = {None: self.void}
        typical = sheet.rules.gin_bonus + _TYPICAL_DIFFERENCE
        won, lost = (self._gain(self._win(sign, typical)).worth for sign in (1, -1))
        self._chance_per_worth = max(abs(won - lost) / 2, _CHANCE_PER_POINT)
        self.points_per_worth = min(typical * multiplier, 100)
        wins = (self._win(o.sign, o.points(sheet.rules)) if o.sign else None for o in OUTCOMES)
        columns = zip(*map(self.of_win, wins), strict=True)
        self.values = Values(*([float(value) for value in column] for column in columns))

    def _win(self, sign: int, points: int) -> Win:
        return Win(self._seat if sign > 0 else 1 - self._seat, points * self._multiplier)

    def _gain(self, win: Win) -> Payoff:
        chance = chance_after(self._sheet, win, self._seat)
        points = win.points if win.seat == self._seat else -win.points
        return Payoff(chance - self.void.chance + _CHANCE_PER_POINT * points, chance, points)

    def of_win(self, win: Win | None) -> Payoff:
        if win and win not in self._wins:
            gain, chance, points = self._gain(win)
            self._wins[win] = Payoff(gain / self._chance_per_worth, chance, points)
        return self._wins[win]

    def of_knock(self, mine: int, theirs: int, big_gin: bool) -> KnockResult:
        """Exactly, from the deadwood of each hand."""
        if (key := (mine, theirs, big_gin)) not in self._knocks:
            rules, difference = self._sheet.rules, abs(theirs - mine)
            kind, bonus = verdict(rules, mine, theirs, big_gin)
            sign = -1 if kind == "undercut" else 1
            payoff = self.of_win(self._win(sign, difference + bonus))
            self._knocks[key] = KnockResult(payoff, *place_of(rules, sign, kind, difference))
        return self._knocks[key]

    @cached_property
    def more_is_better(self) -> bool:
        """False where a player who reached the target would lose the game on bonuses."""
        sheet = self._sheet
        short = (sheet.rules.target - points for points in sheet.columns[-1].points)
        after = (sheet.add(Win(seat, points)) for seat, points in enumerate(short))
        return all(ended.winner == ended.closer for ended in after)


@lru_cache(maxsize=8)
def payoffs_for(sheet: Sheet, multiplier: int, seat: Seat) -> Payoffs:
    return Payoffs(sheet, multiplier, seat)
