"""The score sheet: each hand's chips."""

from typing import NamedTuple

from gin.core.moves import Seat
from gin.golpeado.engine.rules import Rules


class Sheet(NamedTuple):
    rules: Rules
    totals: tuple[int, ...]  # By seat, as each hand's chips are.
    hands: tuple[tuple[int, ...], ...] = ()

    @classmethod
    def blank(cls, rules: Rules, seats: int) -> "Sheet":
        return cls(rules, (0,) * seats)

    @property
    def out(self) -> tuple[bool, ...]:
        return (False,) * len(self.totals)

    @property
    def length(self) -> int:
        """In hands, unless the lead is then tied."""
        return self.rules.rounds * len(self.totals)

    @property
    def winner(self) -> Seat | None:
        most = max(self.totals)
        is_settled = len(self.hands) >= self.length and self.totals.count(most) == 1
        return self.totals.index(most) if is_settled else None

    @property
    def over(self) -> bool:
        return self.winner is not None

    def in_turn_from(self, seat: Seat) -> list[Seat]:
        seats = len(self.totals)
        return [each % seats for each in range(seat, seat + seats)]

    def after(self, seat: Seat) -> Seat:
        return (seat + 1) % len(self.totals)

    def next_dealer(self, dealer: Seat) -> Seat:
        return self.after(dealer)

    def add(self, chips: tuple[int, ...], first: Seat = 0) -> "Sheet":
        """They are given in turn from that seat."""
        if self.over:
            raise ValueError("the game is already over")
        by_seat = (*chips[-first:], *chips[:-first])
        totals = tuple(total + won for total, won in zip(self.totals, by_seat, strict=True))
        return Sheet(self.rules, totals, (*self.hands, by_seat))
