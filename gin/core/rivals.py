"""What one seat has been seen to do in this hand."""

from collections.abc import Iterable
from typing import NamedTuple

from gin.core.cards import Card, Cards
from gin.core.moves import Action, Event, Seat


class Seen(NamedTuple):
    thrown: list[Card]  # This and the next are oldest first.
    passed: list[Card]  # The upcards that it let go by.
    last_taken: Cards
    takes: int
    turns_since_take: int


def seen_of(rival: Seat, events: Iterable[Event]) -> Seen:
    thrown, passed = [], []
    last_taken = takes = since_take = 0
    take, discard = Action.TAKE, Action.DISCARD  # Look-ups that training would feel.
    for seat, action, card in events:
        if seat != rival or card is None:
            continue
        if action is take:
            last_taken, takes, since_take = 1 << card, takes + 1, 0
        elif action is discard:
            thrown.append(card)
        else:
            passed.append(card)
            since_take += 1
    return Seen(thrown, passed, last_taken, takes, since_take)
