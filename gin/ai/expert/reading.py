"""Reads the opponent one card at a time, from what has happened to that card's neighbours."""

from gin.ai.expert import inputs as at
from gin.ai.expert.memory import Memory
from gin.core.cards import ACES, Card, Cards, count, lowest, rank_of
from gin.core.network import Network, begin, feed, finish, sigmoid, zeros
from gin.engine.cards import value_of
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


def opponent_inputs(memory: Memory) -> list[float]:
    """What is known of the opponent in general. Factors only bring each input near 1."""
    x, habits = zeros(at.OPPONENT_INPUTS), memory.habits
    x[at.TAKES + min(memory.takes, 4)] = 1.0
    x[at.TURNS] = min(memory.turns, 20) / 8
    x[at.FIRST_TURNS] = max(0, 4 - memory.turns) / 4
    x[at.TURNS_SINCE_TAKE] = min(memory.turns_since_take, 12) / 6
    x[at.JUST_TOOK] = 1.0 if memory.takes and not memory.turns_since_take else 0.0
    x[at.LAST_VALUE] = memory.last_value / 10
    x[at.SECOND_VALUE] = memory.second_value / 10
    x[at.THIRD_VALUE] = memory.third_value / 10
    x[at.LOWEST_VALUE] = 1 - memory.lowest_value / 10
    x[at.LAST_WAS_LOW] = max(0, 5 - memory.last_value) / 4 if memory.turns else 0.0
    x[at.STOCK_USED] = (31 - memory.stock) / 15
    x[at.LIMIT_LOWERED] = 1 - memory.limit / 10
    x[at.GIN_ONLY] = 0.0 if memory.limit else 1.0
    x[at.LIMIT_TIGHT] = max(0, 6 - memory.limit) / 6
    x[at.EARLIER_HANDS] = min(habits.hands, 12) / 6
    x[at.EARLY_KNOCKS] = min(habits.early_knocks, 4) / 3
    x[at.ANY_LATE_KNOCK] = min(habits.late_knocks, 1)
    x[at.LATE_KNOCKS] = min(habits.late_knocks, 4) / 2
    x[at.ANY_LATE_GIN] = min(habits.late_gins, 1)
    x[at.LATE_GINS] = min(habits.late_gins, 4) / 2
    x[at.LONG_DEFENCES] = min(habits.long_defences, 4) / 2
    x[at.EVEN_CHANCE] = 3 * _even_chance(memory)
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
    x = zeros(at.CARD_INPUTS)
    itself = 1 << card
    mates = (ACES << rank_of(card)) ^ itself
    diagonals = neighbours(mates)
    x[at.RANK + rank_of(card)] = 1.0
    first = at.ZONES
    for zone in _zones(memory):
        if zone:
            # Three cards each way. The spare bits between suits keep the next suit out.
            window = (zone >> card - 3 if card >= 3 else zone << 3 - card) & 0x7F
            while window:
                x[first + at.NEAR_IN_SUIT + lowest(window)] = 1.0
                window &= window - 1
            x[first + at.SAME_RANK] = count(zone & mates)
            x[first + at.DIAGONAL] = count(zone & diagonals) / 2
        first += at.PER_ZONE
    live, known_runs = memory.known | memory.unseen, memory.known & neighbours(memory.known)
    x[at.LIVE_RUN_BELOW] = (live << 1 & live << 2) >> card & 1
    x[at.LIVE_RUN_ABOVE] = (live >> 1 & live >> 2) >> card & 1
    x[at.LIVE_RUN_AROUND] = (live << 1 & live >> 1) >> card & 1
    x[at.LIVE_SET] = max(0, count(live & mates) - 1)
    x[at.CANNOT_MELD] = 1 - ((outs(live & ~itself) >> card) & 1)
    x[at.MELDS_WITH_KNOWN] = outs(memory.known & ~itself) >> card & 1
    x[at.KNOWN_RUN_BESIDE] = count(neighbours(itself) & known_runs)
    x[at.KNOWN_RUN_OF_RANK] = count(mates & known_runs)
    if memory.turns:
        x[at.ABOVE_LAST_DISCARD] = max(0, value_of(card) - memory.last_value) / 5
        x[at.ABOVE_LOWEST_DISCARD] = max(0, value_of(card) - memory.lowest_value) / 5
    return x


def read_opponent(network: Network, memory: Memory, upcard: Cards) -> list[float]:
    """Beliefs about each card that the opponent may hold, or that I may soon discard."""
    beliefs = zeros(BELIEFS)
    shared = feed(network, begin(network), opponent_inputs(memory), 0)
    cards = memory.unseen | memory.known | memory.hand | upcard
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        sums = feed(network, shared, card_inputs(memory, card), at.OPPONENT_INPUTS)
        logits = finish(network, sums)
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
    held, elsewhere = total(beliefs, HELD, memory.unseen), count(memory.unseen) - hidden
    scale = hidden * (count(memory.unseen) - held) / (held * elsewhere)
    cards = memory.unseen
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        factor = scale / (beliefs[HELD + card] * (scale - 1) + 1)
        beliefs[HELD + card] *= factor
        beliefs[LOOSE + card] *= factor
        beliefs[DRAWN + card] = (1 - beliefs[HELD + card]) / elsewhere
        beliefs[DRAWN_BY_VALUE + value_of(card)] += beliefs[DRAWN + card]


def after_a_draw(beliefs: list[float], unseen: Cards) -> list[float]:
    """Once I have drawn some other card, each unseen one is a little likelier to be anywhere else.

    Without this, a draw that is only imagined looks worse than the same draw made.
    """
    after = beliefs.copy()
    while unseen:
        card = lowest(unseen)
        unseen &= unseen - 1
        for kind in (HELD, LOOSE, FED, DRAWN):
            after[kind + card] /= 1 - beliefs[DRAWN + card]
    return after
