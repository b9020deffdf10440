"""The first network: from a rival's play of the cards around one card, what it is to them."""

from gin.chinchon.ai.expert import reader_inputs as at
from gin.chinchon.ai.expert.memory import Rival, Sight
from gin.chinchon.ai.expert.reader_inputs import CARD_INPUTS, RIVAL_INPUTS, SHARED_INPUTS
from gin.chinchon.ai.solver import (
    CARD_SLOTS,
    cards_at,
    completers,
    cost,
    groups_in,
    melds_in,
    places_of,
)
from gin.core.cards import ACES, Card, Cards, count, each
from gin.core.network import Network, begin, feed, finish, sigmoid, zeros
from gin.core.spanish import JOKERS

READINGS = 5

# Beliefs are one flat list. Each of these is the start of a block indexed by card. The first five
# are the network's readings, in order.
HELD = 0 * CARD_SLOTS  # Some rival holds it.
LOOSE = 1 * CARD_SLOTS  # And outside any meld.
WANTED = 2 * CARD_SLOTS  # It would meld for the next player.
FATAL = 3 * CARD_SLOTS  # It would let the next player close.
FED = 4 * CARD_SLOTS  # The previous player will throw it within two turns.
DRAWN_NOW = 5 * CARD_SLOTS  # It is the top of the stock.
DRAWN_NEXT = 6 * CARD_SLOTS  # It will be, on my next turn.
# Then how the next player stands, and how the rest do on average: their inputs, and their points.
NEXT_RIVAL = 7 * CARD_SLOTS
OTHER_RIVALS = NEXT_RIVAL + RIVAL_INPUTS + 1
BELIEFS = OTHER_RIVALS + RIVAL_INPUTS + 1


def shared_inputs(sight: Sight, rival: Rival) -> list[float]:
    """What is the same for every card: how the rival has played, and then the rules."""
    inputs, terms = zeros(SHARED_INPUTS), sight.terms
    inputs[at.TURN_STEPS + min(rival.turns, 8)] = 1
    inputs[at.TURNS] = min(rival.turns, 24) / 12
    inputs[at.KNOWN_COUNT + min(count(rival.known), 4)] = 1
    inputs[at.TURNS_SINCE_TAKE + min(rival.turns_since_take, 3)] = 1
    inputs[at.TAKES_THROWN_BACK] = min(rival.takes - count(rival.known), 4) / 2
    inputs[at.LAST_COST] = min(rival.last_cost, 12) / 10
    inputs[at.SECOND_COST] = min(rival.second_cost, 12) / 10
    inputs[at.THIRD_COST] = min(rival.third_cost, 12) / 10
    inputs[at.LAST_WAS_LOW] = 0 < rival.last_cost <= 5
    inputs[at.SECOND_WAS_LOW] = 0 < rival.second_cost <= 5
    inputs[at.KNOWN_WILDS] = count(rival.known & terms.wilds)
    inputs[at.NO_ROOM_TO_CLOSE] = max(0, 5 - max(0, rival.room)) / 5
    inputs[at.NEAR_THE_LIMIT] = max(0, 40 - max(0, rival.room)) / 40
    inputs[at.KNOWN_MELD] = len(melds_in(rival.known, groups_in(rival.known, terms))) > 1
    for card in each(rival.known):
        inputs[at.KNOWN_LOW] += cost(card, terms) <= 3
    inputs[at.SHORT_PACK] = terms.gap / 2
    inputs[at.UNSEEN_WILDS] = count(terms.wilds & sight.unseen) / 2
    inputs[at.ONE_LOOSE_CARD] = terms.most_loose == 1
    inputs[at.PLAYERS] = (sight.players - 2) / 2
    inputs[at.STOCK_SHARE] = sight.stock / max(1, count(sight.unseen))
    inputs[at.RESHUFFLED] = sight.reshuffles > 0
    inputs[at.IS_PREVIOUS] = rival.is_previous
    inputs[at.UNSEEN_COUNT] = count(sight.unseen) / 30
    return inputs


def _add_states(inputs: list[float], block: int, cards: Cards, sight: Sight, rival: Rival) -> None:
    if cards:
        inputs[block + at.UNSEEN] = count(cards & sight.unseen)
        inputs[block + at.KNOWN] = count(cards & rival.known)
        inputs[block + at.LAST_TAKEN] = count(cards & rival.last_taken)
        inputs[block + at.THROWN] = count(cards & rival.thrown)
        inputs[block + at.RECENTLY_THROWN] = count(cards & rival.recently_thrown)
        inputs[block + at.PASSED] = count(cards & rival.passed)
        inputs[block + at.RECENTLY_PASSED] = count(cards & rival.recently_passed)
        inputs[block + at.MINE] = count(cards & sight.shown)


def card_inputs(sight: Sight, rival: Rival, card: Card) -> list[float]:
    inputs, terms, bit = zeros(CARD_INPUTS), sight.terms, 1 << card
    inputs[at.WILD if bit & terms.wilds else at.NUMBER + (card & 15)] = 1
    inputs[at.SURELY_HELD] = bit & sight.surely_held != 0
    _add_states(inputs, at.ITSELF, bit, sight, rival)
    if bit & JOKERS:
        return inputs
    suit, same_number = card >> 4, ACES << (card & 15) ^ bit
    place = places_of(bit, suit, terms)
    below, above = cards_at(place >> 1, suit, terms), cards_at(place << 1, suit, terms)
    two_below, two_above = cards_at(place >> 2, suit, terms), cards_at(place << 2, suit, terms)
    three_away = cards_at(place >> 3 | place << 3, suit, terms)
    _add_states(inputs, at.SAME_NUMBER, same_number, sight, rival)
    _add_states(inputs, at.ONE_AWAY, below | above, sight, rival)
    _add_states(inputs, at.TWO_AWAY, two_below | two_above, sight, rival)
    _add_states(inputs, at.THREE_AWAY, three_away, sight, rival)

    # The melds that it could be in: those that the rival may hold, and those begun by a take.
    possible = sight.unseen | rival.known
    for pair in (below | two_below, below | above, above | two_above):
        if count(pair & possible) == 2:
            inputs[at.RUNS + count(pair & rival.known)] += 1
            inputs[at.SURE_RUNS] += count(pair & (sight.surely_held | rival.known)) == 2
    if count(same_number & possible) >= 2:
        inputs[at.SET + min(count(same_number & rival.known), 2)] = 1
        inputs[at.SURE_SET] = count(same_number & (sight.surely_held | rival.known)) >= 2
    inputs[at.COMPLETES_KNOWN] = (
        count(rival.known) >= 2 and completers(rival.known, terms) & bit != 0
    )
    inputs[at.LAST_THROWN_ALIKE] = same_number & rival.last_thrown != 0
    inputs[at.LAST_THROWN_BESIDE] = (below | above) & rival.last_thrown != 0
    inputs[at.DEARER_THAN_LAST] = rival.turns > 0 and cost(card, terms) > rival.last_cost
    inputs[at.DEARER_THAN_LAST_TWO] = rival.turns > 1 and cost(card, terms) > max(
        rival.last_cost, rival.second_cost
    )
    return inputs


def cards_to_read(sight: Sight, rival: Rival) -> Cards:
    return sight.unseen | rival.known | (sight.hand if rival.is_next else 0)


def read_rival(reader: Network, sight: Sight, rival: Rival, beliefs: list[float]) -> None:
    """Adds what is believed of one rival."""
    shared = shared_inputs(sight, rival)
    sums, points = feed(reader, begin(reader), shared, 0), 0.0
    for card in each(cards_to_read(sight, rival)):
        logits = finish(reader, feed(reader, sums, card_inputs(sight, rival, card), SHARED_INPUTS))
        if not sight.hand >> card & 1:
            held = 1.0 if rival.known >> card & 1 else sigmoid(logits[0])
            loose = held * sigmoid(logits[1])
            beliefs[HELD + card] += held
            beliefs[LOOSE + card] += loose
            points += loose * cost(card, sight.terms)
            if rival.is_previous:
                beliefs[FED + card] = held * sigmoid(logits[4])
        if rival.is_next:
            beliefs[WANTED + card] = sigmoid(logits[2])
            beliefs[FATAL + card] = sigmoid(logits[3])
    first, share = (NEXT_RIVAL, 1.0) if rival.is_next else (OTHER_RIVALS, 1 / (sight.players - 2))
    for index in range(RIVAL_INPUTS):
        beliefs[first + index] += share * shared[index]
    beliefs[first + RIVAL_INPUTS] += share * min(points, 90.0) / 30


def settle(sight: Sight, beliefs: list[float]) -> None:
    """Makes the chances of being held add up to the hidden cards, and so finds the stock's."""
    for card in each(sight.surely_held):
        beliefs[HELD + card] = 1.0
    doubtful = each(sight.unseen & ~sight.surely_held)
    hidden = len(doubtful) - sight.stock
    for card in doubtful:
        certain = hidden == 0 or sight.stock == 0
        beliefs[HELD + card] = min(hidden, 1) if certain else min(beliefs[HELD + card], 0.98)
    for _ in range(4 if hidden and sight.stock else 0):
        total = 0.0
        for card in doubtful:
            total += beliefs[HELD + card]
        odds = hidden / total * (len(doubtful) - total) / sight.stock
        for card in doubtful:
            held = beliefs[HELD + card]
            beliefs[HELD + card] = held * odds / (held * odds + 1 - held)

    for card in doubtful:
        beliefs[DRAWN_NOW + card] = (1 - beliefs[HELD + card]) / max(1, sight.stock)
    if sight.stock + sight.drawn > sight.players:
        for card in doubtful:
            beliefs[DRAWN_NEXT + card] = beliefs[DRAWN_NOW + card]
    else:  # By then the discards will be the stock.
        for card in each(sight.pile):
            beliefs[DRAWN_NEXT + card] = 1 / (count(sight.pile) + sight.players)


def after_a_draw(beliefs: list[float], unseen: Cards) -> list[float]:
    """Once I have drawn some other card, each unseen one is a little likelier to be anywhere else.

    Without this, a draw that is only imagined looks worse than the same draw made.
    """
    after = beliefs.copy()
    for card in each(unseen):
        for block in (HELD, LOOSE, FED, DRAWN_NEXT):
            after[block + card] /= max(1 - beliefs[DRAWN_NOW + card], 0.01)
    return after
