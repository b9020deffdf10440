"""What Expert makes of a two-handed position, for play-outs."""

from collections.abc import Callable
from random import Random

from gin.chinchon.ai.expert.player import analyse
from gin.chinchon.ai.expert.reading import HELD, LOOSE
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.view import View
from gin.core.cards import each
from gin.core.deck import Deck
from gin.core.moves import Move
from gin.core.thinking import conclude
from gin.lab.chinchon.players import evaluator_for
from gin.lab.playouts import Imagining


def imagining(view: View, compiled: bool) -> Imagining[Hand]:
    analysis, rules = conclude(analyse(view, evaluator_for(compiled))), view.table.rules
    return Imagining(
        {card: analysis.belief(HELD, card) for card in each(view.unseen)},
        sum(analysis.belief(LOOSE, card) * rules.cost(card) for card in each(rules.cards)),
        lambda held, stock, chance: Hand(view.table, Deck(str(chance.random()), ()), held, stock),
    )


def hasty_expert(compiled: bool) -> Callable[[View, Random], Move]:
    """It trusts its forecast of a draw even in a close call, to be quick."""
    evaluator = evaluator_for(compiled)
    return lambda view, chance: conclude(conclude(analyse(view, evaluator)).playable(0))[0].move
