"""What Chinchón adds to the statistics. To win a hand is to close it."""

from dataclasses import replace

from gin.app.blocks import Figure
from gin.app.profile.statistics import with_counts
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.sheet import Sheet
from gin.core.moves import Seat
from gin.saves.documents import Totals
from gin.text.messages import Number, say

DEALT: tuple[float, float] | None = None  # What a deal should cost depends on the rules.
COUNTS: tuple[str, ...] = ("hands_lost", "cleans", "chinchones", "reentries", "hands_void")


def add_hand(hand: Hand, me: Seat, totals: Totals) -> Totals:
    # A re-entry is counted with the next hand, since until then it may be declined.
    before, earlier = hand.table.sheet, hand.table.sheet.history()[-2:][0]
    totals = with_counts(totals, reentries=me in before.returning(earlier))
    if hand.showdown is None:
        return replace(totals, hands_void=totals.hands_void + 1)
    made = hand.showdown.kind if hand.table.turn == me else None
    totals = with_counts(
        totals,
        cleans=made in ("clean", "wild-chinchon"),
        chinchones=made == "chinchon",
    )
    return replace(
        totals,
        hands_won=totals.hands_won + (made is not None),
        hands_lost=totals.hands_lost + (made is None),
        points_lost=totals.points_lost + hand.shown[me].points,
    )


def dealt(hand: Hand, seat: Seat) -> int:
    return 0


def final_score(sheet: Sheet, me: Seat) -> tuple[int, int]:
    others = (seat for seat in range(len(sheet.totals)) if seat != me)
    best = min(others, key=lambda seat: (seat != sheet.winner, sheet.out[seat], sheet.totals[seat]))
    return sheet.totals[me], sheet.totals[best]


def points_tile(totals: Totals, hands: int) -> Figure:
    mean = Number(totals.points_lost / hands, ".1f")
    return Figure(say("stats.figure", "points"), mean, "points", say("stats.fewer"))
