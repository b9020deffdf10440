"""The statistics: their filters, the way to a past game's review, and erasing them."""

from functools import partial

from gin.ai.levels import LEVELS
from gin.ai.player import Thought
from gin.app.blocks import Block, Button, Choice, Group, Option, Text
from gin.app.dialogs import statistics_figures as figures
from gin.app.intents import DialogIntent, Intent, Open
from gin.app.places import Dialog, Job, Next
from gin.app.profile import Profile
from gin.app.screen import DialogScreen
from gin.app.statistics import ALL, PAGE_RULE_SETS, recent_for, totals_for
from gin.frozen import frozen
from gin.saves.documents import RECENT_GAMES, GameSummary, Totals
from gin.text.messages import say

_GROUPS = (*PAGE_RULE_SETS, "custom")


@frozen
class Filter(DialogIntent):
    level: str
    group: str


@frozen
class ReviewGame(DialogIntent):
    id: str


@frozen
class AskToErase(DialogIntent):
    asking: bool


@frozen
class Erase(DialogIntent):
    pass


class StatisticsDialog(Dialog):
    name = fragment = "statistics"

    def __init__(self, profile: Profile, details: str) -> None:
        level, _, group = details.partition("/")
        self._profile = profile
        self._filter = Filter(level if level in LEVELS else ALL, group if group in _GROUPS else ALL)
        self._asking = self._unreadable = False
        recent = profile.statistics.recent
        self._ungraded = [game.id for game in recent if game.errors is None]
        self._reviewable = {game.id for game in recent if self._has_finished_hand(game)}

    @property
    def address(self) -> str:
        return f"{self.name}?{self._filter.level}/{self._filter.group}"

    def handle(self, intent: Intent) -> Next:
        self._unreadable = False
        match intent:
            case Filter():
                self._filter = intent
            case ReviewGame(game_id):
                self._unreadable = self._profile.past_match(game_id) is None
                return Open("review", game_id)
            case AskToErase(asking):
                self._asking = asking
            case Erase():
                self._asking, self._ungraded = False, []
                self._profile.reset_statistics()
        return None

    def jobs(self) -> list[Job]:
        """The coach goes through new games only while their figures are being looked at."""
        return [Job((self, last), partial(self._grade, last)) for last in self._ungraded[-1:]]

    def screen(self) -> DialogScreen:
        title = say("button.statistics")
        if self._asking:
            buttons = [
                Button("keep", say("button.cancel"), AskToErase(False)),
                Button("erase", say("stats.reset-yes"), Erase(), "danger"),
            ]
            question = Text(say("stats.reset-ask"), role="alert")
            return DialogScreen(self.name, title, [question], buttons)
        footer = [Text(say("stats.no-record"), "warning", "alert")] * self._unreadable
        return DialogScreen(self.name, title, [self._filters(), *self._sections()], footer)

    def _has_finished_hand(self, game: GameSummary) -> bool:
        if game.outcome != "abandoned" or game.points_won or game.points_lost:
            return self._profile.store.has_record(game.id)
        match = self._profile.past_match(game.id)
        return match is not None and bool(match.game.sheet.hands)

    def _grade(self, game_id: str) -> Thought[None]:
        from gin.app.review import grade_game

        if match := self._profile.past_match(game_id):
            self._profile.note_errors(game_id, (yield from grade_game(match, match.people[0])))
        self._ungraded = [other for other in self._ungraded if other != game_id]

    def _filters(self) -> Block:
        level, group = self._filter.level, self._filter.group
        levels = {ALL: say("stats.all-levels")} | {name: say("level", name) for name in LEVELS}
        groups = {ALL: say("stats.all-rules")} | {name: say("rules", name) for name in _GROUPS}
        by_level = [Option(name, label, Filter(name, group)) for name, label in levels.items()]
        by_group = [Option(name, label, Filter(level, name)) for name, label in groups.items()]
        choices = [
            Choice("level", say("setup.level"), by_level, level, "filter"),
            Choice("group", say("setup.rules"), by_group, group, "filter"),
        ]
        return Group("filters", choices)

    def _sections(self) -> list[Block]:
        statistics, level, group = self._profile.statistics, self._filter.level, self._filter.group
        totals, games = totals_for(statistics, level, group), recent_for(statistics, level, group)
        if totals == Totals():
            return [Text(say("stats.empty"), "empty")]
        review = say("button.review")
        buttons = {
            game_id: Button("review-game", review, ReviewGame(game_id), "quiet", value=game_id)
            for game_id in self._reviewable
        }
        return [
            figures.headlines(totals),
            figures.counts(totals),
            # In groups, so that a section that grows does not displace the ones after it.
            Group("stack", figures.balance(games) + figures.errors(games, len(self._ungraded))),
            *figures.against_chance(statistics),
            *figures.recent(games, buttons),
            Text(say("stats.kept", n=RECENT_GAMES), "note"),
            Button("reset", say("stats.reset"), AskToErase(True)),
        ]
