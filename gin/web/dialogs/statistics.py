from gin.ai.levels import LEVELS
from gin.app.session import Session
from gin.app.statistics import ALL, PAGE_RULE_SETS, recent_for, totals_for
from gin.saves.documents import RECENT_GAMES, Totals
from gin.text.catalogue import Catalogue
from gin.web.dialogs import statistics_parts as parts
from gin.web.dialogs.frame import Dialog, Redraw, Sequel, select
from gin.web.dom import Element, button, el
from gin.web.slices import in_slices


class StatisticsDialog(Dialog):
    name = "statistics"
    title = "button.statistics"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._filter = {"level": ALL, "group": ALL}
        self._asking = self._missing = False
        self._ungraded = [game.id for game in session.statistics.recent if game.errors is None]

    async def run(self, redraw: Redraw) -> None:
        """The coach goes through new games only while their figures are being looked at."""
        while self._ungraded:
            from gin.app.review import grade_game

            if match := self.session.store.load_record(self._ungraded[-1]):
                self.session.note_errors(match.id, await in_slices(grade_game(match)))
            self._ungraded.pop()
            if (match or not self._ungraded) and not self._asking:
                await redraw()

    def body(self, words: Catalogue) -> list[Element]:
        statistics = self.session.statistics
        if self._asking:
            return [el("p", words("stats.reset-ask"), role="alert")]
        levels = {ALL: words("stats.all-levels")} | {n: words(f"level.{n}") for n in LEVELS}
        groups = {ALL: words("stats.all-rules")}
        groups |= {name: words(f"rules.{name}") for name in (*PAGE_RULE_SETS, "custom")}
        filters = el(
            "div.filters",
            select("level", levels, self._filter["level"], words("setup.level")),
            select("group", groups, self._filter["group"], words("setup.rules")),
        )
        totals, games = (
            totals_for(statistics, **self._filter),
            recent_for(statistics, **self._filter),
        )
        if totals == Totals():
            return [filters, el("p.note.empty", words("stats.empty"))]
        return [
            filters,
            parts.headlines(totals, words),
            parts.counts(totals, words),
            *parts.balance(games, words),
            *parts.errors(games, words, len(self._ungraded)),
            *parts.chance(statistics, words),
            *parts.recent(games, words),
            el("p.note", words("stats.kept", n=RECENT_GAMES)),
            button(".button", "reset", words("stats.reset"), id="reset"),
        ]

    def footer(self, words: Catalogue) -> list[Element]:
        if not self._asking:
            return [el("p.warning", words("stats.no-record"), role="alert")] * self._missing
        return [
            button(".button", "keep", words("button.cancel"), id="reset"),  # Inherits the focus.
            button(".button.danger", "erase", words("stats.reset-yes")),
        ]

    def on_change(self, field: Element, words: Catalogue) -> bool:
        self._filter[field.name] = field.value
        return True

    def on_action(self, action: str, source: Element) -> Sequel:
        if action == "review-game":
            from gin.web.dialogs.review import ReviewDialog

            match = self.session.store.load_record(source.value)
            if match and match.game.sheet.hands:
                return ReviewDialog(self.session, match)
        self._missing = action == "review-game"
        if action == "erase":
            self.session.reset_statistics()
        self._asking = action == "reset"
        return False
