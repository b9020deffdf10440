"""The arithmetic of a hand of gin and of a game, laid out for reading."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from gin.app.blocks import Block, Cell, Equation, Grid, Group, Term, Text
from gin.app.display.moments import feat_heading, verdict_heading
from gin.app.display.rows import spots_of
from gin.app.display.seating import Seating
from gin.app.screen import MomentKind, Score, Side
from gin.core.game import BaseGame
from gin.core.moves import MOST_TAKES_IN_A_ROW, Seat
from gin.engine.hand import Hand
from gin.engine.melds import arrange
from gin.engine.rules import LAST_STOCK_CARDS, Rules
from gin.engine.sheet import Pair, Sheet
from gin.engine.showdown import Kind, Reckoning
from gin.games.gin import SEATS, opponent_of
from gin.text.messages import Message, Number, Wording, say

if TYPE_CHECKING:
    from gin.text.keys import Key

_TITLES: "dict[Kind, Key]" = {
    "knock": "result.knock",
    "gin": "result.gin",
    "big-gin": "result.big-gin",
    "undercut": "result.undercut",
}


class HandResult(NamedTuple):
    title: Message
    notes: tuple[Message, ...]
    terms: tuple[Term, ...]
    games_won: tuple[Message, ...] = ()  # Of Hollywood's three.


class SheetLine(NamedTuple):
    label: Message
    columns: tuple[Pair, ...]  # One for each game on the sheet.

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.columns, strict=True)))


def _terms(showdown: Reckoning, winner: Seat, seating: Seating) -> list[Term]:
    def label(key: "Key", seat: Seat) -> Message:
        # Beside a name, "its" could be taken for either player's.
        role = seating.role(seat) if seating.you is not None else "named"
        return say(key, role, name=seating.name(seat))

    low, high = sorted((showdown.knocker, showdown.defender))
    terms = [Term("", high, label("term.deadwood", opponent_of(winner)))]
    if showdown.knocker:
        terms.append(Term("−", low, label("term.deadwood", winner)))
    if showdown.kind != "knock":
        terms.append(Term("+", showdown.bonus, say("term.bonus")))
    if showdown.multiplier > 1:
        terms.append(Term("×", showdown.multiplier, say("term.spade")))
    scorer = seating.say("term.points", winner)
    return [*terms, Term("=", showdown.points, scorer)]


def _games_ended_by(hand: Hand, seating: Seating) -> Iterator[Message]:
    """Who has won each of Hollywood's games that this hand ends. The bonuses may overturn it."""
    before = hand.table.sheet
    after = before.add(hand.win).columns if before.rules.hollywood else ()
    for number, (old, new) in enumerate(zip(before.columns, after, strict=False), 1):
        if old.closer is None and new.closer is not None:
            winner = max((new.closer, opponent_of(new.closer)), key=new.totals.__getitem__)
            won, lost = new.totals[winner], new.totals[opponent_of(winner)]
            yield seating.say("result.game-won", winner, n=number, won=won, lost=lost)


def feat(hand: Hand) -> tuple[MomentKind, Seat] | None:
    if hand.showdown is None or hand.win is None or hand.showdown.kind == "knock":
        return None
    return "undercut" if hand.showdown.kind == "undercut" else "gin", hand.win.seat


def reckoned(reckoning: Reckoning, winner: Seat, seating: Seating) -> HandResult:
    title = seating.say(_TITLES[reckoning.kind], winner, other=seating.name(opponent_of(winner)))
    return HandResult(title, (), tuple(_terms(reckoning, winner, seating)))


def hand_result(hand: Hand, seating: Seating) -> HandResult:
    showdown, win, knocker = hand.showdown, hand.win, hand.table.turn
    if showdown is None or win is None:
        why = "stock" if hand.table.stock <= LAST_STOCK_CARDS else "takes"
        note = say("result.void-why", why, n=MOST_TAKES_IN_A_ROW)
        return HandResult(say("result.void"), (note,), ())
    notes = tuple(
        seating.say("result.layoff", opponent_of(knocker), cards=laid, meld=meld)
        for meld, laid in zip(showdown.knocker.melds, showdown.layoffs, strict=True)
        if laid
    )
    result = reckoned(showdown.reckoning, win.seat, seating)
    return result._replace(notes=notes, games_won=tuple(_games_ended_by(hand, seating)))


def _goal(sheet: Sheet, number: int) -> Wording:
    if sheet.over:
        return say("table.final")
    if sheet.rules.hollywood:
        return say("sheet.game", n=number + 1)
    return Number(sheet.rules.target)


def standing(sheet: Sheet) -> tuple[Pair, Message]:
    """The score to show, and what it counts towards. In Hollywood, that is the first open game."""
    for number, column in enumerate(sheet.columns, 1):
        if column.closer is None:
            key: Key = "table.target-three" if sheet.rules.hollywood else "table.target"
            return column.points, say(key, n=sheet.rules.target, game=number)
    return sheet.totals, say("table.final")


def score(game: BaseGame[Rules, Sheet, Hand], seat: Seat, name: Wording) -> Score:
    """In Hollywood, of the first game that was open when this hand began; at the end, the sum."""
    before, sheet, target = game.hand.table.sheet, game.sheet, game.rules.target
    number = next(n for n, column in enumerate(before.columns) if column.closer is None)
    was, column = before.columns[number].points[seat], sheet.columns[number]
    shown = (sheet if sheet.over else column).totals[seat]  # Bonuses come only at a game's end.
    goals = _goal(sheet, number), standing(sheet if sheet.over else before)[1]
    return Score(name, shown, was, column.points[seat] / target, was / target, *goals)


def sheet_lines(sheet: Sheet) -> list[SheetLine]:
    """The hand points, each bonus earned, and the totals if any bonus was."""
    columns = sheet.columns
    points = SheetLine(say("sheet.points"), tuple(column.points for column in columns))
    bonuses = [
        SheetLine(say("sheet.game-bonus"), tuple(column.game_bonus for column in columns)),
        SheetLine(
            say("sheet.hand-bonus", n=sheet.rules.hand_bonus),
            tuple(column.hand_bonus for column in columns),
        ),
        SheetLine(say("sheet.shutout"), tuple(column.shutout_bonus for column in columns)),
    ]
    earned = [line for line in bonuses if any(line.totals)]
    total = SheetLine(say("sheet.total"), tuple(column.totals for column in columns))
    return [points, *earned, total] if earned else [points]


def verdict(sheet: Sheet, seating: Seating) -> tuple[Message, Message]:
    """Who won a finished game, and why."""
    assert sheet.winner is not None
    assert sheet.closer is not None
    title, target = seating.say("over.winner", sheet.winner), sheet.rules.target
    if len(set(sheet.totals)) == 1:
        why = "tie"
    elif sheet.rules.hollywood:
        why = "sum"
    elif sheet.winner != sheet.closer:
        return title, seating.say("over.overtaken", sheet.closer, n=target)
    else:
        why = "total" if len(sheet_lines(sheet)) > 1 else "target"
    return title, say("over.why", why, n=target)


def points_cell(points: int) -> Cell:
    return Cell(str(points or "–"))


def hand_panel(hand: Hand, seating: Seating) -> Group:
    """Who knocked, then what was laid off, then the sum."""
    (title, notes, terms, games_won), showdown = hand_result(hand, seating), hand.showdown
    blocks: list[Block] = [feat_heading(title, feat(hand))]
    said = [Text(note, "note") for note in notes]
    if showdown and showdown.knocker.loose:
        knocked = seating.say("result.knocks", hand.table.turn, n=showdown.knocker.deadwood)
        blocks = [Text(knocked, "h2")]
        if showdown.kind == "undercut":
            said.append(Text(title, "best", icon="undercut"))
    working = [Equation(terms)] if terms else []
    ended = [Text(note, "best") for note in games_won]
    return Group("hand-result", [*blocks, *said, *working, *ended])


def face_up(hand: Hand, seat: Seat, side: Side) -> Side:
    showdown, layoffs = hand.showdown, tuple[int, ...]()
    if showdown and seat == hand.table.turn:
        layout, layoffs = showdown.knocker, showdown.layoffs
    else:
        layout = showdown.defender if showdown else arrange(hand.held[seat])
    return side._replace(
        spots=spots_of(layout, hand.table.rules, layoffs), deadwood=layout.deadwood
    )


def points_for(hand: Hand, seat: Seat) -> int:
    return hand.win.points * (1 if hand.win.seat == seat else -1) if hand.win else 0


def outcome(hand: Hand, seat: Seat) -> tuple[str, int]:
    points, kind = points_for(hand, seat), hand.showdown.kind if hand.showdown else "void"
    return f"lost-{kind}" if points < 0 else kind, points


def spoken(hand: Hand, seating: Seating) -> list[Message]:
    result = hand_result(hand, seating)
    lines = [result.title, *result.notes, *result.games_won]
    if hand.showdown and hand.win:
        knocker, defender = hand.showdown.knocker, hand.showdown.defender
        points = ((s, (knocker if s == hand.table.turn else defender).deadwood) for s in SEATS)
        lines.append(say("spoken.deadwoods", scores=seating.figures(points)))
        lines.append(seating.say("spoken.points", hand.win.seat, n=hand.win.points))
    return lines


def game_panel(sheet: Sheet, seating: Seating, tally: Sequence[int] | None) -> Block:
    """Between two people, their running tally replaces a reason that the figures make plain."""
    title, why = verdict(sheet, seating)
    reason = [] if tally and why.case in ("target", "total") else [Text(why, "note")]
    names = [Cell(), *(Cell(seating.label(seat)) for seat in SEATS)]
    rows = [[Cell(line.label), *map(points_cell, line.totals)] for line in sheet_lines(sheet)]
    foot = [[Cell(say("stats.figure", "games")), *(Cell(str(n)) for n in tally)]] if tally else []
    return Group(
        "game-result",
        [verdict_heading(title, sheet, seating), *reason, Grid("result", [names], rows, foot)],
    )
