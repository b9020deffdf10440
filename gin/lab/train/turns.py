"""One decision of a learning player, and the samples that it yields. Written to be compiled.

Hidden cards supply labels only. Every input, and every choice, comes from the seat's memory.
"""

from typing import Any, TypeAlias

import numpy as np

from gin.ai.expert.features import BEFORE_DRAW, KNOCK, NO_CARD, PLAY_ON, loose_cards
from gin.ai.expert.memory import Memory
from gin.ai.expert.outcomes import OUTCOME_COUNT
from gin.ai.expert.reading import READINGS, card_inputs, opponent_inputs, read_opponent
from gin.ai.expert.valuing import (
    Setting,
    best_ending,
    expected,
    foresee,
    make_setting,
    option_inputs,
    plausible_discards,
    setting_inputs,
)
from gin.engine.cards import Card, Cards, count, lowest
from gin.engine.melds import deadwood, outs, set_ranks

Array: TypeAlias = Any  # An array here, and a list in the functions that these call.

_CARDS_READ = 6  # Samples for the reading network, each turn.
_MELDING_DRAWS, _OTHER_DRAWS = 3, 1
_LOOK_AT_ALL = 0.1  # An absurd discard that is overrated must sometimes be tried, to be put right.
_BLUNDER = 0.015  # The coach has to price bad moves too.


def seed_compiled_code(seed: int) -> None:
    np.random.seed(seed)


def _any_of(cards: Cards) -> Card:
    for _ in range(np.random.randint(count(cards))):
        cards &= cards - 1
    return lowest(cards)


def _joined(first: Array, second: Array) -> Array:
    return np.concatenate((first, second))


def _true_stock(setting: Setting, memory: Memory, stock: Cards) -> Array:
    """What drawing is worth, averaged over the real stock: this takes luck out of the label.

    The few cards that meld cause most of the spread, so they are sampled apart.
    """
    mean: Array = np.zeros(OUTCOME_COUNT)
    melding = stock & outs(memory.hand)
    for group, most in ((melding, _MELDING_DRAWS), (stock ^ melding, _OTHER_DRAWS)):
        draws, share = min(most, count(group)), count(group) / count(stock)
        for _ in range(draws):
            card = 1 << _any_of(group)
            group ^= card
            cards = memory.hand | card
            discards = plausible_discards(cards, 0)
            chances: Array = best_ending(setting, cards, memory.unseen ^ card, 0, discards)[1]
            mean += chances * (share / draws)
    return mean


def choose_draw(
    reader: Any, valuer: Any, memory: Memory, worth: Array, upcard: Cards, stock: Cards
) -> tuple[float, Array, Array, Array]:
    """How much better taking looks; the inputs before drawing; what each choice leads to."""
    beliefs = read_opponent(reader, memory, upcard)
    now = make_setting(valuer, memory, beliefs, worth, memory.stock)
    cards = memory.hand | upcard
    take = best_ending(now, cards, memory.unseen, upcard, plausible_discards(cards, upcard))[1]
    blind = foresee(now, memory.hand, memory.unseen, 0, NO_CARD, BEFORE_DRAW)
    inputs = _joined(
        setting_inputs(memory, beliefs, worth, memory.stock),
        option_inputs(now, memory.hand, memory.unseen, 0, NO_CARD, BEFORE_DRAW),
    )
    later = make_setting(valuer, memory, beliefs, worth, memory.stock - 1)
    advantage = expected(take, worth) - expected(blind, worth)
    return advantage, inputs, take, _true_stock(later, memory, stock)


def choose_discard(
    reader: Any, valuer: Any, memory: Memory, worth: Array, taken: Cards, noise: float, greed: float
) -> tuple[Card, Array, Array, Card, Array, float, Array]:
    """The discard to try, its inputs and its forecast; the best knock, its inputs and how much
    better it looks; and the forecast of the best of them all."""
    beliefs = read_opponent(reader, memory, 0)
    setting = make_setting(valuer, memory, beliefs, worth, memory.stock)
    cards, unseen, luck = memory.hand, memory.unseen, np.random.random()
    discards = cards & ~taken if luck < _LOOK_AT_ALL else plausible_discards(cards, taken)
    blunder = _any_of(discards) if luck < _BLUNDER else NO_CARD
    chosen = knock = lowest(discards)
    forecast: Array = np.zeros(OUTCOME_COUNT)
    best, best_worth, best_score, least = forecast, -1e9, -1e9, 100
    while discards:
        card = lowest(discards)
        discards &= discards - 1
        points = deadwood(cards ^ 1 << card)
        chances = foresee(setting, cards ^ 1 << card, unseen, taken, card, PLAY_ON)
        value = expected(chances, worth)
        score = value - greed * points + noise * np.random.gumbel(0, 1) + 100 * (card == blunder)
        if score > best_score:
            chosen, forecast, best_score = card, chances, score
        if value > best_worth:
            best, best_worth = chances, value
        if points < least:
            knock, least = card, points
    shared = setting_inputs(memory, beliefs, worth, memory.stock)
    inputs = _joined(
        shared, option_inputs(setting, cards ^ 1 << chosen, unseen, taken, chosen, PLAY_ON)
    )
    if least > memory.limit:
        return chosen, inputs, forecast, NO_CARD, inputs, -1e9, best
    kept = cards ^ 1 << knock
    knocking = foresee(setting, kept, unseen, taken, knock, KNOCK)
    advantage = expected(knocking, worth) - best_worth if least else 1e9
    knock_inputs = _joined(shared, option_inputs(setting, kept, unseen, taken, knock, KNOCK))
    return (
        chosen,
        inputs,
        forecast,
        knock,
        knock_inputs,
        advantage,
        knocking if advantage > 0 else best,
    )


def reading_samples(memory: Memory, theirs: Cards) -> tuple[Array, Array, Array]:
    """A few cards, their inputs, and the truth about them: -1 where there is nothing to learn."""
    general = opponent_inputs(memory)
    picked = np.zeros(_CARDS_READ, np.int64)
    inputs = np.zeros((_CARDS_READ, len(general) + len(card_inputs(memory, 0))))
    truth = np.full((_CARDS_READ, READINGS), -1.0)
    loose = loose_cards(theirs, set_ranks(theirs))
    for row in range(_CARDS_READ):
        picked[row] = card = _any_of(memory.unseen | memory.known | memory.hand)
        inputs[row] = _joined(general, card_inputs(memory, card))
        if memory.unseen >> card & 1:
            truth[row, 0] = theirs >> card & 1
        if not memory.hand >> card & 1:
            truth[row, 1], truth[row, 4] = loose >> card & 1, 0
        if not theirs >> card & 1:
            longer = theirs | 1 << card
            after = loose_cards(longer, set_ranks(longer))
            melds = not after >> card & 1
            truth[row, 2], truth[row, 3] = melds, melds and count(after) <= 1
    return picked, inputs, truth
