"""The fixed yardstick: the simple baseline of the EAAI-2021 Gin Rummy challenge."""

from random import Random

from gin.core.cards import each
from gin.core.moves import DRAW, PASS, TAKE, Action, Move, Phase
from gin.engine.melds import deadwood, outs
from gin.engine.view import View


def simple(view: View, chance: Random) -> Move:
    """Takes the upcard only if it melds, discards for least deadwood, and knocks at once."""
    table = view.table
    if table.phase is not Phase.DISCARD:
        if view.refusal(TAKE) is None and outs(view.cards) >> table.pile[-1] & 1:
            return TAKE
        return PASS if table.phase is Phase.OFFER else DRAW
    left = {card: deadwood(view.cards ^ 1 << card) for card in each(view.discardable)}
    least = min(left.values())
    ties = [card for card, points in left.items() if points == least]
    card = ties[int(chance.random() * len(ties))]
    return Move(Action.KNOCK if least <= table.knock_limit else Action.DISCARD, card)
