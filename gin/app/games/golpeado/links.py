"""The seats and the chips of a hand of Golpeado, in a link."""

import re

from gin.app.links import LinkError, seats_in
from gin.core.deck import Deck
from gin.core.moves import Seat
from gin.golpeado.engine.game import Game
from gin.golpeado.engine.hand import Hand
from gin.golpeado.engine.rules import SEAT_COUNTS, Rules
from gin.golpeado.engine.sheet import Sheet


def write_setting(hand: Hand, seat: Seat, with_score: bool) -> dict[str, str]:
    sheet = hand.table.sheet
    seats = sheet.in_turn_from(seat)
    fields = {"seats": str(len(seats)), "dealer": str(seats.index(hand.table.dealer))}
    if with_score:
        fields["before"] = ",".join(".".join(str(chips[s]) for s in seats) for chips in sheet.hands)
    return fields


def read_setting(fields: dict[str, str], rules: Rules, deck: Deck) -> Game:
    sheet = Sheet.blank(rules, seats_in(fields, SEAT_COUNTS))
    for item in fields["before"].split(",") if fields["before"] else ():
        chips = tuple(int(n) if re.fullmatch("-?[1-5]", n) else 0 for n in item.split("."))
        if len(chips) != len(sheet.totals) or sum(chips) != 0 or 0 in chips:
            raise LinkError("before")
        if (sheet := sheet.add(chips)).over:
            raise LinkError("before")
    if fields["dealer"] not in map(str, sheet.in_turn_from(0)):
        raise LinkError("dealer")
    return Game(sheet, (), Hand.deal(sheet, int(fields["dealer"]), deck))
