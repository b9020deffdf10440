"""What play-outs need of gin's Expert."""

from random import Random

from gin.ai.expert.player import Analysis, expert
from gin.ai.player import Player
from gin.core.deck import Deck
from gin.core.french import ALL_CARDS
from gin.core.moves import Move, Phase
from gin.core.thinking import conclude
from gin.engine.hand import Hand
from gin.engine.view import View
from gin.lab.gin.players import evaluator_for
from gin.lab.playouts import Imagining


def imagining(view: View, compiled: bool) -> Imagining[Hand]:
    position = Analysis(view, evaluator_for(compiled)).position
    dealt = ALL_CARDS[view.table.stock :]  # Never read.
    return Imagining(
        position.holdings(),
        position.their_mean_deadwood(),
        lambda held, stock, chance: Hand(view.table, Deck("", dealt + stock), held),
    )


def hasty_expert(compiled: bool) -> Player:
    """It trusts its forecast of a draw even in a close call, to be quick."""
    evaluator = evaluator_for(compiled)

    def play(view: View, chance: Random) -> Move:
        if view.table.phase is Phase.DISCARD:
            return conclude(expert(view, evaluator))
        return conclude(Analysis(view, evaluator).draws(close_call=0))[0].as_played

    return play
