"""The one thing that a finished game suggests."""

from collections.abc import Iterator
from datetime import date

from gin.app.blocks import Button
from gin.app.display.rule_sets import nearest_set
from gin.app.intents import Intent, Open, StartGame
from gin.app.profile.profile import Profile
from gin.app.profile.rivals import short_record
from gin.app.profile.statistics import Selection, totals_for
from gin.app.profile.study import daily_of, even_match_for, study_of
from gin.app.study.daily import result_on
from gin.app.study.mistakes import day_number, due
from gin.games.match import Match
from gin.games.seats import Computer, strongest
from gin.text.messages import Message, say

RUN = 3  # Wins or losses in a row, that show a level to be the wrong one.


def _other_opponent(profile: Profile, match: Match) -> Iterator[tuple[Message, Intent]]:
    kind, rival, rules = match.kind, strongest(match.players), match.game.rules
    statistics = profile.ledger(kind.name).statistics
    if rival is None or rival.rating:
        return

    def against(new: Computer) -> Intent:
        players = tuple(new if player == rival else player for player in match.players)
        return StartGame(players, nearest_set(rules), rules)

    streak = totals_for(statistics, Selection(rival.level)).streak
    for stronger in kind.levels[kind.levels.index(rival.level) + 1 :][:1]:
        if streak and not streak % RUN and not short_record(statistics, stronger):
            name = say("seat.name", stronger)
            yield say("step", "stronger", n=streak, name=name), against(Computer(stronger))
    latest = [(game.level, game.outcome) for game in statistics.recent[-RUN:]]
    has_even = "even" in kind.opponents and len(match.players) == 2
    if has_even and latest == [(rival.level, "lost")] * RUN:
        yield say("step", "even"), against(even_match_for(profile, kind.name))


def _steps(profile: Profile, match: Match, today: date) -> Iterator[tuple[Message, Intent]]:
    kind, study = match.kind, study_of(profile, match.kind.name).value
    yield from _other_opponent(profile, match)
    left = [name for name in kind.lessons.LESSONS if name not in study.lessons]
    if left and study.lessons:  # Someone who never wanted them is not offered them again.
        yield say("step", "lesson", title=say("lesson.title", left[0])), Open("lesson", left[0])
    if "puzzles" in kind.offers and (count := len(due(study, kind.name, day_number(today)))):
        yield say("step", "puzzles", n=count), Open("puzzles")
    if "daily" in kind.offers and not result_on(daily_of(profile, kind.name).value, today):
        yield say("step", "daily"), Open("daily")
    if "duels" in kind.offers:
        yield say("step", "duel"), Open("new-game", "duel")
    yield say("step", "progress"), Open("progress")


def next_step(profile: Profile, match: Match, today: date) -> Button:
    label, intent = next(_steps(profile, match, today))
    return Button("next-step", label, intent, "quiet")
