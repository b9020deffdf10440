"""What comes of entering a hand on a sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from gin.app.blocks import Block
from gin.app.cast import Cast
from gin.engine.sheet import Seat
from gin.games.states import AnySheet
from gin.saves.pad import PadHand
from gin.text.messages import Message, say

UNSAID = "?"  # In place of the upcard's rank, until it is given.


class Entered(NamedTuple):
    sheet: AnySheet
    kind: str  # A case of `sheet.kind`.
    working: Sequence[Block] = ()


class ImpossibleError(ValueError):
    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__(cause, facts)
        self.message: Message = say("pad.fault", cause, **facts)


def points_given(entry: PadHand, seat: Seat, most: int, cast: Cast) -> int:
    points = entry.points[seat]
    if points is None:
        raise ImpossibleError("missing", name=cast.name(seat))
    if points > most:
        raise ImpossibleError("too-many", name=cast.name(seat), n=points, most=most)
    return points
