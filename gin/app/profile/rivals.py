"""The computer's levels as opponents: how each plays, and how the player has done against it."""

from typing import NamedTuple

from gin.app.display.rule_sets import nearest_set
from gin.app.intents import StartGame
from gin.app.profile.statistics import Selection, totals_for
from gin.core.thinking import Level
from gin.games.match import Match
from gin.games.seats import Computer, strongest_level
from gin.saves.documents import Statistics
from gin.text.messages import Message, say

WINS_FOR_PROMOTION = 3


class Promotion(NamedTuple):
    name: str  # By which it is remembered as offered.
    message: Message
    start: StartGame


def short_record(statistics: Statistics, level: Level) -> Message | None:
    totals = totals_for(statistics, Selection(level))
    played = totals.games_won or totals.games_lost
    return say("rival.tally", won=totals.games_won, lost=totals.games_lost) if played else None


def record(statistics: Statistics, level: Level) -> Message:
    short = short_record(statistics, level)
    return say("rival.record", "some", **short.values) if short else say("rival.record", "none")


def promotion(statistics: Statistics, match: Match) -> Promotion | None:
    """The next level, if it is still untried and this game has made a run of wins below it."""
    level, levels, rules = strongest_level(match.players), match.kind.levels, match.game.rules
    if level is None or level == levels[-1] or match.game.sheet.winner not in match.people:
        return None
    streak = totals_for(statistics, Selection(level)).streak
    stronger = levels[levels.index(level) + 1]
    if streak < WINS_FOR_PROMOTION or short_record(statistics, stronger):
        return None
    players = tuple(Computer(stronger) if p == Computer(level) else p for p in match.players)
    offer = say(
        "rival.promotion", n=streak, name=say("seat.name", level), next=say("seat.name", stronger)
    )
    start = StartGame(players, nearest_set(rules), rules)
    return Promotion(f"level-{rules.game}-{stronger}", offer, start)
