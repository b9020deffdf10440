"""What the counter and the valuer are told of the table, whichever cards I keep."""

from gin.ai.expert import inputs as at
from gin.ai.expert.features import loose_cards
from gin.ai.expert.memory import Memory
from gin.ai.expert.outcomes import (
    MY_GINS,
    MY_KNOCKS,
    MY_UNDERCUTS,
    THEIR_GINS,
    THEIR_KNOCKS,
    THEIR_UNDERCUTS,
)
from gin.ai.expert.reading import DRAWN, GIVES_GIN, HELD, LOOSE, WANTED, opponent_inputs
from gin.core.cards import ACES, Cards, count, lowest
from gin.core.network import zeros
from gin.engine.cards import value_of
from gin.engine.melds import in_runs, points_of, set_ranks
from gin.engine.rules import LAST_STOCK_CARDS

# The outcomes whose worth is shown, so that a network knows what is being played for.
_SHOWN_OUTCOMES = (
    *(first + step for first in (MY_KNOCKS, THEIR_KNOCKS) for step in (1, 3, 5)),
    *(first + step for first in (MY_GINS, THEIR_GINS) for step in (1, 5)),
    MY_UNDERCUTS + 1,
    THEIR_UNDERCUTS + 1,
)


def stuck_cards(known: Cards, unseen: Cards) -> Cards:
    """The opponent's known cards that no hidden cards could meld."""
    live = known | unseen
    return known & ~in_runs(live) & ~(set_ranks(live) * ACES)


def situation_inputs(memory: Memory, beliefs: list[float], worth: list[float]) -> list[float]:
    x, general = zeros(at.SITUATION_INPUTS), opponent_inputs(memory)
    for index in range(at.OPPONENT_INPUTS):
        x[index] = general[index]
    x[at.STOCK_STEPS + memory.stock - LAST_STOCK_CARDS] = 0.5
    x[at.STOCK_LOW] = max(0, 12 - memory.stock) / 8
    x[at.STOCK_HIGH] = max(0, memory.stock - 22) / 8
    for index, outcome in enumerate(_SHOWN_OUTCOMES):
        x[at.PAYOFFS + index] = max(-3.0, min(worth[outcome], 3.0))
    cards = memory.unseen | memory.known
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        x[at.THEIR_LOOSE_POINTS] += beliefs[LOOSE + card] * value_of(card) / 20
        x[at.THEIR_LOOSE_CARDS] += beliefs[LOOSE + card] / 4
        x[at.THEIR_LOOSE_BY_VALUE + value_of(card) - 1] += beliefs[LOOSE + card]
        x[at.THEIR_POINTS] += beliefs[HELD + card] * value_of(card) / 60
        x[at.THEY_DRAW_MELD] += 5 * beliefs[DRAWN + card] * beliefs[WANTED + card]
        x[at.THEY_DRAW_GIN] += 15 * beliefs[DRAWN + card] * beliefs[GIVES_GIN + card]
    x[at.THEIR_POINTS_LOW] = max(0.0, 1 - x[at.THEIR_LOOSE_POINTS])
    melded = memory.known ^ loose_cards(memory.known, set_ranks(memory.known))
    x[at.KNOWN_MELDED] = count(melded) / 3
    x[at.KNOWN_STUCK] = points_of(stuck_cards(memory.known, memory.unseen)) / 5
    return x
