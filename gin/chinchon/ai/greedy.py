"""A yardstick: it keeps the cards that cost least now, and closes as soon as it may."""

from random import Random

from gin.chinchon.engine.melds import deadwood
from gin.chinchon.engine.view import View
from gin.core.cards import Card, Cards, each
from gin.core.moves import DRAW, TAKE, Action, Move, Phase

_WORTH_TAKING = 6  # Points that the discard must save.


def greedy(view: View, chance: Random) -> Move:
    rules = view.table.rules

    def left(cards: Cards, discard: Card) -> int:
        return deadwood(cards ^ 1 << discard, rules)

    if view.table.phase is Phase.DRAW:
        longer = view.cards | 1 << view.table.pile[-1]
        saved = deadwood(view.cards, rules) - min(left(longer, card) for card in each(view.cards))
        return TAKE if saved >= _WORTH_TAKING else DRAW
    # A wild is never thrown while there is anything else.
    choices = each(view.discardable & ~rules.wilds)
    card = min(choices, key=lambda card: (left(view.cards, card), chance.random()))
    close = Move(Action.KNOCK, card)
    return Move(Action.DISCARD, card) if view.refusal(close) else close
