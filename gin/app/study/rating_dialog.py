"""The player's rating among the levels, its curve, and where their points leak."""

from collections.abc import Mapping

from gin.app.blocks import Block, Button, Chart, Figure, Figures, Fold, Group, Progress, Text
from gin.app.display.advice import move_message
from gin.app.intents import Open
from gin.app.links import READER
from gin.app.navigation.places import Request
from gin.app.place import Dialog
from gin.app.screen import DialogScreen
from gin.app.study import standing
from gin.app.study.board import board
from gin.app.study.mistakes import puzzle_of
from gin.app.study.saved import study_of
from gin.core.coach.rating import LOWEST, Rating, share_against
from gin.core.thinking import Level
from gin.games.registry import kind_named, kind_of
from gin.saves.study import Mistake
from gin.text.messages import Message, Number, Series, Wording, say

_ROOM = 25  # Above and below the chart's furthest line.


def _place(rating: Rating, levels: Mapping[Level, int]) -> Message:
    """Beside the nearest level, with the share of games that it would win against that one."""
    level = min(levels, key=lambda level: abs(levels[level] - rating.value))
    share = say("percent", n=100 * share_against(rating.value, levels[level]))
    return say("rating.share", name=say("seat.name", level), share=share)


def _scale(rating: Rating | None, levels: Mapping[Level, int]) -> Block:
    rows = [(n, Figure(say("level", level), Number(n), level)) for level, n in levels.items()]
    if rating:
        rows.append((rating.value, Figure(say("seat.column", "you"), Number(rating.value), "you")))
    return Figures("list", [row for _, row in sorted(rows, key=lambda row: -row[0])])


def _curve(ratings: list[Rating], levels: Mapping[Level, int]) -> list[Block]:
    if len(ratings) < 2:
        return []
    values = [*(rating.value for rating in ratings), *levels.values()]
    low, high = min(values) - _ROOM, max(values) + _ROOM
    ticks: dict[float, Wording] = {n: say("level", level) for level, n in levels.items()}
    above = [(n, min(r.value + r.margin, high)) for n, r in enumerate(ratings)]
    below = [(n, max(r.value - r.margin, low)) for n, r in enumerate(ratings)]
    caption = say("rating.curve", n=len(ratings), first=ratings[0].value, last=ratings[-1].value)
    line = [(number, rating.value) for number, rating in enumerate(ratings)]
    return [Chart([line], ticks | {low: "", high: ""}, caption, band=[*above, *below[::-1]])]


def _example(mistake: Mistake) -> list[Block]:
    game = puzzle_of(mistake).game()
    if game is None:
        return []
    view, write = game.hand.view(READER), kind_of(game.rules).notation.format
    move = next((move for move in view.legal_moves() if write(move) == mistake.played), None)
    if move is None:
        return []
    said = say("leak.example", move=move_message(move, view), n=round(mistake.cost / 100))
    return [board(view, {} if move.card is None else {move.card: "played"}), Text(said, "note")]


def _leak(leak: standing.Leak, example: list[Block]) -> Block:
    first = puzzle_of(leak.example).id if leak.example else ""
    practise = Open("puzzles", f"{leak.idea}:{first}")
    cost = Text(say("leak.cost", n=max(1, round(leak.points))), "best")
    button = Button("practise", say("leak.practise"), practise, value=leak.idea)
    title, advice = Text(say("idea.title", leak.idea), "h3"), Text(say("idea.advice", leak.idea))
    return Group("leak", [title, advice, *example, Group("split", [cost, button])])


class RatingDialog(Dialog):
    name = "rating"

    def __init__(self, request: Request) -> None:
        self._game, self._backlog = request.game, request.backlog
        self._study = study_of(request.profile, request.game)
        self._scale = kind_named(request.game).study.SCALE
        self._dialect = request.dialect
        request.backlog.want()

    def screen(self) -> DialogScreen:
        study, scale, levels = self._study.value, self._scale, self._scale.levels
        rating = standing.rating_after(study.games, scale)
        working = [Progress(say("review.working"), None)] if not self._backlog.is_clear else []
        curve = _curve(standing.curve(study, scale), levels)
        method = [*([_scale(rating, levels)] if curve else []), Text(say("rating.method"), "note")]
        body = [
            Group("rating", [*self._headline(rating), *working], role="status"),
            Group("stack", curve or [_scale(rating, levels)]),
            Group("stack", self._leaks(), id="leaks"),
            Fold("method", say("rating.how"), method),
        ]
        return DialogScreen(self.name, say("menu.place", "rating"), body, dialect=self._dialect)

    def _headline(self, rating: Rating | None) -> list[Block]:
        decisions, hands = standing.basis(self._study.value.games)
        if rating is None:
            return [Text(say("rating.none", n=standing.FEWEST_DECISIONS - decisions))]
        if rating.value <= LOWEST:
            return [Text(Number(LOWEST), "h2", id="rating-value"), Text(say("rating.lowest"))]
        basis = say("rating.basis", "both" if hands else "errors", n=decisions, hands=hands)
        provisional = [say("rating.provisional")] if rating.provisional else []
        return [
            Text(
                say("rating.value", n=rating.value, margin=rating.margin), "h2", id="rating-value"
            ),
            Text(_place(rating, self._scale.levels)),
            Text(Series((*provisional, basis)), "note"),
        ]

    def _leaks(self) -> list[Block]:
        leaks, games = standing.leaks(self._study.value), standing.behind_leaks(self._study.value)
        about = say("leak.about" if leaks else "leak.none", n=len(games))
        blocks = [_leak(leak, _example(leak.example) if leak.example else []) for leak in leaks]
        return [Text(say("leak.title"), "h3"), Text(about, "note"), *blocks] if games else []


def rating_line(request: Request) -> list[Block]:
    """For the report on a game, once its last hand is rated."""
    games = study_of(request.profile, request.game).value.games
    rating = standing.rating_after(games, kind_named(request.game).study.SCALE)
    if rating is None or not request.backlog.is_clear:
        return []
    case = "provisional" if rating.provisional else "settled"
    said = Text(say("rating.line", case, n=rating.value, margin=rating.margin))
    return [Group("split", [said, Button("rating", say("report.see"), Open("rating"), "quiet")])]
