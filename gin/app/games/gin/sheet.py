"""Gin's score sheet, as it would be kept on paper."""

from collections.abc import Sequence

from gin.app.blocks import Block, Button, Cell, Grid, Text
from gin.app.display.seating import Seating
from gin.app.games.gin.results import points_cell, sheet_lines
from gin.core.moves import Seat
from gin.engine.rules import Rules
from gin.engine.sheet import Column, Sheet
from gin.games.gin import SEATS
from gin.text.messages import Message, say


def goal(rules: Rules) -> Message:
    return say("sheet.target", n=rules.target)


def _entry(column: Column, index: int, seat: Seat) -> Cell:
    """The hand's points small, and the running total beside them."""
    entry = column.entries[index]
    if entry is None or entry.seat != seat:
        return Cell()
    so_far = sum(win.points for win in column.entries[: index + 1] if win and win.seat == seat)
    return Cell(str(so_far), f"+{entry.points}")


def _grid(
    sheet: Sheet, kinds: Sequence[str], seating: Seating, buttons: Sequence[Button | None]
) -> Grid:
    columns = sheet.columns
    names = [
        Cell(seating.label(seat, "narrow" if sheet.rules.hollywood else "column")) for seat in SEATS
    ]
    head = [[Cell(say("sheet.hand")), *names * len(columns)]]
    if sheet.rules.hollywood:
        games = (Cell(say("sheet.game", n=n + 1), span=len(SEATS)) for n in range(len(columns)))
        head.insert(0, [Cell(), *games])
    body = [
        [
            Cell(f"{index + 1}.", say("sheet.kind", kind), button=buttons[index]),
            *(_entry(column, index, seat) for column in columns for seat in SEATS),
        ]
        for index, kind in enumerate(kinds)
    ]
    foot = [
        [Cell(line.label), *(points_cell(points) for pair in line.columns for points in pair)]
        for line in sheet_lines(sheet)
    ]
    empty = [[Cell(say("sheet.empty"), span=len(head[-1]))]]
    return Grid("three-games" if sheet.rules.hollywood else "sheet", head, body or empty, foot)


def sheet_blocks(
    sheet: Sheet, kinds: Sequence[str], seating: Seating, buttons: Sequence[Button | None]
) -> list[Block]:
    total = Text(say("sheet.sum", scores=seating.figures(enumerate(sheet.totals))))
    return [_grid(sheet, kinds, seating, buttons), *([total] if sheet.rules.hollywood else [])]
