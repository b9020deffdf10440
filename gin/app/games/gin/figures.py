"""What gin adds to the statistics."""

from dataclasses import replace

from gin.app.blocks import Figure
from gin.app.profile.statistics import with_counts
from gin.core.moves import Seat
from gin.engine.hand import Hand, dealt_to
from gin.engine.melds import deadwood
from gin.engine.sheet import Sheet
from gin.games.gin import opponent_of
from gin.saves.documents import Totals
from gin.text.messages import Number, say

# Of ten random cards, over four million deals. A test repeats the measure on fewer.
DEALT: tuple[float, float] | None = 56.56, 13.8
COUNTS: tuple[str, ...] = (
    "hands_lost", "gins", "knocks", "undercuts_made", "undercuts_suffered", "best_hand",
    "hands_void",
)  # fmt: skip


def add_hand(hand: Hand, me: Seat, totals: Totals) -> Totals:
    win, showdown = hand.win, hand.showdown
    if win is None or showdown is None:
        return replace(totals, hands_void=totals.hands_void + 1)
    won, knocked = win.seat == me, hand.table.turn == me
    gin = not showdown.knocker.loose
    totals = with_counts(
        totals,
        gins=knocked and gin,
        knocks=knocked and not gin,
        undercuts_made=won and not knocked,
        undercuts_suffered=knocked and not won,
    )
    return replace(
        totals,
        hands_won=totals.hands_won + won,
        hands_lost=totals.hands_lost + (not won),
        points_won=totals.points_won + (win.points if won else 0),
        points_lost=totals.points_lost + (0 if won else win.points),
        best_hand=max(totals.best_hand, win.points if won else 0),
    )


def dealt(hand: Hand, seat: Seat) -> int:
    return deadwood(dealt_to(seat, hand.table.dealer, hand.deck))


def final_score(sheet: Sheet, me: Seat) -> tuple[int, int]:
    return sheet.totals[me], sheet.totals[opponent_of(me)]


def points_tile(totals: Totals, hands: int) -> Figure:
    against = say("stats.points-against", n=totals.points_lost / hands)
    mean = Number(totals.points_won / hands, ".1f")
    return Figure(say("stats.figure", "points"), mean, "points", against)
