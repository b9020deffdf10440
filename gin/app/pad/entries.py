"""What comes of entering a hand on a sheet."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from gin.app.blocks import Block
from gin.app.display.seating import Seating
from gin.app.intents import DialogIntent
from gin.core.moves import Seat
from gin.core.states import AnySheet
from gin.saves.pad import PadHand
from gin.text.messages import Message, say

Feature: TypeAlias = Literal["voids", "latecomers", "face-up"]


class Change(DialogIntent):
    entry: PadHand


class Entered(NamedTuple):
    sheet: AnySheet
    kind: str  # A case of `sheet.kind`.
    working: Sequence[Block] = ()
    choices: Sequence[Block] = ()  # What the players may yet say of it, each by a `Change`.


class ImpossibleError(ValueError):
    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__(cause, facts)
        self.message: Message = say("pad.fault", cause, **facts)


def points_given(entry: PadHand, seat: Seat, most: int, seating: Seating) -> int:
    points = entry.points[seat]
    if points is None:
        raise ImpossibleError("missing", name=seating.name(seat))
    if points > most:
        raise ImpossibleError("too-many", name=seating.name(seat), n=points, most=most)
    return points
