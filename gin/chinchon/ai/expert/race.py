"""The chance of winning the game from a score, between equal players.

A lead counts for more as the end nears, since fewer hands remain to undo it, and any hand may
bring a chinchón that makes the score irrelevant. `chinchon bench race` holds the constants to
games of Expert against itself.
"""

from math import fsum, sqrt

from gin.chinchon.engine.sheet import Sheet
from gin.core.moves import Seat
from gin.core.network import DECAY, LAST_DECAY, ONE

_STEEPNESS = 0.27
_STEEPNESS_WITH_ENDLESS_REENTRY = 0.15
_LAST_HAND = 8.0  # In points of room: even with none, a hand remains to be played.
_REENTRY_ROOM = 15.0
_CHINCHON_ROOM = 700.0  # With this much room, a chinchón ends half of all games.


def _decay(exponent: float) -> float:
    """exp(-exponent), the same on every machine."""
    whole, part = divmod(min(exponent * ONE, LAST_DECAY), 1)
    return DECAY[int(whole)] * (1 - part / ONE)


def chance(sheet: Sheet, seat: Seat) -> float:
    if sheet.over or sheet.out[seat]:
        return float(sheet.winner == seat)
    rules, seats = sheet.rules, sheet.in_turn_from(seat)
    rooms = [float(max(0, rules.out_over - sheet.totals[each])) for each in seats]
    steepness = _STEEPNESS
    if len(seats) > 2:  # Between two players, nobody re-enters.
        if rules.reentries == "unlimited":
            steepness = _STEEPNESS_WITH_ENDLESS_REENTRY
        else:
            for place, each in enumerate(seats):
                rooms[place] += _REENTRY_ROOM * (rules.reentries - sheet.reentries[each])
    length, most = fsum(rooms) / len(rooms) + _LAST_HAND, max(rooms)
    steepness /= sqrt(length)
    strengths = [_decay(steepness * (most - room)) for room in rooms]
    by_chinchon = length / (length + _CHINCHON_ROOM) if rules.chinchon == "win" else 0.0
    return by_chinchon / len(seats) + (1 - by_chinchon) * strengths[0] / fsum(strengths)
