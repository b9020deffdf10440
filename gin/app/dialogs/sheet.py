"""The score sheet, as it would be kept on paper."""

from gin.app.blocks import Block, Cell, Grid, Text
from gin.app.cast import Cast
from gin.app.places import Dialog
from gin.app.results import points_cell, sheet_lines, tally_message, verdict
from gin.app.screen import DialogScreen
from gin.app.statistics import rule_group
from gin.app.tables.base import TablePlace
from gin.engine.game import Game
from gin.engine.sheet import Column, Seat
from gin.games.gin import SEATS
from gin.games.seats import Computer
from gin.text.messages import Series, say


def _entry(column: Column, index: int, seat: Seat) -> Cell:
    """The hand's points small, and the running total beside them."""
    entry = column.entries[index]
    if entry is None or entry.seat != seat:
        return Cell()
    so_far = sum(win.points for win in column.entries[: index + 1] if win and win.seat == seat)
    return Cell(str(so_far), f"+{entry.points}")


def _grid(game: Game, cast: Cast) -> Grid:
    columns = game.sheet.columns
    names = [Cell(cast.label(seat, "seat.narrow")) for seat in SEATS]
    head = [[Cell(say("sheet.hand")), *names * len(columns)]]
    if game.rules.hollywood:
        games = (Cell(say("sheet.game", n=n + 1), span=len(SEATS)) for n in range(len(columns)))
        head.insert(0, [Cell(), *games])
    body = [
        [
            Cell(
                f"{index + 1}.", say("sheet.kind", hand.showdown.kind if hand.showdown else "void")
            ),
            *(_entry(column, index, seat) for column in columns for seat in SEATS),
        ]
        for index, hand in enumerate(game.hands[: len(game.sheet.hands)])
    ]
    foot = [
        [Cell(line.label), *(points_cell(points) for pair in line.columns for points in pair)]
        for line in sheet_lines(game.sheet)
    ]
    empty = [[Cell(say("sheet.empty"), span=len(head[-1]))]]
    return Grid("three-games" if game.rules.hollywood else "sheet", head, body or empty, foot)


class SheetDialog(Dialog):
    name = "sheet"

    def __init__(self, table: TablePlace) -> None:
        self._table = table

    def screen(self) -> DialogScreen:
        game, cast = self._table.play.game, self._table.cast
        if len(self._table.play.match.people) > 1:  # Both may be reading it.
            cast = cast._replace(you=None)
        about = (
            say("rules", rule_group(game.rules)),
            *(say("level", p.level) for p in cast.players if isinstance(p, Computer)),
            say("sheet.target", n=game.rules.target),
        )
        body: list[Block] = [Text(Series(about, " · "), "note"), _grid(game, cast)]
        if game.rules.hollywood:
            body.append(Text(say("sheet.sum", scores=cast.figures(game.sheet.totals))))
        if game.over:
            title, why = verdict(game.sheet, cast)
            body += [Text(title, "h3"), Text(why)]
        if tally := self._table.tally:
            body.append(Text(tally_message(tally, cast), id="tally"))
        return DialogScreen(self.name, say("button.sheet"), body)
