"""Reads the opponent's hand as a whole: the deadwood that it would show, after any layoffs."""

from typing import NamedTuple

from gin.ai.expert import inputs as at
from gin.ai.expert.features import related
from gin.ai.expert.memory import Memory
from gin.ai.expert.reading import HELD, LOOSE
from gin.core.cards import Cards, count, lowest
from gin.core.network import Network, Sums, feed, finish, softmax, zeros
from gin.engine.cards import value_of
from gin.engine.melds import points_of

# The counter gives a chance to each of these. They are exact wherever a knock could be undercut.
COUNTS = (*range(15), 16, 18, 21, 25, 30, 36, 44, 55, 70, 98)
_MARKS = (2, 5, 10, 16, 25, 44)


class Openings(NamedTuple):
    """The cards that the opponent may hold, and could lay off on my melds."""

    direct: Cards
    chained: Cards  # Only after another card has lengthened the run.


def opening_inputs(memory: Memory, beliefs: list[float], openings: Openings) -> list[float]:
    x, cards = zeros(at.OPENING_INPUTS), openings.direct | openings.chained
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        loose = beliefs[LOOSE + card]
        if openings.direct >> card & 1:
            x[at.OPEN_LOOSE_BY_VALUE + value_of(card) - 1] += 4 * loose
            x[at.OPEN_HELD] += beliefs[HELD + card]
        else:
            x[at.CHAINED_LOOSE] += loose
            x[at.CHAINED_POINTS] += loose * value_of(card) / 6
    x[at.OPEN_KNOWN] = count(openings.direct & memory.known)
    x[at.OPEN_KNOWN_POINTS] = points_of(openings.direct & memory.known) / 8
    # A good opponent keeps what fits the cards that they saw me take.
    x[at.OPEN_SHOWN] = count(openings.direct & related(memory.shown)) / 2
    return x


def count_deadwood(
    counter: Network, situation: Sums, memory: Memory, beliefs: list[float], openings: Openings
) -> list[float]:
    """The chance of each of `COUNTS`."""
    inputs = opening_inputs(memory, beliefs, openings)
    return softmax(finish(counter, feed(counter, situation, inputs, at.SITUATION_INPUTS)))


def count_inputs(chances: list[float]) -> list[float]:
    """The count, as the valuer is told it."""
    x = zeros(len(_MARKS))
    for mark in range(len(_MARKS)):
        for index in range(len(COUNTS)):
            if COUNTS[index] <= _MARKS[mark]:
                x[mark] += chances[index]
    return x
