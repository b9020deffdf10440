"""What Golpeado adds to the statistics. Its points are chips."""

from dataclasses import replace

from gin.app.blocks import Figure
from gin.app.games.golpeado.results import points_for
from gin.app.profile.statistics import with_counts
from gin.core.moves import Seat
from gin.golpeado.engine.hand import Hand
from gin.golpeado.engine.sheet import Sheet
from gin.saves.documents import Totals
from gin.text.messages import Number, say

DEALT: tuple[float, float] | None = None  # What a deal should count depends on the rules.
COUNTS: tuple[str, ...] = ("hands_lost", "knocks", "undercuts_suffered", "undercuts_made")


def add_hand(hand: Hand, me: Seat, totals: Totals) -> Totals:
    assert hand.showdown
    kind, chips, is_mine = hand.showdown.kind, points_for(hand, me), hand.table.turn == me
    totals = with_counts(
        totals,
        knocks=is_mine and kind in ("knock", "beaten"),
        undercuts_suffered=is_mine and kind == "beaten",
        undercuts_made=chips > 0 and kind == "beaten",
    )
    return replace(
        totals,
        hands_won=totals.hands_won + (chips > 0),
        hands_lost=totals.hands_lost + (chips < 0),
        points_won=totals.points_won + chips,
    )


def dealt(hand: Hand, seat: Seat) -> int:
    return 0


def final_score(sheet: Sheet, me: Seat) -> tuple[int, int]:
    return sheet.totals[me], max(sheet.totals[seat] for seat in sheet.in_turn_from(me)[1:])


def points_tile(totals: Totals, hands: int) -> Figure:
    return Figure(
        say("stats.figure", "points"), Number(totals.points_won / hands, "+z.2f"), "points"
    )
