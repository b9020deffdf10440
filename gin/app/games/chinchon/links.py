"""The seats and the score of a hand of Chinchón, in a link."""

import re
from collections.abc import Sequence

from gin.app.links import LinkError, seats_in
from gin.chinchon.engine.game import Game
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.rules import SEAT_COUNTS, Rules
from gin.chinchon.engine.sheet import Result, Sheet
from gin.core.deck import Deck
from gin.core.moves import Seat

_DECLINED = "x"  # After the points of a player who then chose not to re-enter.


def _hand(result: Result, seats: Sequence[Seat]) -> str:
    return ".".join(f"{result.points[s]}{_DECLINED if s in result.declined else ''}" for s in seats)


def write_setting(hand: Hand, seat: Seat, with_score: bool) -> dict[str, str]:
    """Without the score, those who are out have no seat."""
    table, count = hand.table, len(hand.held)
    everyone = [(seat + step) % count for step in range(count)]
    seats = everyone if with_score else table.sheet.in_turn_from(seat)
    fields = {"seats": str(len(seats)), "dealer": str(seats.index(table.dealer))}
    if with_score:
        scored = filter(None, table.sheet.hands)
        fields["before"] = ",".join(_hand(result, seats) for result in scored)
    return fields


def read_setting(fields: dict[str, str], rules: Rules, deck: Deck) -> Game:
    sheet = Sheet.blank(rules, seats_in(fields, SEAT_COUNTS))
    for item in fields["before"].split(",") if fields["before"] else ():
        points = item.split(".")
        if len(points) != len(sheet.out) or not all(
            re.fullmatch("-?[0-9]{1,3}x?", p) for p in points
        ):
            raise LinkError("before")
        declined = tuple(seat for seat, p in enumerate(points) if p.endswith(_DECLINED))
        sheet = sheet.add(Result(tuple(int(p.rstrip(_DECLINED)) for p in points), None, declined))
        if sheet.over or sheet.out[0]:
            raise LinkError("before")
    if fields["dealer"] not in map(str, sheet.in_turn_from(0)):
        raise LinkError("dealer")
    return Game(sheet, (), Hand.deal(sheet, int(fields["dealer"]), deck))
