"""Progress: the rating and the habit to work on, and then the games and their figures."""

from dataclasses import replace
from functools import partial

from gin.app.blocks import Block, Button, Choice, Fold, Group, Option, Text
from gin.app.dialogs import statistics_figures as figures
from gin.app.display.rule_sets import rules_name
from gin.app.forms.questions import Question
from gin.app.intents import DialogIntent, Intent, Open, Press
from gin.app.navigation.places import Request
from gin.app.place import Dialog, Job, Next
from gin.app.profile.profile import Profile
from gin.app.profile.statistics import ALL, Selection, totals_for
from gin.app.profile.study import study_of
from gin.app.screen import DialogScreen
from gin.app.study.rating import rating_and_habits
from gin.core.options import GameName
from gin.core.thinking import Thought
from gin.games.registry import kind_named
from gin.saves.documents import RECENT_GAMES, GameSummary, Totals
from gin.saves.names import NAMES
from gin.saves.study import RatedGame
from gin.text.keys import Key
from gin.text.messages import Message, say

_TITLES: dict[str, Key] = {"level": "setup.level", "group": "setup.rules", "seats": "setup.players"}


class Filter(DialogIntent):
    selection: Selection


class ReviewGame(DialogIntent):
    id: str


def _erase(profile: Profile, game: GameName) -> None:
    profile.ledger(game).reset_statistics()
    if "rating" in kind_named(game).offers:
        study, match = study_of(profile, game), profile.ledger(game).matches[NAMES[game].solo]
        passed_over = RatedGame(match.id, hands=len(match.game.sheet.hands))
        study.change(replace(study.value, games=(passed_over,)), at_once=True)


class ProgressDialog(Dialog):
    name = "progress"

    def __init__(self, request: Request) -> None:
        self._profile, kind = request.profile, kind_named(request.game)
        self._ledger = ledger = request.profile.ledger(request.game)
        self._labels: dict[str, dict[str, Message]] = {
            "level": {name: say("level", name) for name in kind.opponents},
            "group": {name: say("rules", name) for name in (*kind.rule_sets, "custom")},
            "seats": {str(n): say("stats.seats", n=n) for n in kind.seat_counts},
        }
        asked = zip(request.details.split("/"), self._labels.values(), strict=False)
        self._selection = Selection(*(name if name in known else ALL for name, known in asked))
        self._unreadable, self._backlog, self._dialect = False, request.backlog, request.dialect
        self._study = study_of(request.profile, kind.name) if "rating" in kind.offers else None
        request.backlog.want()
        recent = ledger.statistics.recent
        self._ungraded = [game.id for game in recent if game.errors is None]
        self._reviewable = {game.id for game in recent if self._has_finished_hand(game)}
        changed = {g.id: ledger.past_rules(g.id) for g in recent if g.rule_group == "custom"}
        self._rule_names = {game: rules_name(rules) for game, rules in changed.items() if rules}

    @property
    def address(self) -> str:
        return f"{self.name}?{self._selection.key}"

    def handle(self, intent: Intent) -> Next:
        self._unreadable = False
        match intent:
            case Filter(selection):
                self._selection = selection
            case ReviewGame(game_id):
                self._unreadable = self._ledger.past_match(game_id) is None
                return Open("report", game_id)
            case Press("reset"):
                asked, label = say("stats.reset-ask"), say("stats.reset-yes")
                return Question(say("stats.reset"), asked, "erase", label, Press("erase"))
            case Press("erase"):
                self._ungraded = []
                _erase(self._profile, self._ledger.game)
        return None

    def jobs(self) -> list[Job]:
        """The coach goes through new games only while their figures are being looked at."""
        due = self._ungraded[-1:] if self._backlog.is_clear else []  # The rating comes first.
        return [Job((self, last), partial(self._grade, last)) for last in due]

    def screen(self) -> DialogScreen:
        title, body = say("menu.place", "progress"), self._games()
        if self._study:
            scale = kind_named(self._ledger.game).study.SCALE
            rating = rating_and_habits(self._study.value, scale, self._backlog.is_clear)
            body = [*rating, Text(say("stats.games"), "h3"), *body]
        footer = [Text(say("stats.no-record"), "warning", "alert")] if self._unreadable else []
        return DialogScreen(self.name, title, body, footer, dialect=self._dialect)

    def _has_finished_hand(self, game: GameSummary) -> bool:
        if game.outcome != "abandoned" or game.points_won or game.points_lost:
            return self._ledger.has_record(game.id)
        match = self._ledger.past_match(game.id)
        return match is not None and bool(match.game.sheet.hands)

    def _grade(self, game_id: str) -> Thought[None]:
        from gin.app.review.walk import grade_game

        if match := self._ledger.past_match(game_id):
            self._ledger.note_errors(game_id, (yield from grade_game(match, match.people[0])))
        self._ungraded = [other for other in self._ungraded if other != game_id]

    def _filters(self) -> Block:
        def choice(field: str, labels: dict[str, Message]) -> Choice:
            options = [
                Option(name, label, Filter(self._selection._replace(**{field: name})))
                for name, label in ({ALL: say("stats.all", field)} | labels).items()
            ]
            return Choice(
                field, say(_TITLES[field]), options, getattr(self._selection, field), "filter"
            )

        return Group(
            "filters", [choice(*each) for each in self._labels.items() if len(each[1]) > 1]
        )

    def _games(self) -> list[Block]:
        statistics, name = self._ledger.statistics, self._ledger.game
        totals = totals_for(statistics, self._selection)
        games = list(filter(self._selection.includes, statistics.recent))
        if not statistics.totals:
            return [Text(say("stats.empty"), "empty")]
        if totals == Totals():
            return [self._filters(), Text(say("stats.no-match"), "empty")]
        review = say("button.review")
        buttons = {
            game_id: Button("review-game", review, ReviewGame(game_id), "quiet", value=game_id)
            for game_id in self._reviewable
        }
        counters = [
            figures.counts(totals, name),
            # In a group, so that a section that grows does not displace the ones after it.
            Group("stack", figures.balance(games) + figures.errors(games, len(self._ungraded))),
            *figures.against_chance(statistics, name),
            Text(say("stats.kept", n=RECENT_GAMES), "note"),
            Button("reset", say("stats.reset"), Press("reset")),
        ]
        return [
            self._filters(),
            figures.headlines(totals, name),
            Group("stack", figures.recent(games, buttons, self._rule_names)),
            Fold("counters", say("stats.counters"), counters),
        ]
