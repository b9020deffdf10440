"""Foresees how the hand will end, for ten cards that I could keep."""

from typing import NamedTuple

from gin.ai.expert import inputs as at
from gin.ai.expert.counting import Openings, count_deadwood, count_inputs
from gin.ai.expert.features import AFTER_DISCARD, hand_inputs
from gin.ai.expert.memory import Memory
from gin.ai.expert.outcomes import OUTCOME_COUNT
from gin.ai.expert.situation import situation_inputs
from gin.core.cards import Card, Cards, lowest
from gin.core.network import Network, Sums, begin, feed, finish, softmax


class Values(NamedTuple):
    """One entry for each outcome. `Payoffs` says what they mean."""

    worth: list[float]
    chance: list[float]
    points: list[float]


class Forecast(NamedTuple):
    worth: float  # What Expert maximises.
    chance: float  # Of winning the game.
    points: float  # Expected from this hand, less those expected for the opponent.
    outcomes: list[float]  # The chance of each.


class Outlook(NamedTuple):
    """All that the forecasts of one turn have in common, already fed to the networks."""

    memory: Memory
    beliefs: list[float]
    values: Values
    valuer: Network
    valuer_sums: Sums
    counter_sums: Sums
    their_deadwood: list[float]  # The chance of each of `COUNTS`, with no layoffs.


def make_outlook(
    counter: Network, valuer: Network, memory: Memory, beliefs: list[float], values: Values
) -> Outlook:
    situation = situation_inputs(memory, beliefs, values.worth)
    counter_sums = feed(counter, begin(counter), situation, 0)
    counted = count_deadwood(counter, counter_sums, memory, beliefs, Openings(0, 0))
    sums = feed(valuer, begin(valuer), situation, 0)
    sums = feed(valuer, sums, count_inputs(counted), at.THEIR_DEADWOOD_UNDER)
    return Outlook(memory, beliefs, values, valuer, sums, counter_sums, counted)


def _weigh(outcomes: list[float], values: Values) -> Forecast:
    worth = chance = points = 0.0
    for index in range(OUTCOME_COUNT):
        worth += outcomes[index] * values.worth[index]
        chance += outcomes[index] * values.chance[index]
        points += outcomes[index] * values.points[index]
    return Forecast(worth, min(chance, 1.0), points, outcomes)


def foresee(outlook: Outlook, kept: Cards, thrown: Card, moment: int) -> Forecast:
    inputs = hand_inputs(outlook.memory, outlook.beliefs, kept, thrown, moment)
    sums = feed(outlook.valuer, outlook.valuer_sums, inputs, at.SHARED_INPUTS)
    return _weigh(softmax(finish(outlook.valuer, sums)), outlook.values)


def foresee_discards(outlook: Outlook, cards: Cards, discards: Cards) -> list[Forecast]:
    """In the order of the discards."""
    forecasts = []
    while discards:
        card = lowest(discards)
        discards &= discards - 1
        forecasts.append(foresee(outlook, cards ^ 1 << card, card, AFTER_DISCARD))
    return forecasts
