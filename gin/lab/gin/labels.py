"""The truth about the hidden cards, as answers for the networks to learn. Never as inputs."""

from typing import Any, TypeAlias

import numpy as np

from gin.ai.expert.counting import COUNTS, count_inputs
from gin.ai.expert.features import hand_inputs, loose_cards
from gin.ai.expert.forecasting import Outlook
from gin.ai.expert.inputs import CARD_INPUTS, OPPONENT_INPUTS
from gin.ai.expert.memory import Memory
from gin.ai.expert.outcomes import between
from gin.ai.expert.reading import READINGS, card_inputs, opponent_inputs
from gin.ai.expert.situation import situation_inputs
from gin.core.cards import Card, Cards, count
from gin.engine.melds import set_ranks

Array: TypeAlias = Any  # An array here, and a list in the functions that these call.

IS_HELD, IS_LOOSE, IS_WANTED, IS_FATAL, IS_FED = range(READINGS)
UNKNOWN = -1.0  # There is nothing to learn.


def valuer_inputs(outlook: Outlook, kept: Cards, thrown: Card, moment: int) -> Array:
    memory, beliefs = outlook.memory, outlook.beliefs
    situation: Array = situation_inputs(memory, beliefs, outlook.values.worth)
    counted: Array = count_inputs(outlook.their_deadwood)
    hand: Array = hand_inputs(memory, beliefs, kept, thrown, moment)
    return np.concatenate((situation, counted, hand)).astype(np.float32)


def count_label(points: int) -> Array:
    label, (upper, share) = np.zeros(len(COUNTS)), between(COUNTS, points)
    label[upper - 1], label[upper] = 1 - share, share
    return label


def reading_samples(memory: Memory, theirs: Cards, cards: Array) -> tuple[Array, Array]:
    """The reader's inputs for each card, and the truth about it. None has been fed yet."""
    general: Array = opponent_inputs(memory)
    inputs = np.zeros((len(cards), OPPONENT_INPUTS + CARD_INPUTS))
    truth = np.full((len(cards), READINGS), UNKNOWN)
    loose = loose_cards(theirs, set_ranks(theirs))
    for row, card in enumerate(cards):
        inputs[row, :OPPONENT_INPUTS] = general
        inputs[row, OPPONENT_INPUTS:] = card_inputs(memory, card)
        if memory.unseen >> card & 1:
            truth[row, IS_HELD] = theirs >> card & 1
        if not memory.hand >> card & 1:
            truth[row, IS_LOOSE], truth[row, IS_FED] = loose >> card & 1, 0
        if not theirs >> card & 1:
            longer = theirs | 1 << card
            after = loose_cards(longer, set_ranks(longer))
            melds = not after >> card & 1
            truth[row, IS_WANTED], truth[row, IS_FATAL] = melds, melds and count(after) <= 1
    return inputs, truth
