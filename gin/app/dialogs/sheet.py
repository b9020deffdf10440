"""The score sheet: what is being played, and the game's own sheet."""

from gin.app.blocks import Text
from gin.app.parts import parts_of
from gin.app.places import Dialog
from gin.app.rule_sets import rule_group
from gin.app.screen import DialogScreen
from gin.app.tables.base import TablePlace
from gin.app.tallies import tally_message
from gin.games.seats import strongest_level
from gin.text.messages import Series, say


class SheetDialog(Dialog):
    name = "sheet"

    def __init__(self, table: TablePlace) -> None:
        self._table = table

    def screen(self) -> DialogScreen:
        game, cast = self._table.play.game, self._table.cast
        if len(self._table.play.match.people) > 1:  # All may be reading it.
            cast = cast._replace(you=None)
        parts, level = parts_of(game.rules.game), strongest_level(cast.players)
        levels = [say("level", level)] if level and len(cast.players) == 2 else []
        about = say("rules", rule_group(game.rules)), *levels, parts.sheet.goal(game.rules)
        body = [Text(Series(about, " · "), "note"), *parts.sheet.sheet_blocks(game, cast)]
        if game.over:
            title, why = parts.results.verdict(game.sheet, cast)
            body += [Text(title, "h3"), Text(why)]
        if tally := self._table.tally:
            body.append(Text(tally_message(tally, cast), id="tally"))
        return DialogScreen(self.name, say("button.sheet"), body)
