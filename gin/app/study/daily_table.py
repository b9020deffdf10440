"""The daily deal's table. A day's first try is saved move by move, so that there is only one."""

from collections.abc import Callable
from datetime import date
from functools import partial
from time import mktime

from gin.app.blocks import Button
from gin.app.intents import GoOn, Intent, Open
from gin.app.navigation.places import Request
from gin.app.place import Job, Next
from gin.app.profile.study import daily_of, today_on
from gin.app.screen import PracticeBar
from gin.app.study import daily
from gin.app.study.comparison import Comparison, played_by_expert
from gin.app.table.play import Play
from gin.app.table.practice import Unrecorded
from gin.core.game import AnyGame
from gin.core.states import AnyHand
from gin.core.thinking import Thought
from gin.games.match import Match, written_moves
from gin.games.registry import AnyKind, kind_named, kind_of
from gin.games.seats import Computer, Person
from gin.saves.documents import Sort
from gin.saves.store import Saved
from gin.saves.study import Daily, DayResult
from gin.text.messages import Day, Message, say


def in_words(day: date) -> Day:
    return Day(int(mktime((day.year, day.month, day.day, 12, 0, 0, 0, 0, -1))))


def _match(day: date, game: AnyGame) -> Match:
    return Match(f"daily:{day}", (Person(), Computer("expert")), game)


def _compare(day: date, mine: AnyHand) -> Thought[Comparison]:
    deal = daily.deal_of(day, kind_of(mine.table.rules))
    comparison = Comparison(mine, (yield from played_by_expert(_match(day, deal))))
    while comparison.stage:
        yield from comparison.grade_next()
    return comparison


class DailyTable(Unrecorded):
    offers_help = False

    def __init__(
        self,
        kind: AnyKind,
        saved: Saved[Daily],
        day: date,
        today: Callable[[], date],
        sort: Sort,
        moves: list[str],
    ) -> None:
        """The `moves` are those of a try that does not count, and so is not saved."""
        self.saved, self.day, self.today, self._opened = saved, day, today, today()
        is_begun = day.isoformat() in saved.value.hands
        self.counts = is_begun or (day == today() and not daily.result_on(saved.value, day))
        game = daily.first_try(saved.value, day, kind)
        match = _match(day, game if self.counts else daily.played_on(game, moves))
        super().__init__(Play(match, self._keep), sort)
        self._label()
        self.comparison: Comparison | None = None
        # A tab may have closed between the end of a hand and its result.
        days = (date.fromisoformat(other) for other in saved.value.hands)
        unsettled = (d for d in days if d != day and not daily.result_on(saved.value, d))
        tries = {other: daily.first_try(saved.value, other, kind).hand for other in unsettled}
        self._unsettled = {other: hand for other, hand in tries.items() if hand.over}

    @property
    def address(self) -> str:
        """A reload on a later day brings that day's deal, unless this one is under way."""
        hand = self.play.game.hand
        if not self.counts:
            return "|".join([f"daily?{self.day}", *written_moves(hand)])
        return f"daily?{self.day if hand.moves and not hand.over else ''}"

    @property
    def offer(self) -> tuple[Message, Button] | None:
        """Today's deal, if the day has changed since this one was opened."""
        hand, today = self.play.game.hand, self.today()
        if today in (self._opened, self.day) or (hand.moves and not hand.over):
            return None
        offer = say("offer.daily", day=str(today))  # Declining one day's is not declining the next.
        return offer, Button("today", say("daily.open", "today"), Open("daily"))

    def menu_target(self, place: str) -> str:
        return "day" if place == "daily" and not self.offer else place

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, GoOn) and self.play.game.hand.over:
            return Open("day")
        return super().handle(intent)

    def jobs(self) -> list[Job]:
        hand = self.play.game.hand
        own = {self.day: hand} if hand.over and not self.comparison else {}
        due = [*(own | self._unsettled).items()][:1]
        return super().jobs() or [Job((self, d), partial(self._settle, d, h)) for d, h in due]

    def _label(self) -> None:
        label = say("daily.label", "counts" if self.counts else "late", day=in_words(self.day))
        self.practice = PracticeBar("daily", "any", label, say("compare.button"))
        self.introduction = say("daily.about" if self.counts else "daily.late")

    def _keep(self, match: Match) -> None:
        if self.day != self.today() and self.day.isoformat() not in self.saved.value.hands:
            self.counts = False  # The table was opened on the day, but not begun.
            self._label()
        if self.counts:
            moves = written_moves(match.game.hand)
            self.saved.change(daily.with_moves(self.saved.value, self.day, moves))

    def _settle(self, day: date, hand: AnyHand) -> Thought[None]:
        comparison = yield from _compare(day, hand)
        if self.counts or day != self.day:
            (mine, experts), errors = comparison.points, comparison.errors[0] or 0
            result = DayResult(day.day, mine, experts, errors)
            self.saved.change(daily.with_result(self.saved.value, day, result))
        if self._unsettled.pop(day, None) is None:
            self.comparison = comparison


def daily_at(request: Request) -> DailyTable:
    (asked, *moves), game, profile = request.details.split("|"), request.game, request.profile
    today = partial(today_on, request.device)
    day = min(max(date.fromisoformat(asked), daily.EARLIEST), today()) if asked else today()
    saved = daily_of(profile, game)
    return DailyTable(kind_named(game), saved, day, today, profile.sort_in(game), moves)
