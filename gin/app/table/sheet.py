"""The score sheet: what is being played, and the game's own sheet."""

from gin.app.blocks import Block, Button, Text
from gin.app.display.rule_sets import rule_group, rules_name
from gin.app.display.seating import Seating
from gin.app.intents import Open
from gin.app.table.base import TablePlace
from gin.core.moves import Seat
from gin.games.match import Match
from gin.games.seats import strongest
from gin.text.messages import Series, say


def sheet_readers(table: TablePlace) -> Seating:
    """Where there are several people, all may be reading it."""
    return table.seating._replace(you=None) if table.play.match.people[1:] else table.seating


def _review_button(match: Match, seat: Seat, past_id: str, number: int) -> Button:
    """A hand that every person only watched opens from the seat of whoever ended it."""
    hand = match.game.hands[number]
    whose = next(each for each in (seat, *match.people, hand.table.turn) if hand.held[each])
    review = Open("review", f"{past_id}?{whose}/{number}/")
    return Button("review-hand", say("sheet.review", n=number + 1), review, value=str(number))


def sheet_of(match: Match, seating: Seating, seat: Seat, past_id: str = "") -> list[Block]:
    game, part, rival = match.game, match.kind.sheet, strongest(seating.players)
    about = [rules_name(game.rules)]
    if rival and len(seating.players) == 2:
        about.append(say("level", rival.name))
    if rule_group(game.rules) != "custom":
        about.append(part.goal(game.rules))
    reviews = [_review_button(match, seat, past_id, n) for n in range(len(game.sheet.hands))]
    kinds = [hand.showdown.kind if hand.showdown else "void" for hand in game.hands]
    sheet = part.sheet_blocks(game.sheet, kinds[: len(reviews)], seating, reviews)
    return [Text(Series(tuple(about), " · "), "note"), *sheet]


def score_sheet(table: TablePlace) -> list[Block]:
    return sheet_of(table.play.match, sheet_readers(table), table.seat)
