"""The dealer and the score of a hand of gin, in a link."""

import re

from gin.app.links import LinkError
from gin.core.deck import Deck
from gin.core.moves import Seat
from gin.engine.game import Game
from gin.engine.hand import Hand
from gin.engine.rules import Rules
from gin.engine.sheet import Sheet, Win
from gin.engine.table import Ending


def _earlier_hand(win: Win | None, ending: Ending, seat: Seat) -> str:
    if win is None or ending.knocker is None:
        return str(ending.turns)
    return f"{int(win.seat != seat)}.{win.points}.{int(ending.knocker != seat)}.{ending.turns}"


def _read_earlier(text: str, sheet: Sheet) -> tuple[Sheet, tuple[Ending, ...]]:
    endings = []
    for item in text.split(",") if text else ():
        found = re.fullmatch(r"(?:([01])\.([0-9]{1,4})\.([01])\.)?([0-9]{1,4})", item)
        if found is None:
            raise LinkError("before")
        sheet = sheet.add(Win(int(found[1]), int(found[2])) if found[1] else None)
        endings.append(Ending(int(found[3]) if found[3] else None, int(found[4])))
        if sheet.over:
            raise LinkError("before")
    return sheet, tuple(endings)


def write_setting(hand: Hand, seat: Seat, with_score: bool) -> dict[str, str]:
    table = hand.table
    fields = {"dealer": str(int(table.dealer != seat))}
    if with_score:
        earlier = zip(table.sheet.hands, table.endings, strict=True)
        fields["before"] = ",".join(_earlier_hand(win, ending, seat) for win, ending in earlier)
    return fields


def read_setting(fields: dict[str, str], rules: Rules, deck: Deck) -> Game:
    if fields["dealer"] not in ("0", "1"):
        raise LinkError("dealer")
    sheet, endings = _read_earlier(fields["before"], Sheet.blank(rules))
    return Game(sheet, (), Hand.deal(sheet, endings, int(fields["dealer"]), deck))
