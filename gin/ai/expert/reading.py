"""Reads the opponent one card at a time, from what has happened to that card's neighbours."""

from gin.ai.expert.memory import Memory
from gin.ai.expert.network import Network, begin, feed, finish, sigmoid, zeros
from gin.engine.cards import ACES, Card, Cards, count, lowest, rank_of, value_of
from gin.engine.melds import in_runs, neighbours, outs, set_ranks
from gin.engine.rules import HAND_SIZE

# Beliefs are one flat list: `beliefs[HELD + card]` is the chance that the opponent holds it.
HELD = 0
LOOSE = 64  # Holds it outside any meld.
WANTED = 128  # Would meld it.
GIVES_GIN = 192
FED = 256  # Will discard it within three turns.
DRAWN = 320  # It is the top of the stock. This one follows from HELD.
DRAWN_BY_VALUE = 384  # The same, summed over the cards of each value.
BELIEFS = DRAWN_BY_VALUE + 11
READINGS = 5

OPPONENT_INPUTS = 26
_ZONES = 12
_PER_ZONE = 9
CARD_INPUTS = 13 + _ZONES * _PER_ZONE + 10


def opponent_inputs(memory: Memory) -> list[float]:
    """What is known of the opponent in general. Both networks receive it."""
    x = zeros(OPPONENT_INPUTS)
    x[min(memory.takes, 4)] = 1.0
    x[5] = min(memory.turns, 20) / 8
    x[6] = max(0, 4 - memory.turns) / 4
    x[7] = min(memory.turns_since_take, 12) / 6
    x[8] = 1.0 if memory.takes and not memory.turns_since_take else 0.0
    x[9] = memory.last_value / 10
    x[10] = memory.second_value / 10
    x[11] = memory.third_value / 10
    x[12] = 1 - memory.lowest_value / 10
    x[13] = max(0, 5 - memory.last_value) / 4 if memory.turns else 0.0
    x[14] = (31 - memory.stock) / 15
    x[15] = 1 - memory.limit / 10
    x[16] = 0.0 if memory.limit else 1.0
    x[17] = max(0, 6 - memory.limit) / 6
    x[18] = min(memory.hands, 12) / 6
    x[19] = min(memory.early_knocks, 4) / 3
    x[20] = min(memory.late_knocks, 1)
    x[21] = min(memory.late_knocks, 4) / 2
    x[22] = min(memory.late_gins, 1)
    x[23] = min(memory.late_gins, 4) / 2
    x[24] = min(memory.long_defences, 4) / 2
    x[25] = 3 * _even_chance(memory)
    return x


def _even_chance(memory: Memory) -> float:
    return (HAND_SIZE - count(memory.known)) / count(memory.unseen)


def _zones(memory: Memory) -> tuple[Cards, ...]:
    known, live = memory.known, memory.known | memory.unseen
    return (
        known,
        known & ~in_runs(live),  # Can only have been taken for a set.
        known & ~(set_ranks(live) * ACES),  # Only for a run.
        memory.last_taken,
        memory.thrown,
        memory.recently_thrown,
        memory.last_thrown,
        memory.passed,
        memory.recently_passed,
        memory.hand,
        memory.shown,
        ~(live | memory.hand) & ACES * 0x1FFF,  # In the discard pile.
    )


def card_inputs(memory: Memory, card: Card) -> list[float]:
    """The card is described without its suit, so that all four share what is learned."""
    x = zeros(CARD_INPUTS)
    itself = 1 << card
    mates = (ACES << rank_of(card)) ^ itself
    diagonals = neighbours(mates)
    x[rank_of(card)] = 1.0
    at = 13
    for zone in _zones(memory):
        if zone:
            # Three cards each way. The spare bits between suits keep the next suit out.
            window = (zone >> card - 3 if card >= 3 else zone << 3 - card) & 0x7F
            while window:
                x[at + lowest(window)] = 1.0
                window &= window - 1
            x[at + 7] = count(zone & mates)
            x[at + 8] = count(zone & diagonals) / 2
        at += _PER_ZONE
    live = memory.known | memory.unseen
    x[at] = (live << 1 & live << 2) >> card & 1
    x[at + 1] = (live >> 1 & live >> 2) >> card & 1
    x[at + 2] = (live << 1 & live >> 1) >> card & 1
    x[at + 3] = max(0, count(live & mates) - 1)
    x[at + 4] = 1 - ((outs(live & ~itself) >> card) & 1)
    x[at + 5] = outs(memory.known & ~itself) >> card & 1
    x[at + 6] = count(neighbours(itself) & memory.known & neighbours(memory.known))
    x[at + 7] = count(mates & memory.known & neighbours(memory.known))
    if memory.turns:
        x[at + 8] = max(0, value_of(card) - memory.last_value) / 5
        x[at + 9] = max(0, value_of(card) - memory.lowest_value) / 5
    return x


def read_opponent(network: Network, memory: Memory, upcard: Cards) -> list[float]:
    """Beliefs about each card that the opponent may hold, or that I may soon discard."""
    beliefs = zeros(BELIEFS)
    shared = feed(network, begin(network), opponent_inputs(memory), 0)
    cards = memory.unseen | memory.known | memory.hand | upcard
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        logits = finish(network, feed(network, shared, card_inputs(memory, card), OPPONENT_INPUTS))
        for reading in range(READINGS):
            beliefs[64 * reading + card] = sigmoid(logits[reading])
        if not memory.unseen >> card & 1:
            beliefs[HELD + card] = memory.known >> card & 1
    _fit_to_ten_cards(beliefs, memory)
    return beliefs


def total(beliefs: list[float], kind: int, cards: Cards) -> float:
    found = 0.0
    while cards:
        found += beliefs[kind + lowest(cards)]
        cards &= cards - 1
    return found


def _fit_to_ten_cards(beliefs: list[float], memory: Memory) -> None:
    """Scales the odds of the unseen cards towards the number that the opponent must hold."""
    hidden = HAND_SIZE - count(memory.known)
    held = total(beliefs, HELD, memory.unseen)
    scale = hidden * (count(memory.unseen) - held) / (held * memory.stock)
    cards = memory.unseen
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        chance = beliefs[HELD + card]
        chance = chance * scale / (chance * scale + 1 - chance)
        beliefs[HELD + card] = chance
        beliefs[DRAWN + card] = (1 - chance) / memory.stock
        beliefs[DRAWN_BY_VALUE + value_of(card)] += beliefs[DRAWN + card]
