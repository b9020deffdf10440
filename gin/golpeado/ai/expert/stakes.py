"""How a hand may end for one seat, and what each ending is worth at this score."""

from functools import lru_cache
from math import fsum, sqrt
from statistics import fmean

from gin.core.moves import Seat
from gin.core.network import DECAY, LAST_DECAY, ONE
from gin.golpeado.engine.sheet import Sheet
from gin.golpeado.engine.showdown import Kind, Showdown, paid

# To win by a knock or with none; to beat a knocker; to pay one chip; to knock and be beaten.
WIN, TRAP, LOSE, BEATEN = ENDINGS = range(4)

_STEEPNESS = 0.57  # From the spread of a hand's chips, which is about 1.5.
_FOR_CHIPS = 0.1  # So that a game that is as good as settled is still played properly.


def ending_of(showdown: Showdown, place: int) -> int:
    is_beaten = showdown.kind == "beaten"
    if place == showdown.winner:
        return TRAP if is_beaten else WIN
    return BEATEN if is_beaten and not place else LOSE


def chance(sheet: Sheet, seat: Seat) -> float:
    """Of winning the game, between equal players."""
    if sheet.over:
        return float(sheet.winner == seat)
    scale = ONE * _STEEPNESS / sqrt(max(1, sheet.length - len(sheet.hands)))
    behind = (max(sheet.totals) - total for total in sheet.totals)
    strengths = [DECAY[min(int(scale * chips), LAST_DECAY)] for chips in behind]
    return strengths[seat] / fsum(strengths)


def _sheets_after(sheet: Sheet, seat: Seat) -> list[list[Sheet]]:
    """For each ending, with each rival in turn as the other party."""
    seats = len(sheet.totals)

    def after(kind: Kind, knocker: Seat, winner: Seat) -> Sheet:
        return sheet.add(paid(kind, (winner - knocker) % seats, seats, sheet.rules).chips, knocker)

    rivals = sheet.in_turn_from(seat)[1:]
    return [
        [after("knock", seat, seat)],
        [after("beaten", rival, seat) for rival in rivals],
        [after("knock", rival, rival) for rival in rivals],
        [after("beaten", seat, rival) for rival in rivals],
    ]


@lru_cache(maxsize=16)
def chances_for(sheet: Sheet, seat: Seat) -> tuple[float, ...]:
    return tuple(fmean(chance(s, seat) for s in sheets) for sheets in _sheets_after(sheet, seat))


@lru_cache(maxsize=16)
def chips_for(sheet: Sheet, seat: Seat) -> tuple[float, ...]:
    return tuple(sheets[0].hands[-1][seat] for sheets in _sheets_after(sheet, seat))


@lru_cache(maxsize=16)
def worths_for(sheet: Sheet, seat: Seat) -> tuple[float, ...]:
    """The chance of winning the game after each, on the scale of chips."""
    chips, chances = chips_for(sheet, seat), chances_for(sheet, seat)
    slope = (chances[TRAP] - chances[BEATEN]) / (chips[TRAP] - chips[BEATEN])
    if slope < 1e-4:
        return chips
    rescaled = (chips[BEATEN] + (each - chances[BEATEN]) / slope for each in chances)
    return tuple(r + _FOR_CHIPS * (c - r) for c, r in zip(chips, rescaled, strict=True))
