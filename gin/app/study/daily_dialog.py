"""A day's result beside Expert's, the streak, and the calendar."""

from datetime import date, timedelta

from gin.app.blocks import Block, Button, Group, Progress, Text
from gin.app.device import Device
from gin.app.forms.sharing import SharedLink
from gin.app.intents import DialogIntent, Intent, LinkCopied, Open, Press
from gin.app.navigation.places import Request
from gin.app.place import Dialog, Next
from gin.app.screen import DialogScreen
from gin.app.study import daily
from gin.app.study.comparison import results_grid, signed
from gin.app.study.daily_table import DailyTable, in_words
from gin.saves.study import DayResult
from gin.text.messages import Number, Series, Wording, say

_EXPERT = say("level", "expert")


class ChooseDay(DialogIntent):
    day: date


class ChooseMonth(DialogIntent):
    first: date


def _against_expert(result: DayResult, table: DailyTable) -> Wording:
    lead = table.play.match.kind.lead(result.points, result.expert)
    return say("daily.lead", "ahead" if lead > 0 else "behind" if lead else "level", n=abs(lead))


class DailyDialog(Dialog):
    name = "day"

    def __init__(self, table: DailyTable, device: Device) -> None:
        self._table, self._link = table, SharedLink(device)
        self._day, self._month = table.day, table.day.replace(day=1)

    @property
    def _result(self) -> DayResult | None:
        return daily.result_on(self._table.saved.value, self._day)

    @property
    def _streak(self) -> int:
        return daily.streak(self._table.saved.value, self._table.today())

    def handle(self, intent: Intent) -> Next:
        match intent:
            case ChooseDay(day):
                self._day = day
                self._link.withdraw()
            case ChooseMonth(first):
                self._month = first
            case Press("share") if self._result:
                return self._link.share(self._to_share(self._result), "daily")
            case LinkCopied(success):
                self._link.note_copy(success)
        return None

    def screen(self) -> DialogScreen:
        table, result = self._table, self._result
        is_here = self._day == table.day
        shared = self._link.blocks()
        preview = [Text(self._to_share(result), id="shared")] if result and shared else []
        parting = table.comparison.parting(_EXPERT) if is_here and table.comparison else []
        body = [
            Group("stack", [*preview, *shared]),
            Group("stack", [Text(in_words(self._day), "h3"), *self._figures()], id="day"),
            Group("stack", parting),
            Text(say("daily.streak", "some" if self._streak else "none", n=self._streak), "best"),
            *self._calendar(),
        ]
        footer = [table.offer[1]] if table.offer and self._day != table.today() else []
        if is_here and table.play.game.hand.over:
            footer.append(Button("review", say("button.review"), Open("review")))
        elif not is_here:
            is_kept = result and self._day.isoformat() in table.saved.value.hands
            label = say("daily.open", "see" if is_kept else "again" if result else "play")
            footer.append(Button("open-day", label, Open("daily", self._day.isoformat())))
        if result and (table.counts or not is_here):
            footer.append(Button("share", say("compare.share"), Press("share"), "primary"))
        page = str(bool(shared))
        return DialogScreen(self.name, say("menu.place", "daily"), body, footer, page=page)

    def _figures(self) -> list[Block]:
        table, result = self._table, self._result
        if self._day == table.day and table.play.game.hand.over:
            if not table.comparison:
                return [Progress(say("review.working"), None)]
            late = [Text(say("daily.late"), "note")] if not table.counts else []
            return [table.comparison.results(_EXPERT), Text(say("daily.expert"), "note"), *late]
        if result is None:
            is_open = self._day == table.today() or self._day.isoformat() in table.saved.value.hands
            return [Text(say("daily.unplayed", "open" if is_open else "past"), "note")]
        points = signed(result.points), signed(result.expert)
        return [results_grid(_EXPERT, {"points": points, "errors": (Number(result.errors), "0")})]

    def _to_share(self, result: DayResult) -> Wording:
        """No card, and not how the hand ended."""
        errors = say("daily.errors", "some" if result.errors else "none", n=result.errors)
        streak = self._streak if self._day == self._table.today() else 0
        parts = [
            _against_expert(result, self._table),
            errors,
            *([say("daily.run", n=streak)] if streak > 1 else []),
        ]
        return say("daily.share", day=in_words(self._day), result=Series(tuple(parts), " · "))

    def _calendar(self) -> list[Block]:
        first, today = self._month, self._table.today()
        before, after = ((first + timedelta(days)).replace(day=1) for days in (-1, 31))

        def arrow(name: str, glyph: str, to: date) -> Button:
            label, exists = say("daily.turn", name), daily.EARLIEST <= to <= today
            return Button(name, label, ChooseMonth(to), "small-arrow", enabled=exists, glyph=glyph)

        title = Text(say("daily.month", str(first.month), year=str(first.year)), "h3")
        names = [Text(say("daily.weekday", str(n)), "note") for n in range(7)]
        days = [self._day_button(first + timedelta(n)) for n in range((after - first).days)]
        return [
            Group(
                "split",
                [arrow("month-before", "‹", before), title, arrow("month-after", "›", after)],
            ),
            Group("calendar", [*names, *[Text("")] * first.weekday(), *days]),
            Text(say("daily.legend"), "note"),
        ]

    def _day_button(self, day: date) -> Button:
        result = daily.result_on(self._table.saved.value, day)
        about = [_against_expert(result, self._table)] if result else []
        return Button(
            "choose-day",
            Series((in_words(day), *about), ", "),
            ChooseDay(day),
            "day",
            value=day.isoformat(),
            enabled=day <= self._table.today(),
            pressed=day == self._day,
            glyph=str(day.day),
            mark=None if result is None else "done" if result.errors else "shining",
        )


def day_at(request: Request) -> DailyDialog | None:
    table = request.table
    return DailyDialog(table, request.device) if isinstance(table, DailyTable) else None
