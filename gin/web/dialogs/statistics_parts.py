"""The sections of the statistics."""

from itertools import accumulate

import js

from gin.app import fortune
from gin.saves.documents import Errors, GameSummary, Statistics, Totals
from gin.text.catalogue import Catalogue
from gin.web.chart import line_chart, swatch
from gin.web.dom import Element, button, el, to_object

_KINDS = ("draws", "discards", "knocks")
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


def headlines(totals: Totals, words: Catalogue) -> Element:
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


def counts(totals: Totals, words: Catalogue) -> Element:
    rows = (
        el("div", el("dt", words(f"stats.{n}")), el("dd", str(getattr(totals, n))), data_stat=n)
        for n in _COUNTS
    )
    return el("dl.counts", *rows)


def balance(games: list[GameSummary], words: Catalogue) -> list[Element]:
    finished = [game for game in games if game.outcome != "abandoned"]
    if not finished:
        return []
    steps = [1 if game.outcome == "won" else -1 for game in finished]
    lead = list(accumulate(steps, initial=0))
    summary = words(
        "stats.chart-text",
        first=_date(finished[0].ended, words),
        won=steps.count(1),
        lost=steps.count(-1),
        low=min(lead),
        high=max(lead),
    )
    ticks: dict[float, str] = {
        n: words.number(n, "+d") if n else "0" for n in (min(*lead, -1), 0, max(*lead, 1))
    }
    figure = el(
        "figure", line_chart([list(enumerate(lead))], ticks), el("figcaption.note", summary)
    )
    return [el("h3", words("stats.chart")), figure]


def recent(games: list[GameSummary], words: Catalogue) -> list[Element]:
    def item(game: GameSummary) -> Element:
        about = words(f"rules.{game.rule_group}"), words(f"level.{game.level}")
        marks = [words("stats.assisted")] * game.assisted
        if game.errors:
            marks.append(words("errors.game", n=sum(_rates([game.errors]).values())))
        return el(
            "li",
            el("b", words(f"stats.{game.outcome}")),
            el("span", f"{game.points_won} – {game.points_lost}"),
            el("small", " · ".join((_date(game.ended, words), *about, *marks))),
            button(".button.quiet", "review-game", words("button.review"), value=game.id),
            data_outcome=game.outcome,
        )

    items = el("ol.recent", *map(item, reversed(games)))
    return [el("h3", words("stats.recent")), items] if games else []


def _rates(games: list[Errors]) -> dict[str, float]:
    """Points given away in a hundred decisions, and so hundredths in one, by kind."""
    slips = {kind: [getattr(game, kind) for game in games] for kind in _KINDS}
    decisions = max(1, sum(slip.decisions for each in slips.values() for slip in each))
    return {kind: sum(slip.cost for slip in each) / decisions for kind, each in slips.items()}


def errors(games: list[GameSummary], words: Catalogue, waiting: int) -> list[Element]:
    graded = [game.errors for game in games if game.errors]
    content = [el("h3", words("errors.title"))] if graded or waiting else []
    if graded:
        rates, overall = [_rates([game]) for game in graded], _rates(graded)
        lines = [list(enumerate(rate[kind] for rate in rates)) for kind in _KINDS]
        top = 10 * (1 + max(max(rate.values()) for rate in rates) // 10)
        legend = (
            el(
                "div",
                el("dt", swatch(index), " ", words(f"errors.{kind}")),
                el("dd", words.number(overall[kind], ".1f")),
                data_stat=f"errors-{kind}",
            )
            for index, kind in enumerate(_KINDS)
        )
        caption = el(
            "figcaption.note", words("errors.about", n=len(graded), rate=sum(overall.values()))
        )
        content += [
            el("figure", line_chart(lines, {0: "0", top: f"{top:.0f}"}), caption),
            el("dl.counts.single", *legend),
        ]
    return content + [el("p.note", words("errors.working", n=waiting))] * bool(waiting)


def chance(statistics: Statistics, words: Catalogue) -> list[Element]:
    def row(key: str, compared: list[fortune.Comparison], form: str) -> Element:
        def cell(seen: float, low: float, high: float) -> Element:
            usual = f"{words.number(low, form)} – {words.number(high, form)}"
            return el("td", el("b", words.number(seen, form)), el("small", usual))

        return el("tr", el("th", words(key), scope="row"), *(cell(*each) for each in compared))

    both = statistics.my_fortune, statistics.their_fortune
    names = (el("th", words(name), scope="col") for name in ("you", "they.short"))
    rows = (
        row("fortune.deals", [fortune.deals(each) for each in both], ".1f"),
        row("fortune.draws", [fortune.draws(each) for each in both], ".0f"),
    )
    table = el("table.sheet.fortune", el("thead", el("tr", el("td"), *names)), el("tbody", *rows))
    about = el("p.note", words("fortune.about", n=both[0].deals))
    return [el("h3", words("fortune.title")), table, about] if both[0].deals else []
