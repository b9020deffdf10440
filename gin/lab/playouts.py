"""Plays a position on from two moves, with the cards that were hidden or with imagined ones."""

from collections.abc import Callable
from random import Random
from typing import Generic, NamedTuple, cast

from gin.core.cards import Card, Cards, each, to_set
from gin.core.moves import Move
from gin.core.states import AnyHand, AnyView, HandT, ViewT
from gin.games.registry import kind_of

_TRIES = 12


class Imagining(NamedTuple, Generic[HandT]):
    """What a game's Expert makes of one view."""

    holdings: dict[Card, float]
    their_deadwood: float
    hand: Callable[[tuple[Cards, Cards], tuple[Card, ...], Random], HandT]  # Held, and the stock.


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


def played_out(hand: AnyHand, move: Move, player: Callable[[ViewT, Random], Move]) -> float:
    """What the move leads to for whoever makes it, with that player then in every seat."""
    after, chance = hand.apply(move), Random(0)
    while not after.over:
        after = after.apply(player(cast(ViewT, after.view(after.table.turn)), chance))
    return kind_of(hand.table.rules).coach.result(after, hand.table.turn)


def advantage(hand: AnyHand, first: Move, second: Move, compiled: bool) -> float:
    """How much better the first move does, with Expert then in every seat.

    The real hidden cards are an exact sample of those that fit what was seen, as imagined ones
    never are. So one play-out proves nothing, and the mean over many positions is fair.
    """
    expert = kind_of(hand.table.rules).players.named_player("expert", compiled)
    return played_out(hand, first, expert) - played_out(hand, second, expert)
