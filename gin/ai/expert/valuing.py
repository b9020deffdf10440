"""Foresees how the hand will end, after each thing that the player could do."""

from typing import NamedTuple

from gin.ai.expert.features import KNOCK, PLAY_ON, hand_inputs, loose_cards
from gin.ai.expert.memory import Memory
from gin.ai.expert.network import Network, Sums, begin, feed, finish, softmax, zeros
from gin.ai.expert.outcomes import (
    MY_GINS,
    MY_KNOCKS,
    MY_UNDERCUTS,
    OUTCOME_COUNT,
    THEIR_GINS,
    THEIR_KNOCKS,
    THEIR_UNDERCUTS,
    VOID,
)
from gin.ai.expert.reading import (
    DRAWN,
    GIVES_GIN,
    HELD,
    LOOSE,
    OPPONENT_INPUTS,
    WANTED,
    opponent_inputs,
)
from gin.engine.cards import Card, Cards, count, lowest, value_of
from gin.engine.melds import deadwood, set_ranks
from gin.engine.rules import LAST_STOCK_CARDS

# The outcomes whose worth is shown to the network, so that it knows what is being played for.
_SHOWN_STAKES = (
    *(first + step for first in (MY_KNOCKS, THEIR_KNOCKS) for step in (1, 3, 5)),
    *(first + step for first in (MY_GINS, THEIR_GINS) for step in (1, 5)),
    MY_UNDERCUTS + 1,
    THEIR_UNDERCUTS + 1,
)
_STOCK_STEPS = 30
SETTING_INPUTS = OPPONENT_INPUTS + _STOCK_STEPS + len(_SHOWN_STAKES) + 9


class Setting(NamedTuple):
    """All that the options of one decision have in common."""

    network: Network
    sums: Sums
    beliefs: list[float]
    worth: list[float]
    known: Cards
    shown: Cards
    limit: int
    stock: int


def setting_inputs(
    memory: Memory, beliefs: list[float], worth: list[float], stock: int
) -> list[float]:
    x, general = zeros(SETTING_INPUTS), opponent_inputs(memory)
    for index in range(OPPONENT_INPUTS):
        x[index] = general[index]
    x[14] = (31 - stock) / 15  # The stock as it will be, when a draw is being imagined.
    at = OPPONENT_INPUTS
    x[at + stock - LAST_STOCK_CARDS] = 0.5
    at += _STOCK_STEPS
    for outcome in _SHOWN_STAKES:
        x[at] = max(-3.0, min(worth[outcome], 3.0))
        at += 1
    cards = memory.unseen | memory.known
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        x[at] += beliefs[LOOSE + card] * value_of(card) / 20
        x[at + 1] += beliefs[LOOSE + card] / 4
        x[at + 2] += beliefs[HELD + card] * value_of(card) / 60
        x[at + 3] += 5 * beliefs[DRAWN + card] * beliefs[WANTED + card]
        x[at + 4] += 15 * beliefs[DRAWN + card] * beliefs[GIVES_GIN + card]
    x[at + 5] = count(memory.known ^ loose_cards(memory.known, set_ranks(memory.known))) / 3
    x[at + 6] = max(0, 12 - stock) / 8
    x[at + 7] = max(0, stock - 22) / 8
    x[at + 8] = max(0.0, 1 - x[at])
    return x


def make_setting(
    network: Network, memory: Memory, beliefs: list[float], worth: list[float], stock: int
) -> Setting:
    sums = feed(network, begin(network), setting_inputs(memory, beliefs, worth, stock), 0)
    return Setting(network, sums, beliefs, worth, memory.known, memory.shown, memory.limit, stock)


def option_inputs(
    setting: Setting, kept: Cards, unseen: Cards, taken: Cards, thrown: Card, moment: int
) -> list[float]:
    shown = setting.shown | taken
    return hand_inputs(
        setting.beliefs, kept, unseen, setting.known, shown, setting.limit, thrown, moment
    )


def foresee(
    setting: Setting, kept: Cards, unseen: Cards, taken: Cards, thrown: Card, moment: int
) -> list[float]:
    """The chance of each outcome, for ten cards at that moment."""
    if moment == PLAY_ON and setting.stock <= LAST_STOCK_CARDS:
        chances = zeros(OUTCOME_COUNT)
        chances[VOID] = 1.0
        return chances
    inputs = option_inputs(setting, kept, unseen, taken, thrown, moment)
    network = setting.network
    return softmax(finish(network, feed(network, setting.sums, inputs, SETTING_INPUTS)))


def expected(chances: list[float], values: list[float]) -> float:
    mean = 0.0
    for outcome in range(OUTCOME_COUNT):
        mean += chances[outcome] * values[outcome]
    return mean


def plausible_discards(cards: Cards, taken: Cards) -> Cards:
    """Every discard but those that break a meld for nothing."""
    loose = loose_cards(cards, set_ranks(cards))
    found, melded = loose, cards ^ loose
    # A spare card of a long meld is worth a look only when few others are left to throw.
    while melded and count(loose) <= 3:
        kept = cards ^ melded & -melded
        if count(loose_cards(kept, set_ranks(kept))) <= count(loose):
            found |= melded & -melded
        melded &= melded - 1
    return found & ~taken if found & ~taken else cards & ~taken


def best_ending(
    setting: Setting, cards: Cards, unseen: Cards, taken: Cards, discards: Cards
) -> tuple[Card, list[float]]:
    """The best way to end a turn with one of these discards: the card, and what it leads to."""
    best_card, best, best_worth = lowest(discards), zeros(OUTCOME_COUNT), -1e9
    knock_card, least = best_card, setting.limit + 1
    while discards:
        card = lowest(discards)
        discards &= discards - 1
        points = deadwood(cards ^ 1 << card)
        if points < least:
            knock_card, least = card, points
        chances = foresee(setting, cards ^ 1 << card, unseen, taken, card, PLAY_ON)
        worth = expected(chances, setting.worth)
        if worth > best_worth:
            best_card, best, best_worth = card, chances, worth
    if least <= setting.limit:
        chances = foresee(setting, cards ^ 1 << knock_card, unseen, taken, knock_card, KNOCK)
        if not least or expected(chances, setting.worth) > best_worth:
            return knock_card, chances
    return best_card, best
