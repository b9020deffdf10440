"""What gin adds to the statistics."""

from dataclasses import replace

from gin.app.blocks import Figure
from gin.engine.hand import Hand, dealt_to
from gin.engine.melds import deadwood
from gin.engine.sheet import Seat, Sheet
from gin.games.gin import opponent_of
from gin.saves.documents import CardsReceived, Totals
from gin.text.messages import Number, say

COUNTS: tuple[str, ...] = (
    "hands_lost",
    "gins",
    "knocks",
    "undercuts_made",
    "undercuts_suffered",
    "best_hand",
    "hands_void",
)


def add_hand(hand: Hand, me: Seat, totals: Totals) -> Totals:
    win, showdown = hand.win, hand.showdown
    if win is None or showdown is None:
        return replace(totals, hands_void=totals.hands_void + 1)
    won, knocked = win.seat == me, hand.table.turn == me
    gin = not showdown.knocker.loose
    return replace(
        totals,
        hands_won=totals.hands_won + won,
        hands_lost=totals.hands_lost + (not won),
        points_won=totals.points_won + win.points * won,
        points_lost=totals.points_lost + win.points * (not won),
        best_hand=max(totals.best_hand, win.points * won),
        gins=totals.gins + (knocked and gin),
        knocks=totals.knocks + (knocked and not gin),
        undercuts_made=totals.undercuts_made + (won and not knocked),
        undercuts_suffered=totals.undercuts_suffered + (knocked and not won),
    )


def add_deal(cards: CardsReceived, hand: Hand, seat: Seat) -> CardsReceived:
    dealt = dealt_to(seat, hand.table.dealer, hand.deck)
    return replace(cards, deals=cards.deals + 1, deadwood=cards.deadwood + deadwood(dealt))


def final_score(sheet: Sheet, me: Seat) -> tuple[int, int]:
    return sheet.totals[me], sheet.totals[opponent_of(me)]


def points_tile(totals: Totals, hands: int) -> Figure:
    against = say("stats.points-against", n=totals.points_lost / hands)
    mean = Number(totals.points_won / hands, ".1f")
    return Figure(say("stats.figure", "points"), mean, "points", against)
