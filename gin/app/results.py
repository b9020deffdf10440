"""The arithmetic of a hand and of a game, laid out for reading."""

from typing import NamedTuple

from gin.engine.hand import Hand
from gin.engine.rules import LAST_STOCK_CARDS, MOST_TAKES_IN_A_ROW
from gin.engine.sheet import Pair, Seat, Sheet
from gin.engine.showdown import Showdown
from gin.saves.records import HUMAN
from gin.text.catalogue import Message, say


class Term(NamedTuple):
    sign: str
    value: int
    label: Message


class HandResult(NamedTuple):
    title: Message
    notes: tuple[Message, ...]
    terms: tuple[Term, ...]


class SheetLine(NamedTuple):
    label: Message
    columns: tuple[Pair, ...]  # One for each game on the sheet.

    @property
    def totals(self) -> Pair:
        return sum(pair[0] for pair in self.columns), sum(pair[1] for pair in self.columns)


def who(seat: Seat) -> str:
    return "you" if seat == HUMAN else "they"


def _terms(showdown: Showdown, winner: Seat) -> list[Term]:
    low, high = sorted((showdown.knocker.deadwood, showdown.defender.deadwood))
    terms = [Term("", high, say(f"term.deadwood-{who(1 - winner)}"))]
    if showdown.knocker.loose:
        terms.append(Term("−", low, say(f"term.deadwood-{who(winner)}")))
    if showdown.kind != "knock":
        terms.append(Term("+", showdown.bonus, say(f"term.{showdown.kind}")))
    if showdown.multiplier > 1:
        terms.append(Term("×", showdown.multiplier, say("term.spade")))
    return [
        *terms,
        Term("=", showdown.points, say(f"term.points-{who(winner)}")),
    ]


def hand_result(hand: Hand) -> HandResult:
    showdown, win, knocker = hand.showdown, hand.win, hand.table.turn
    if showdown is None or win is None:
        why = "stock" if hand.table.stock <= LAST_STOCK_CARDS else "takes"
        return HandResult(
            say("result.void"), (say(f"result.void-{why}", n=MOST_TAKES_IN_A_ROW),), ()
        )
    notes = tuple(
        say(f"result.layoff-{who(1 - knocker)}", cards=laid, meld=meld)
        for meld, laid in zip(showdown.knocker.melds, showdown.layoffs, strict=True)
        if laid
    )
    title = say(f"result.{showdown.kind}-{who(win.seat)}")
    return HandResult(title, notes, tuple(_terms(showdown, win.seat)))


def standing(sheet: Sheet) -> tuple[Pair, Message]:
    """The score to show, and what it counts towards. In Hollywood, that is the first open game."""
    target = sheet.rules.target
    for number, column in enumerate(sheet.columns, 1):
        if column.closer is None:
            key = "table.target-three" if sheet.rules.hollywood else "table.target"
            return column.points, say(key, n=target, game=number)
    return sheet.totals, say("table.final")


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


def verdict(sheet: Sheet) -> tuple[Message, Message]:
    """Who won a finished game, and why."""
    assert sheet.winner is not None
    if sheet.totals[0] == sheet.totals[1]:
        why = "tie"
    elif sheet.rules.hollywood:
        why = "sum"
    elif sheet.winner != sheet.closer:
        why = "overtook"
    else:
        why = "total" if len(sheet_lines(sheet)) > 1 else "target"
    winner = who(sheet.winner)
    return say(f"over.{winner}"), say(f"over.{why}-{winner}", n=sheet.rules.target)
