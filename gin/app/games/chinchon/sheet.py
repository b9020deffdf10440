"""Chinchón's score sheet: a column for each player, and a line of its own for a re-entry."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from gin.app.blocks import Block, Button, Cell, Grid
from gin.app.display.seating import Seating
from gin.app.games.chinchon.results import is_in_danger
from gin.chinchon.engine.rules import Rules
from gin.chinchon.engine.sheet import Sheet
from gin.core.moves import Seat
from gin.text.messages import Message, Number, say


def goal(rules: Rules) -> Message:
    return say("sheet.target", n=rules.out_over)


def _lines(before: Sheet, after: Sheet, heading: Cell) -> Iterator[list[Cell]]:
    """A latecomer's column is empty until they join."""
    result = after.hands[-1]
    there, before = len(before.out), before.seating(len(result.points) if result else 0)
    back = after.returning(before)
    if before.out[there:]:
        joined = (
            Number(total) if seat >= there else "" for seat, total in enumerate(before.totals)
        )
        yield [Cell(say("sheet.joins")), *map(Cell, joined)]
    seats = range(len(before.out))

    def entry(seat: Seat) -> Cell:
        if result is None or before.out[seat] or result.chinchon is not None:
            return Cell("★" if seat == after.winner else "")
        points, gone = result.points[seat], after.out[seat] or seat in back
        total = Number(before.totals[seat] + points)
        return Cell(total, Number(points, "+d"), mark="out" if gone else None)

    yield [heading, *map(entry, seats)]
    if back:
        totals = (Cell(Number(after.totals[seat]) if seat in back else "") for seat in seats)
        yield [Cell(say("sheet.reentry")), *totals]


def _room(sheet: Sheet, seat: Seat) -> Cell:
    if sheet.out[seat]:
        return Cell(say("seat.out"))
    room = max(0, sheet.rules.out_over - sheet.totals[seat])
    return Cell(Number(room), mark="danger" if is_in_danger(sheet, seat) else None)


def sheet_blocks(
    sheet: Sheet, kinds: Sequence[str], seating: Seating, buttons: Sequence[Button | None]
) -> list[Block]:
    seats, body = seating.seats, list[list[Cell]]()
    room: Literal["column", "narrow"] = "narrow" if seats[5:] else "column"
    head = [Cell(say("sheet.hand")), *(Cell(seating.label(seat, room)) for seat in seats)]
    for index, (before, after) in enumerate(pairwise(sheet.history())):
        heading = Cell(f"{index + 1}.", say("sheet.kind", kinds[index]), button=buttons[index])
        body += (
            [*line, *[Cell()] * (len(head) - len(line))] for line in _lines(before, after, heading)
        )
    foot = [[Cell(say("sheet.room")), *(_room(sheet, seat) for seat in seats)]]
    foot.append([Cell(say("sheet.total")), *(Cell(Number(total)) for total in sheet.totals)])
    empty = [[Cell(say("sheet.empty"), span=len(head))]]
    look: Literal["sheet", "many-seats", "crowd"] = "many-seats" if seats[2:] else "sheet"
    return [Grid("crowd" if seats[5:] else look, [head], body or empty, foot)]
