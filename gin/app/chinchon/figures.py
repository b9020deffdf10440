"""What Chinchón adds to the statistics."""

from dataclasses import replace

from gin.app.blocks import Figure
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.sheet import Sheet
from gin.engine.sheet import Seat
from gin.saves.documents import CardsReceived, Totals
from gin.text.messages import Number, say

COUNTS: tuple[str, ...] = ("hands_lost", "cleans", "chinchones", "reentries", "hands_void")


def add_hand(hand: Hand, me: Seat, totals: Totals) -> Totals:
    if hand.showdown is None:
        return replace(totals, hands_void=totals.hands_void + 1)
    before, after = hand.table.sheet, hand.table.sheet.add(hand.result)
    made = hand.showdown.kind if hand.table.turn == me else None
    return replace(
        totals,
        hands_won=totals.hands_won + (made is not None),
        hands_lost=totals.hands_lost + (made is None),
        points_lost=totals.points_lost + hand.shown[me].points,
        cleans=totals.cleans + (made in ("clean", "wild-chinchon")),
        chinchones=totals.chinchones + (made == "chinchon"),
        reentries=totals.reentries + after.reentries[me] - before.reentries[me],
    )


def add_deal(cards: CardsReceived, hand: Hand, seat: Seat) -> CardsReceived:
    """What a deal should cost depends on the rules, so only the draws are held against chance."""
    return replace(cards, deals=cards.deals + 1)


def final_score(sheet: Sheet, me: Seat) -> tuple[int, int]:
    others = (seat for seat in range(len(sheet.totals)) if seat != me)
    best = min(others, key=lambda seat: (seat != sheet.winner, sheet.out[seat], sheet.totals[seat]))
    return sheet.totals[me], sheet.totals[best]


def points_tile(totals: Totals, hands: int) -> Figure:
    mean = Number(totals.points_lost / hands, ".1f")
    return Figure(say("stats.figure", "points"), mean, "points", say("stats.fewer"))
