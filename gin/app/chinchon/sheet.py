"""Chinchón's score sheet: a column for each player, and a line of its own for a re-entry."""

from collections.abc import Iterator, Sequence

from gin.app.blocks import Block, Button, Cell, Grid
from gin.app.cast import Cast
from gin.app.chinchon.results import is_in_danger
from gin.chinchon.engine.game import Game
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.rules import Rules
from gin.chinchon.engine.sheet import Sheet
from gin.engine.sheet import Seat
from gin.text.messages import Message, Number, say


def goal(rules: Rules) -> Message:
    return say("sheet.target", n=rules.out_over)


def _lines(number: int, hand: Hand, seats: range, review: Button | None) -> Iterator[list[Cell]]:
    before, after, shown = hand.table.sheet, hand.table.sheet.add(hand.result), hand.shown
    back = [seat for seat in seats if after.reentries[seat] > before.reentries[seat]]

    def entry(seat: Seat) -> Cell:
        if seat not in shown or (hand.showdown and hand.showdown.wins_game):
            return Cell("★" if seat == after.winner else "")
        total, gone = before.totals[seat] + shown[seat].points, after.out[seat] or seat in back
        return Cell(Number(total), Number(shown[seat].points, "+d"), mark="out" if gone else None)

    kind = say("sheet.kind", hand.showdown.kind if hand.showdown else "void")
    yield [Cell(f"{number}.", kind, button=review), *map(entry, seats)]
    if back:
        totals = (Cell(Number(after.totals[seat]) if seat in back else "") for seat in seats)
        yield [Cell(say("sheet.reentry")), *totals]


def _room(sheet: Sheet, seat: Seat) -> Cell:
    if sheet.out[seat]:
        return Cell(say("seat.out"))
    room = max(0, sheet.rules.out_over - sheet.totals[seat])
    return Cell(Number(room), mark="danger" if is_in_danger(sheet, seat) else None)


def sheet_blocks(game: Game, cast: Cast, reviews: Sequence[Button | None]) -> list[Block]:
    sheet, seats = game.sheet, cast.seats
    head = [Cell(say("sheet.hand")), *(Cell(cast.label(seat)) for seat in seats)]
    finished = enumerate(game.hands[: len(sheet.hands)], 1)
    body = [
        line
        for number, hand in finished
        for line in _lines(number, hand, seats, reviews[number - 1])
    ]
    foot = [[Cell(say("sheet.room")), *(_room(sheet, seat) for seat in seats)]]
    if any(sheet.reentries):
        used = (Cell(Number(n) if n else "–") for n in sheet.reentries)
        foot.append([Cell(say("stats.figure", "reentries")), *used])
    foot.append([Cell(say("sheet.total")), *(Cell(Number(total)) for total in sheet.totals)])
    empty = [[Cell(say("sheet.empty"), span=len(head))]]
    return [Grid("sheet" if len(seats) == 2 else "many-seats", [head], body or empty, foot)]
