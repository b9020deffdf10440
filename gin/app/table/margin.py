"""What a wide screen shows beside the table: the score sheet, and this hand's turns."""

from gin.app.blocks import Block, Group, Text
from gin.app.display.seating import Seating
from gin.app.table.base import TablePlace
from gin.app.table.sheet import score_sheet
from gin.core.moves import Action, Event
from gin.core.states import AnyTable
from gin.text.messages import Wording, say


def _turns(table: AnyTable, seating: Seating) -> list[Block]:
    """Only what everyone at the table saw."""
    turns: list[list[Event]] = []
    for event in table.events:
        if turns and turns[-1][-1].seat == event.seat:
            turns[-1].append(event)
        elif event.action is not Action.PASS:
            turns.append([event])
    rows: list[Block] = []
    for turn in turns:
        took: Wording = ""
        threw: Wording = ""
        for _, action, card in turn:
            if action is Action.DRAW:
                took = say("log.column", "stock")
            elif action is Action.TAKE:
                took = say("card", card=card)
            elif card is not None:
                threw = say("card", card=card)
        rows.append(Group("turn", [Text(seating.label(turn[0].seat)), Text(took), Text(threw)]))
    return rows


def margin(table: TablePlace) -> list[Block]:
    title, *columns = (say("log.column", name) for name in ("title", "took", "threw"))
    head = Group("turn", [Text(title, "lead"), *(Text(column, "note") for column in columns)])
    turns = Group("turns", [Group("plain", _turns(table.play.game.hand.table, table.seating))])
    moves = Group("plain", [head, turns], id="turns")
    return [moves] if table.practice else [Group("plain", score_sheet(table), id="sheet"), moves]
