"""The computer's levels as opponents: how each plays, and how the player has done against it."""

from gin.app.profile.statistics import Selection, totals_for
from gin.games.seats import Computer
from gin.saves.documents import Opponent, Statistics
from gin.text.messages import Message, say


def about(rival: Computer) -> Message:
    if rival.rating:
        return say("rival.even", n=rival.rating, name=say("seat.name", rival.level))
    return say("level.about", rival.level)


def short_record(statistics: Statistics, level: Opponent) -> Message | None:
    totals = totals_for(statistics, Selection(level))
    played = totals.games_won or totals.games_lost
    return say("rival.tally", won=totals.games_won, lost=totals.games_lost) if played else None


def record(statistics: Statistics, level: Opponent) -> Message:
    short = short_record(statistics, level)
    return say("rival.record", "some", **short.values) if short else say("rival.record", "none")
