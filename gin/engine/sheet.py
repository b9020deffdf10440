"""The score sheet: hand points, the end of the game and its bonuses."""

from typing import NamedTuple, TypeAlias

from gin.core.moves import Seat
from gin.engine.rules import Rules

Pair: TypeAlias = tuple[int, int]  # One number for each seat.


class Win(NamedTuple):
    seat: Seat
    points: int


def _only(seat: Seat, amount: int) -> Pair:
    return (0, amount) if seat else (amount, 0)


def _add(*pairs: Pair) -> Pair:
    first = second = 0
    for pair in pairs:
        first, second = first + pair[0], second + pair[1]
    return first, second


class Column(NamedTuple):
    """One game on the sheet. Its bonuses are zero until it closes."""

    entries: tuple[Win | None, ...] = ()  # One for each hand, None where nothing was entered.
    points: Pair = (0, 0)
    hands_won: Pair = (0, 0)
    closer: Seat | None = None
    game_bonus: Pair = (0, 0)
    hand_bonus: Pair = (0, 0)
    shutout_bonus: Pair = (0, 0)

    @property
    def totals(self) -> Pair:
        return _add(self.points, self.game_bonus, self.hand_bonus, self.shutout_bonus)

    def enter(self, rules: Rules, win: Win | None) -> "Column":
        entries = (*self.entries, win)
        if win is None:
            return self._replace(entries=entries)
        points = _add(self.points, _only(win.seat, win.points))
        column = Column(entries, points, _add(self.hands_won, _only(win.seat, 1)))
        return column._close(rules, win.seat) if column.points[win.seat] >= rules.target else column

    def _close(self, rules: Rules, closer: Seat) -> "Column":
        hand_bonus = self.hands_won[0] * rules.hand_bonus, self.hands_won[1] * rules.hand_bonus
        doubled = {
            "nothing": 0,
            "bonus": rules.game_bonus,
            "points": self.points[closer],
            "both": self.points[closer] + rules.game_bonus,
            "everything": self.points[closer] + rules.game_bonus + hand_bonus[closer],
        }[rules.shutout]
        return self._replace(
            closer=closer,
            game_bonus=_only(closer, rules.game_bonus),
            hand_bonus=hand_bonus,
            shutout_bonus=_only(closer, 0 if self.hands_won[1 - closer] else doubled),
        )


class Sheet(NamedTuple):
    rules: Rules
    columns: tuple[Column, ...]
    hands: tuple[Win | None, ...] = ()  # None is a void hand.

    @classmethod
    def blank(cls, rules: Rules) -> "Sheet":
        return cls(rules, (Column(),) * (3 if rules.hollywood else 1))

    def add(self, win: Win | None) -> "Sheet":
        """Enters a win in each open game, up to the first where that player has yet to score."""
        if self.over:
            raise ValueError("the game is already over")
        columns, pending = [], win
        for column in self.columns:
            entry = pending if column.closer is None else None
            columns.append(column.enter(self.rules, entry))
            if entry and not column.hands_won[entry.seat]:
                pending = None
        return Sheet(self.rules, tuple(columns), (*self.hands, win))

    def next_dealer(self, dealer: Seat) -> Seat:
        """After the last hand entered, which that seat dealt. A void one is dealt again."""
        if (win := self.hands[-1]) is None:
            return dealer
        by_rule = {"alternate": 1 - dealer, "winner": win.seat, "loser": 1 - win.seat}
        return by_rule[self.rules.next_dealer]

    @property
    def over(self) -> bool:
        return self.columns[-1].closer is not None  # A later game never closes before an earlier.

    @property
    def out(self) -> tuple[bool, bool]:
        """Nobody leaves a game of gin before its end."""
        return False, False

    @property
    def totals(self) -> Pair:
        return _add(*(column.totals for column in self.columns))

    @property
    def closer(self) -> Seat | None:
        """Who won the hand that ended the game."""
        last = self.hands[-1] if self.over else None
        return last.seat if last else None

    @property
    def winner(self) -> Seat | None:
        first, second = self.totals
        return int(second > first) if self.over and first != second else self.closer
