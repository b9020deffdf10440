"""The score sheet: what is being played, and the game's own sheet."""

from gin.app.blocks import Button, Text
from gin.app.intents import Open
from gin.app.parts import parts_of
from gin.app.places import Dialog
from gin.app.rule_sets import rule_group, rules_name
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
        goal = [parts.sheet.goal(game.rules)] * (rule_group(game.rules) != "custom")
        about = rules_name(game.rules), *levels, *goal
        reviews = [self._review_button(number) for number in range(len(game.sheet.hands))]
        kinds = [hand.showdown.kind if hand.showdown else "void" for hand in game.hands]
        sheet = parts.sheet.sheet_blocks(game.sheet, kinds[: len(reviews)], cast, reviews)
        body = [Text(Series(about, " · "), "note"), *sheet]
        if game.over:
            title, why = parts.results.verdict(game.sheet, cast)
            body += [Text(title, "h3"), Text(why)]
        if tally := self._table.tally:
            body.append(Text(tally_message(tally, cast), id="tally"))
        return DialogScreen(self.name, say("button.sheet"), body)

    def _review_button(self, number: int) -> Button | None:
        """None for a hand that was dealt after every person had gone out."""
        table = self._table
        held = table.play.game.hands[number].held
        for seat in (table.seat, *table.play.match.people):
            if held[seat]:
                review = Open("review", f"?{seat}/{number}/")
                return Button(
                    "review-hand", say("sheet.review", n=number + 1), review, value=str(number)
                )
        return None
