"""Plays a hand of gin on to its end."""

from collections.abc import Callable

from gin.ai.expert.evaluator import Evaluator
from gin.ai.expert.player import Analysis, expert
from gin.core.deck import Deck
from gin.core.french import ALL_CARDS
from gin.core.moves import Move, Phase
from gin.core.thinking import Thought, conclude
from gin.engine.hand import Hand
from gin.engine.sheet import Win
from gin.engine.view import View
from gin.lab.gin.players import evaluator_for
from gin.lab.playouts import Imagining


def imagining(view: View, compiled: bool) -> Imagining[Hand]:
    position = Analysis(view, evaluator_for(compiled)).position
    payoffs, dealt = position.payoffs, ALL_CARDS[view.table.stock :]  # Never read.
    return Imagining(
        position.holdings(),
        position.their_mean_deadwood(),
        lambda held, stock, chance: Hand(view.table, Deck("", dealt + stock), held),
        lambda hand: payoffs.of_win(hand.win).worth * payoffs.points_per_worth,
    )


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
