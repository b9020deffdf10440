"""What the networks should have said, worked out from the hidden cards."""

import numpy as np

from gin.chinchon.ai.expert.memory import Rival, Sight
from gin.chinchon.ai.expert.outcomes import MARKS, OUTCOME_COUNT, VOID, add_close, add_points
from gin.chinchon.ai.expert.payoffs import highest_close
from gin.chinchon.ai.expert.reader_inputs import CARD_INPUTS, SHARED_INPUTS
from gin.chinchon.ai.expert.reading import READINGS, card_inputs, cards_to_read, shared_inputs
from gin.chinchon.ai.solver import WINS, Terms, after_each_draw, groups_in, melds_in, standing
from gin.chinchon.engine.hand import Hand
from gin.core.cards import Cards, each
from gin.core.moves import Seat
from gin.lab.train.course import Array

_UNASKED = -1  # A label that nothing is learned from.


def reading_samples(
    sight: Sight, rival: Rival, held: Cards, terms: Terms, soon_thrown: Cards
) -> tuple[Array, Array]:
    """A row of inputs and one of readings for each card, if the rival holds those seven."""
    groups = groups_in(held, terms)
    melds = melds_in(held, groups)
    loose, _, closing = standing(held, melds, terms)
    draws = after_each_draw(held, groups, melds, terms)
    cards, shared = each(cards_to_read(sight, rival)), shared_inputs(sight, rival)
    inputs = np.zeros((len(cards), SHARED_INPUTS + CARD_INPUTS), np.float32)
    truth = np.full((len(cards), READINGS), _UNASKED, np.float32)
    for row in range(len(cards)):
        card = cards[row]
        own = card_inputs(sight, rival, card)
        for index in range(SHARED_INPUTS):
            inputs[row, index] = shared[index]
        for index in range(CARD_INPUTS):
            inputs[row, SHARED_INPUTS + index] = own[index]
        if sight.unseen >> card & 1:
            truth[row, 0] = held >> card & 1
        if held >> card & 1:
            truth[row, 1], truth[row, 4] = loose >> card & 1, soon_thrown >> card & 1
        else:
            truth[row, 2], truth[row, 3] = draws.melding >> card & 1, draws.closing[card] < closing
    return inputs, truth


def _others_points(hand: Hand, seat: Seat) -> list[float]:
    closer, marks = hand.table.turn, [0.0] * MARKS
    points = [s.points for at, s in hand.shown.items() if at != closer and seat in (at, closer)]
    for each_points in points:
        add_points(marks, each_points, 1 / len(points))
    return marks


def ending_of(hand: Hand, seat: Seat) -> Array:
    """How a finished hand ended, as a forecast that is certain."""
    chances = [0.0] * OUTCOME_COUNT
    if hand.showdown is None:
        chances[VOID] = 1.0
    else:
        closer = hand.table.turn
        score = WINS if hand.showdown.wins_game else hand.showdown.hands[0].points
        high = highest_close(hand.table.sheet, closer)
        add_close(chances, closer == seat, score, high, _others_points(hand, seat))
    return np.array(chances)
