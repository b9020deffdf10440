"""The score sheet: penalty points, going out, re-entry and the last player in."""

from typing import NamedTuple

from gin.chinchon.engine.rules import Rules
from gin.core.moves import Seat


class Result(NamedTuple):
    """What one hand puts on the sheet."""

    points: tuple[int, ...]  # By seat, with 0 for a player who is out.
    chinchon: Seat | None = None  # Who won the game at once.
    declined: tuple[Seat, ...] = ()  # Who would rather stay out than re-enter.


class Sheet(NamedTuple):
    rules: Rules
    totals: tuple[int, ...]  # This and the next two are by seat.
    out: tuple[bool, ...]
    reentries: tuple[int, ...]  # How many each has used.
    hands: tuple[Result | None, ...] = ()  # None is a void hand.
    winner: Seat | None = None

    @classmethod
    def blank(cls, rules: Rules, seats: int) -> "Sheet":
        return cls(rules, (0,) * seats, (False,) * seats, (0,) * seats)

    @property
    def over(self) -> bool:
        return self.winner is not None

    def in_turn_from(self, seat: Seat) -> list[Seat]:
        """The players still in, going to the right from that seat itself."""
        seats = len(self.out)
        return [each % seats for each in range(seat, seat + seats) if not self.out[each % seats]]

    def after(self, seat: Seat) -> Seat:
        return self.in_turn_from(seat + 1)[0]

    def next_dealer(self, dealer: Seat) -> Seat:
        """After the last hand entered, which that seat dealt. A void one is dealt again."""
        return self.after(dealer) if self.hands[-1] else dealer

    def has_reentry(self, seat: Seat) -> bool:
        allowed = self.rules.reentries
        return allowed == "unlimited" or self.reentries[seat] < allowed

    def history(self) -> list["Sheet"]:
        """The sheet before each hand, and then as it stands."""
        first = next(filter(None, self.hands), Result(self.totals))
        found = [Sheet.blank(self.rules, len(first.points))]
        for result in self.hands:
            found.append(found[-1].add(result))
        return [*found[:-1], self]

    def seating(self, seats: int) -> "Sheet":
        """With latecomers to make up that number, on the highest total still in."""
        new, highest = seats - len(self.out), max(self.totals[s] for s in self.in_turn_from(0))
        return self._replace(
            totals=self.totals + (highest,) * new,
            out=self.out + (False,) * new,
            reentries=self.reentries + (0,) * new,
        )

    def returning(self, before: "Sheet") -> list[Seat]:
        """Who has re-entered since that sheet."""
        return [
            s
            for s, n in enumerate(before.seating(len(self.out)).reentries)
            if self.reentries[s] > n
        ]

    def add(self, result: Result | None) -> "Sheet":
        if self.over:
            raise ValueError("the game is already over")
        if result and len(result.points) > len(self.out):
            return self.seating(len(result.points)).add(result)
        hands = (*self.hands, result)
        if result is None or result.chinchon is not None:
            return self._replace(hands=hands, winner=result.chinchon if result else None)
        totals = [total + points for total, points in zip(self.totals, result.points, strict=True)]
        reentries, playing = list(self.reentries), self.in_turn_from(0)
        still_in = [seat for seat in playing if totals[seat] <= self.rules.out_over]
        if not still_in:  # The lowest total wins, and those tied for it play on.
            least = min(totals[seat] for seat in playing)
            still_in = [seat for seat in playing if totals[seat] == least]
        elif len(still_in) > 1:
            highest = max(totals[seat] for seat in still_in)
            for seat in playing:
                if seat not in (*still_in, *result.declined) and self.has_reentry(seat):
                    totals[seat], reentries[seat] = highest, reentries[seat] + 1
                    still_in.append(seat)
        out = tuple(seat not in still_in for seat in range(len(totals)))
        winner = still_in[0] if len(still_in) == 1 else None
        return Sheet(self.rules, tuple(totals), out, tuple(reentries), hands, winner)
