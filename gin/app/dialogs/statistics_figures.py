"""The figures and charts of the statistics."""

from collections.abc import Mapping
from itertools import accumulate

from gin.app.blocks import (
    Block,
    Button,
    Cell,
    Chart,
    Figure,
    Figures,
    Fold,
    Grid,
    Listing,
    PastGame,
    Text,
)
from gin.app.profile import chance
from gin.core.options import GameName
from gin.games.registry import kind_named
from gin.saves.documents import Errors, GameSummary, Statistics, Totals
from gin.text.messages import Day, Message, Number, Series, Wording, say

_UNFOLDED = 5  # Games.
_KINDS = ("draws", "discards", "knocks")
_COUNTS = ("streak", "best_streak", "games_lost", "games_abandoned", "games_assisted")


def headlines(totals: Totals, game: GameName) -> Block:
    def share(name: str, won: int, lost: int) -> Figure:
        value = say("percent", n=100 * won / (won + lost)) if won + lost else "–"
        return Figure(
            say("stats.figure", name), value, name, say("stats.of", n=won, total=won + lost)
        )

    hands = max(1, totals.hands_won + totals.hands_lost + totals.hands_void)
    tiles = [
        share("games", totals.games_won, totals.games_lost),
        share("hands", totals.hands_won, totals.hands_lost),
        kind_named(game).figures.points_tile(totals, hands),
    ]
    return Figures("tiles", tiles)


def counts(totals: Totals, game: GameName) -> Block:
    names = *_COUNTS, *kind_named(game).figures.COUNTS
    figures = totals.counts | vars(totals)
    rows = [Figure(say("stats.figure", n), str(figures.get(n, 0)), n) for n in names]
    return Figures("columns", rows)


def balance(games: list[GameSummary]) -> list[Block]:
    finished = [game for game in games if game.outcome != "abandoned"]
    if len(finished) < 2:
        return []
    steps = [1 if game.outcome == "won" else -1 for game in finished]
    lead = list(accumulate(steps, initial=0))
    games_of = {"n": len(finished), "won": steps.count(1), "lost": steps.count(-1)}
    summary = say("stats.chart-text", low=min(lead), high=max(lead), **games_of)
    ticks: dict[float, Wording] = {
        n: Number(n, "+d" if n else "") for n in (min(*lead, -1), 0, max(*lead, 1))
    }
    return [Text(say("stats.chart"), "h3"), Chart([list(enumerate(lead))], ticks, summary)]


def _rates(games: list[Errors]) -> dict[str, float]:
    """Points given away in a hundred decisions, and so hundredths in one, by kind."""
    costs = {kind: [getattr(game, kind) for game in games] for kind in _KINDS}
    decisions = max(1, sum(part.decisions for each in costs.values() for part in each))
    return {kind: sum(part.cost for part in each) / decisions for kind, each in costs.items()}


def errors(games: list[GameSummary], waiting: int) -> list[Block]:
    graded = [game.errors for game in games if game.errors]
    blocks: list[Block] = [Text(say("errors.title"), "h3")] if graded or waiting else []
    if graded:
        rates, overall = [_rates([game]) for game in graded], _rates(graded)
        lines = [list(enumerate(rate[kind] for rate in rates)) for kind in _KINDS]
        top = 10 * (1 + max(max(rate.values()) for rate in rates) // 10)
        caption = say("errors.about", n=len(graded), rate=sum(overall.values()))
        legend = [
            Figure(
                say("errors.kind", kind),
                Number(overall[kind], ".1f"),
                f"errors-{kind}",
                series=n if graded[1:] else None,
            )
            for n, kind in enumerate(_KINDS)
        ]
        chart = Chart(lines, {0: "0", top: f"{top:.0f}"}, caption)
        blocks += [chart if graded[1:] else Text(caption, "note"), Figures("list", legend)]
    return blocks + ([Text(say("errors.working", n=waiting), "note")] if waiting else [])


def against_chance(statistics: Statistics, game: GameName) -> list[Block]:
    def row(label: Message, compared: list[chance.Comparison], form: str) -> list[Cell]:
        cells = (
            Cell(Number(seen, form), Series((Number(low, form), Number(high, form)), " – "))
            for seen, low, high in compared
        )
        return [Cell(label), *cells]

    both = statistics.my_cards, statistics.their_cards
    if not both[0].deals:
        return []
    head = [Cell(), *(Cell(say("seat.column", role)) for role in ("you", "computer"))]
    rows = [row(say("chance.draws"), [chance.draws(each) for each in both], ".0f")]
    if expected := kind_named(game).figures.DEALT:
        rows.insert(
            0, row(say("chance.deals"), [chance.deals(each, *expected) for each in both], ".1f")
        )
    about = Text(say("chance.about", n=both[0].deals), "note")
    return [Text(say("chance.title"), "h3"), Grid("chance", [head], rows), about]


def recent(
    games: list[GameSummary], buttons: Mapping[str, Button], rules: Mapping[str, Wording]
) -> list[Block]:
    def item(game: GameSummary) -> PastGame:
        about: list[Wording] = [
            *([Day(game.ended)] if game.ended else []),
            rules.get(game.id) or say("rules", game.rule_group),
            say("level", game.level),
            *([say("stats.seats", n=game.seats)] if game.seats > 2 else []),
            *([say("stats.assisted")] if game.assisted else []),
        ]
        if game.errors:
            about.append(say("errors.game", n=sum(_rates([game.errors]).values())))
        title = say("stats.outcome", game.outcome)
        score = f"{game.points_won} – {game.points_lost}".replace("-", "−")
        return PastGame(
            game.outcome, title, score, Series(tuple(about), " · "), buttons.get(game.id)
        )

    items = [item(game) for game in reversed(games)]
    earlier = Fold("earlier", say("stats.earlier"), [Listing("recent", items[_UNFOLDED:])])
    return [Listing("recent", items[:_UNFOLDED]), *([earlier] if items[_UNFOLDED:] else [])]
