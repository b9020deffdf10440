from itertools import accumulate

import js

from gin.ai.levels import LEVELS
from gin.app.session import Session
from gin.app.statistics import ALL, PAGE_RULE_SETS, recent_for, totals_for
from gin.saves.documents import RECENT_GAMES, GameSummary, Totals
from gin.text.catalogue import Catalogue
from gin.web.chart import line_chart
from gin.web.dialogs.frame import Dialog, select
from gin.web.dom import Element, button, el, to_object

_COUNTS = (
    "streak",
    "best_streak",
    "games_lost",
    "games_abandoned",
    "games_assisted",
    "hands_lost",
    "gins",
    "knocks",
    "undercuts_made",
    "undercuts_suffered",
    "best_hand",
    "hands_void",
)


def _date(seconds: int, words: Catalogue) -> str:
    style = to_object({"dateStyle": "medium"})
    return str(js.Date.new(seconds * 1000.0).toLocaleDateString(words.language, style))


def _headlines(totals: Totals, words: Catalogue) -> Element:
    def tile(name: str, figure: str, detail: str) -> Element:
        value = el("dd", el("b", figure), " ", el("small", detail))
        return el("div", el("dt", words(f"stats.{name}")), value, data_stat=name)

    def share(name: str, won: int, lost: int) -> Element:
        figure = words("stats.percent", n=100 * won / (won + lost)) if won + lost else "–"
        return tile(name, figure, words("stats.of", n=won, total=won + lost))

    hands = max(1, totals.hands_won + totals.hands_lost + totals.hands_void)
    against = words("stats.points-against", n=totals.points_lost / hands)
    return el(
        "dl.tiles",
        share("games", totals.games_won, totals.games_lost),
        share("hands", totals.hands_won, totals.hands_lost),
        tile("points", words.number(totals.points_won / hands, ".1f"), against),
    )


def _counts(totals: Totals, words: Catalogue) -> Element:
    rows = (
        el("div", el("dt", words(f"stats.{n}")), el("dd", str(getattr(totals, n))), data_stat=n)
        for n in _COUNTS
    )
    return el("dl.counts", *rows)


def _chart(games: list[GameSummary], words: Catalogue) -> list[Element]:
    finished = [game for game in games if game.outcome != "abandoned"]
    if not finished:
        return []
    steps = [1 if game.outcome == "won" else -1 for game in finished]
    balance = list(accumulate(steps, initial=0))
    summary = words(
        "stats.chart-text",
        first=_date(finished[0].ended, words),
        last=_date(finished[-1].ended, words),
        won=steps.count(1),
        lost=steps.count(-1),
        low=min(balance),
        high=max(balance),
    )
    ticks = {
        n: words.number(n, "+d") if n else "0" for n in (min(*balance, -1), 0, max(*balance, 1))
    }
    figure = el("figure", line_chart(balance, ticks), el("figcaption.note", summary))
    return [el("h3", words("stats.chart")), figure]


def _recent(games: list[GameSummary], words: Catalogue) -> list[Element]:
    def item(game: GameSummary) -> Element:
        about = words(f"rules.{game.rule_group}"), words(f"level.{game.level}")
        marks = [words("stats.assisted")] * game.assisted
        return el(
            "li",
            el("b", words(f"stats.{game.outcome}")),
            el("span", f"{game.points_won} – {game.points_lost}"),
            el("small", " · ".join((_date(game.ended, words), *about, *marks))),
            data_outcome=game.outcome,
        )

    items = el("ol.recent", *map(item, reversed(games)))
    return [el("h3", words("stats.recent")), items] if games else []


class StatisticsDialog(Dialog):
    name = "statistics"
    title = "button.statistics"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._filter = {"level": ALL, "group": ALL}
        self._asking = False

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
            _headlines(totals, words),
            _counts(totals, words),
            *_chart(games, words),
            *_recent(games, words),
            el("p.note", words("stats.kept", n=RECENT_GAMES)),
            button(".button", "reset", words("stats.reset"), id="reset"),
        ]

    def footer(self, words: Catalogue) -> list[Element]:
        if not self._asking:
            return []
        return [
            button(".button", "keep", words("button.cancel"), id="reset"),  # Inherits the focus.
            button(".button.danger", "erase", words("stats.reset-yes")),
        ]

    def on_change(self, field: Element, words: Catalogue) -> bool:
        self._filter[field.name] = field.value
        return True

    def on_action(self, action: str, source: Element) -> bool:
        if action == "erase":
            self.session.reset_statistics()
        self._asking = action == "reset"
        return False
