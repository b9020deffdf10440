"""Plays a two-handed position on from two moves, over hidden cards that fit the view."""

from collections.abc import Callable
from random import Random
from typing import Generic, NamedTuple

from gin.core.cards import Card, Cards, each, to_set
from gin.core.moves import Move
from gin.core.states import AnyHand, AnyView, HandT
from gin.games.registry import kind_of

_TRIES = 12


class Imagining(NamedTuple, Generic[HandT]):
    """What a game's Expert makes of one view."""

    holdings: dict[Card, float]
    their_deadwood: float
    hand: Callable[[tuple[Cards, Cards], tuple[Card, ...], Random], HandT]  # Held, and the stock.
    points: Callable[[HandT], float]  # Of a finished hand, for the view's seat, at this score.


def _likely_cards(holdings: dict[Card, float], stock: int, chance: Random) -> Cards:
    """The unseen cards that are not in the stock, drawn by their chances of being held."""
    odds = {c: p / (1.0001 - p) * (1 / (1e-9 + chance.random()) - 1) for c, p in holdings.items()}
    return to_set(sorted(odds, key=lambda card: odds[card])[stock:])


def imagined(view: AnyView, imagining: Imagining[HandT], chance: Random) -> HandT:
    """A whole hand that the view could have come from. The opponent's cards follow the beliefs.

    Cards drawn one by one meld less than a played hand does, so of several draws the one with
    the most believable deadwood is kept.
    """
    (holdings, expected, *_), table = imagining, view.table
    hands = (view.known | _likely_cards(holdings, table.stock, chance) for _ in range(_TRIES))
    arrange = kind_of(table.rules).arrange
    theirs = min(hands, key=lambda cards: abs(arrange(cards, table.rules).deadwood - expected))
    stock = each(view.unseen & ~theirs)
    chance.shuffle(stock)
    held = (theirs, view.cards) if view.seat else (view.cards, theirs)
    return imagining.hand(held, tuple(stock), chance)


def advantages(view: AnyView, first: Move, second: Move, times: int, compiled: bool) -> list[float]:
    """How much better the first move did each time, with Expert in both seats."""
    kind, chance = kind_of(view.table.rules), Random(view.cards)
    imagining = kind.playouts.imagining(view, compiled)
    expert = kind.players.named_player("expert", compiled)

    def points(hand: AnyHand) -> float:
        while not hand.over:
            hand = hand.apply(expert(hand.view(hand.table.turn), chance))
        return imagining.points(hand)

    hands = (imagined(view, imagining, chance) for _ in range(times))
    return [points(hand.apply(first)) - points(hand.apply(second)) for hand in hands]
