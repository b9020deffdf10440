"""The second network: how the hand will end, and so what each way to end a turn is worth."""

from typing import NamedTuple

from gin.chinchon.ai.expert.features import closing_inputs, hand_inputs
from gin.chinchon.ai.expert.memory import Sight
from gin.chinchon.ai.expert.outcomes import (
    CLEAN,
    I_CLOSE,
    I_WIN,
    LOW,
    MARKS,
    OUTCOME_COUNT,
    RIVAL_CLOSES,
    RIVAL_WINS,
    VOID,
    add_close,
)
from gin.chinchon.ai.expert.reading import BELIEFS, NEXT_RIVAL
from gin.chinchon.ai.solver import (
    NO_CLOSE,
    WINS,
    closing_score,
    groups_in,
    layouts_of,
    melds_in,
    sensible_discards,
    total_and_highest,
)
from gin.chinchon.engine.rules import MOST_RESHUFFLES
from gin.core.cards import Card, Cards, count, each
from gin.core.network import Network, Sums, begin, feed, finish, softmax, zeros

# The outcomes whose worth tells the network what kind of hand the score calls for.
_TELLING = [I_WIN, RIVAL_WINS] + [
    side + row * MARKS + mark
    for side in (I_CLOSE, RIVAL_CLOSES)
    for row, mark in ((LOW, 1), (LOW, 3), (LOW, 5), (LOW, 7), (CLEAN, 3))
]
_TABLE_INPUTS = 24
SETTING_INPUTS = _TABLE_INPUTS + len(_TELLING) + BELIEFS - NEXT_RIVAL


class Setting(NamedTuple):
    """All that is the same for every hand valued in one decision."""

    valuer: Network
    sums: Sums
    sight: Sight
    beliefs: list[float]
    worth: list[float]  # Of each outcome.
    highest_close: int
    may_close: bool


class Throw(NamedTuple):
    """A way to end a turn: a plain discard, or a close with up to two melds."""

    card: Card
    score: int  # `NO_CLOSE` for a plain discard.
    first: Cards
    second: Cards
    sensible: bool
    worth: float
    forecast: list[float]


def setting_inputs(sight: Sight, beliefs: list[float], worth: list[float]) -> list[float]:
    inputs, terms, stock = zeros(SETTING_INPUTS), sight.terms, sight.stock + sight.drawn
    inputs[sight.players - 2] = 1
    inputs[3 + sight.layoffs] = 1
    inputs[6] = terms.gap / 2
    inputs[7] = count(terms.wilds) / 2
    inputs[8] = count(terms.wilds & sight.unseen) / 2
    inputs[9] = count(terms.wilds) and min(terms.wild_cost, 60) / 25
    inputs[10] = (terms.sota_cost + terms.court_step - 10) / 2
    inputs[11] = terms.limit / 5
    inputs[12] = terms.most_loose == 1
    inputs[13] = terms.chinchon == WINS
    inputs[14] = (-10 - terms.one_wild_chinchon) / 25
    inputs[15] = sight.turns == 0
    inputs[16] = sight.turns == 0 and not sight.first_lap_close
    inputs[17] = stock / 25
    inputs[18] = max(0, 6 - stock) / 5
    inputs[19] = sight.reshuffles > 0
    if sight.reshuffles == MOST_RESHUFFLES:
        inputs[20] = max(0.0, 1 - stock / (4 * sight.players))
    inputs[21] = max(0, 5 - max(0, sight.room)) / 5
    inputs[22] = max(0, 40 - max(0, sight.room)) / 40
    inputs[23] = count(sight.surely_held) / 7
    for index in range(len(_TELLING)):
        value = worth[_TELLING[index]]
        inputs[_TABLE_INPUTS + index] = 2 * value / (4 + abs(value))
    for index in range(BELIEFS - NEXT_RIVAL):
        inputs[_TABLE_INPUTS + len(_TELLING) + index] = beliefs[NEXT_RIVAL + index]
    return inputs


def setting_sums(valuer: Network, sight: Sight, beliefs: list[float], worth: list[float]) -> Sums:
    return feed(valuer, begin(valuer), setting_inputs(sight, beliefs, worth), 0)


def _logits(setting: Setting, inputs: list[float]) -> list[int]:
    return finish(setting.valuer, feed(setting.valuer, setting.sums, inputs, SETTING_INPUTS))


def foresee(setting: Setting, hand: Cards, thrown: Card) -> list[float]:
    """The chance of each outcome, if the hand goes on."""
    return softmax(_logits(setting, hand_inputs(setting.sight, setting.beliefs, hand, thrown)))


def _foresee_close(setting: Setting, first: Cards, second: Cards, score: int) -> list[float]:
    """My own score is known, so the network is asked only for the others' points."""
    inputs = closing_inputs(setting.sight, setting.beliefs, first, second, score)
    row = I_CLOSE + (CLEAN if score < 0 else LOW) * MARKS
    marks, chances = softmax(_logits(setting, inputs)[row : row + MARKS]), zeros(OUTCOME_COUNT)
    add_close(chances, True, score, setting.highest_close, marks)
    return chances


def expected(forecast: list[float], worth: list[float]) -> float:
    total = 0.0
    for outcome in range(OUTCOME_COUNT):
        total += forecast[outcome] * worth[outcome]
    return total


def throws(setting: Setting, cards: Cards, allowed: Cards, void: bool, every: bool) -> list[Throw]:
    """The closes of eight cards, and their sensible discards or else `every` one.

    If `void`, a plain discard ends the hand with no score.
    """
    terms, found = setting.sight.terms, []
    melds = melds_in(cards, groups_in(cards, terms))
    sensible = sensible_discards(allowed, melds, terms)
    for card in each(allowed if every else sensible):
        if void:
            forecast = zeros(OUTCOME_COUNT)
            forecast[VOID] = 1.0
        else:
            forecast = foresee(setting, cards ^ 1 << card, card)
        sound = sensible >> card & 1 != 0
        found.append(
            Throw(card, NO_CLOSE, 0, 0, sound, expected(forecast, setting.worth), forecast)
        )

    for first, second in layouts_of(melds):
        rest = cards ^ first ^ second
        for card in each(rest & allowed if setting.may_close and first else 0):
            loose = rest ^ 1 << card
            points = total_and_highest(loose, terms)[0]
            score = closing_score(first, second, count(loose), points, terms)
            if score != NO_CLOSE:
                forecast = _foresee_close(setting, first, second, score)
                worth = expected(forecast, setting.worth)
                found.append(Throw(card, score, first, second, True, worth, forecast))
    return found


def best_forecast(setting: Setting, cards: Cards, allowed: Cards, void: bool) -> list[float]:
    """How the hand will end, after the best of those throws."""
    found = throws(setting, cards, allowed, void, False)
    best = found[0]
    for throw in found:
        if throw.worth > best.worth:
            best = throw
    return best.forecast
