"""The player's rating among the levels, its curve, and where their points leak."""

from collections.abc import Mapping

from gin.app.blocks import Block, Button, Chart, Figure, Figures, Fold, Group, Progress, Text
from gin.app.display.advice import move_message
from gin.app.intents import Open
from gin.app.links import READER
from gin.app.navigation.places import Request
from gin.app.profile import standing
from gin.app.profile.study import study_of
from gin.app.study.board import board
from gin.app.study.mistakes import puzzle_of
from gin.core.coach.rating import LOWEST, Rating, Scale, share_against
from gin.core.thinking import Level
from gin.games.registry import kind_named, kind_of
from gin.saves.study import Mistake, Study
from gin.text.messages import Message, Number, Series, Wording, say

_ROOM = 25  # Above and below the chart's furthest line.


def _place(rating: Rating, scale: Scale) -> Message:
    """Beside the nearest level, with the share of games that it would win against that one."""
    level = scale.nearest_level(rating.value)
    share = say("percent", n=100 * share_against(rating.value, scale.levels[level]))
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


def _leak(leak: standing.Leak) -> Block:
    first = puzzle_of(leak.example).id if leak.example else ""
    practise = Open("puzzles", f"{leak.idea}:{first}")
    cost = Text(say("leak.cost", n=max(1, round(leak.points))), "best")
    button = Button("practise", say("leak.practise"), practise, value=leak.idea)
    title, advice = Text(say("idea.title", leak.idea), "lead"), Text(say("idea.advice", leak.idea))
    example = _example(leak.example) if leak.example else []
    return Group("leak", [title, advice, *example, Group("split", [cost, button])])


def _headline(study: Study, rating: Rating | None, scale: Scale) -> list[Block]:
    decisions, _ = standing.basis(study.games)
    if rating is None:
        return [Text(say("rating.none", n=standing.FEWEST_DECISIONS - decisions))]
    if rating.value <= LOWEST:
        value = say("rating.bare", n=LOWEST)
        return [Text(value, "h2", id="rating-value"), Text(say("rating.lowest"))]
    value = say("rating.value", n=rating.value, margin=rating.margin)
    provisional = [Text(say("rating.provisional"), "note")] if rating.provisional else []
    return [Text(value, "h2", id="rating-value"), Text(_place(rating, scale)), *provisional]


def _habits(study: Study) -> list[Block]:
    leaks, games = standing.leaks(study), len(standing.behind_leaks(study))
    if not leaks:
        return [Text(say("leak.none", n=games), "note")] if games else []
    first, *others = map(_leak, leaks)
    more = [Fold("habits", say("leak.others"), others)] if others else []
    return [Text(say("leak.title"), "h3"), Text(say("leak.about", n=games), "note"), first, *more]


def rating_and_habits(study: Study, scale: Scale, is_current: bool) -> list[Block]:
    rating = standing.rating_after(study.games, scale)
    working = [] if is_current else [Progress(say("review.working"), None)]
    decisions, hands = standing.basis(study.games)
    basis = say("rating.basis", "both" if hands else "errors", n=decisions, hands=hands)
    method = [
        *_curve(standing.curve(study, scale), scale.levels),
        _scale(rating, scale.levels),
        Text(Series((basis, say("rating.method"))) if rating else say("rating.method"), "note"),
    ]
    return [
        Group("rating", [*_headline(study, rating, scale), *working], role="status"),
        Fold("method", say("rating.how"), method),
        Group("stack", _habits(study), id="leaks"),
    ]


def rating_line(request: Request) -> list[Block]:
    """For the report on a game, once its last hand is rated."""
    games = study_of(request.profile, request.game).value.games
    rating = standing.rating_after(games, kind_named(request.game).study.SCALE)
    match = request.table.play.match
    hands = match.id, len(match.game.sheet.hands)
    if rating is None or hands not in ((game.id, game.hands) for game in games):
        return []
    case = "provisional" if rating.provisional else "settled"
    said = Text(say("rating.line", case, n=rating.value, margin=rating.margin))
    return [
        Group("split", [said, Button("progress", say("report.see"), Open("progress"), "quiet")])
    ]
