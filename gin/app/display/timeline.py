"""A hand as everyone saw it: each card that was thrown, and who took it."""

from typing import NamedTuple

from gin.app.blocks import Stop
from gin.core.cards import Card
from gin.core.moves import Action, Seat
from gin.core.states import AnyHand


class Offer(NamedTuple):
    step: int  # The seat's own discard, or else the position that the card led to.
    card: Card | None
    thrower: Seat | None  # Nobody threw the first upcard.
    taker: Seat | None = None


def rows_for(hand: AnyHand, seat: Seat) -> list[Seat]:
    """In the order of play, with that seat last."""
    count = len(hand.held)
    return [s for step in range(1, count + 1) if hand.held[s := (seat + step) % count]]


def offers(hand: AnyHand, seat: Seat) -> list[Offer]:
    """Each of the seat's decisions is about one of them. A finished hand ends with no card."""
    upcard = hand.table.first_upcard
    found = [] if upcard is None else [Offer(0, upcard, None)]
    for step, (mover, action, card) in enumerate(hand.table.events):
        if action in (Action.DRAW, Action.TAKE, Action.PASS):
            if action is Action.TAKE:
                found[-1] = found[-1]._replace(taker=mover)
            if action is Action.PASS and mover != seat and step == 0:
                found[-1] = found[-1]._replace(step=1)
        elif mover == seat and not (found and found[-1].step == step):  # Or it began the turn.
            found.append(Offer(step, card, mover))
        elif mover != seat and (step + 1 < len(hand.moves) or not hand.over):
            found.append(Offer(step + 1, card, mover))
    return [*found, Offer(len(hand.moves), None, hand.table.turn)] if hand.over else found


def stop_for(offer: Offer, rows: list[Seat]) -> Stop:
    """The first upcard lies in the row of whoever did not take it."""
    taker = None if offer.taker is None else rows.index(offer.taker)
    thrower = rows.index(offer.thrower) if offer.thrower in rows else int(taker == 0)
    return Stop(offer.card, thrower, taker)
