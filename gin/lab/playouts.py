"""Plays a position on from two moves, over hidden cards that fit the view."""

from collections.abc import Callable
from random import Random

from gin.ai.expert.evaluator import Evaluator
from gin.ai.expert.player import Analysis, expert
from gin.ai.player import Thought, conclude
from gin.engine.cards import ALL_CARDS, Card, Cards, each, to_set
from gin.engine.deck import Deck
from gin.engine.hand import Hand
from gin.engine.melds import deadwood
from gin.engine.moves import Move
from gin.engine.sheet import Win
from gin.engine.table import Phase
from gin.engine.view import View

TRIES = 12


def likely_cards(holdings: dict[Card, float], stock: int, chance: Random) -> Cards:
    """The unseen cards that are not in the stock, drawn by their chances of being held."""
    odds = {c: p / (1.0001 - p) * (1 / (1e-9 + chance.random()) - 1) for c, p in holdings.items()}
    return to_set(sorted(odds, key=lambda card: odds[card])[stock:])


def imagined(view: View, analysis: Analysis, chance: Random) -> Hand:
    """A whole hand that the view could have come from. The opponent's cards follow the beliefs.

    Cards drawn one by one meld less than a played hand does, so of several draws the one with
    the most believable deadwood is kept.
    """
    holdings = analysis.position.holdings()
    hands = (view.known | likely_cards(holdings, view.table.stock, chance) for _ in range(TRIES))
    expected = analysis.position.their_mean_deadwood()
    theirs = min(hands, key=lambda cards: abs(deadwood(cards) - expected))
    stock = each(view.unseen & ~theirs)
    chance.shuffle(stock)
    order = (*ALL_CARDS[len(stock) :], *stock)  # Only the end of the order is ever read.
    held = (theirs, view.cards) if view.seat else (view.cards, theirs)
    return Hand(view.table, Deck("", order), held)


def hasty_expert(view: View, evaluator: Evaluator) -> Thought[Move]:
    """It trusts its forecast of a draw even in a close call, to be quick."""
    if view.table.phase is Phase.DISCARD:
        return (yield from expert(view, evaluator))
    return (yield from Analysis(view, evaluator).draws(close_call=0))[0].as_played


def played_out(
    hand: Hand, evaluator: Evaluator, player: Callable[[View, Evaluator], Thought[Move]] = expert
) -> Win | None:
    """How the hand ends, with that player in both seats."""
    while not hand.over:
        hand = hand.apply(conclude(player(hand.view(hand.table.turn), evaluator)))
    return hand.win


def advantages(
    view: View, first: Move, second: Move, times: int, evaluator: Evaluator
) -> list[float]:
    """How much better the first move did each time, in points at this score."""
    analysis, chance = Analysis(view, evaluator), Random(view.cards)
    payoffs = analysis.position.payoffs

    def points(hand: Hand, move: Move) -> float:
        worth = payoffs.of_win(played_out(hand.apply(move), evaluator)).worth
        return worth * payoffs.points_per_worth

    hands = (imagined(view, analysis, chance) for _ in range(times))
    return [points(hand, first) - points(hand, second) for hand in hands]
