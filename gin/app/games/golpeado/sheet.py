"""Golpeado's score sheet: a column of chips for each player."""

from collections.abc import Sequence
from itertools import accumulate

from gin.app.blocks import Block, Button, Cell, Grid
from gin.app.display.seating import Seating
from gin.golpeado.engine.rules import Rules
from gin.golpeado.engine.sheet import Sheet
from gin.text.messages import Message, Number, say


def goal(rules: Rules) -> Message:
    return say("sheet.target", n=rules.rounds)


def sheet_blocks(
    sheet: Sheet, kinds: Sequence[str], seating: Seating, buttons: Sequence[Button | None]
) -> list[Block]:
    head = [Cell(say("sheet.hand")), *(Cell(seating.label(seat)) for seat in seating.seats)]
    running = [[*accumulate(column)] for column in zip(*sheet.hands, strict=True)]
    body = [
        [
            Cell(f"{index + 1}.", say("sheet.kind", kinds[index]), button=buttons[index]),
            *(Cell(Number(running[s][index]), Number(n, "+d")) for s, n in enumerate(chips)),
        ]
        for index, chips in enumerate(sheet.hands)
    ]
    foot = [[Cell(say("sheet.total")), *(Cell(Number(total)) for total in sheet.totals)]]
    empty = [[Cell(say("sheet.empty"), span=len(head))]]
    return [Grid("many-seats" if seating.seats[2:] else "sheet", [head], body or empty, foot)]
