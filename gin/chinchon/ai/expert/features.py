"""Describes seven cards to the value network: as they stand, and after each possible draw."""

from gin.chinchon.ai.expert import inputs as at
from gin.chinchon.ai.expert.memory import Sight
from gin.chinchon.ai.expert.reading import DRAWN_NEXT, DRAWN_NOW, FATAL, FED, LOOSE, WANTED
from gin.chinchon.ai.solver import (
    NO_CLOSE,
    Draws,
    Group,
    Terms,
    after_each_draw,
    cards_at,
    completers,
    cost,
    groups_in,
    melds_in,
    places_of,
    standing,
    total_and_highest,
)
from gin.chinchon.engine.rules import CLEAN_SCORE, HAND_SIZE
from gin.core.cards import ACES, Card, Cards, count, each, lowest
from gin.core.network import zeros
from gin.core.spanish import JOKERS

PLAY_ON, BEFORE_DRAW, CLOSING = range(3)  # The moments at which a hand is valued.
NO_CARD = -1

_POINT_STEPS = [0, 2, 5, 10, 16, 24, 34, 46, 60, 80]


def _chance(beliefs: list[float], block: int, cards: Cards) -> float:
    total = 0.0
    while cards:
        total += beliefs[block + lowest(cards)]
        cards &= cards - 1
    return total


def _neighbours(card: Card, terms: Terms) -> Cards:
    """The cards that would make a pair with it: of its number, or next to it."""
    place = places_of(1 << card, card >> 4, terms)
    return cards_at(place << 1 | place >> 1, card >> 4, terms) | ACES << (card & 15) ^ 1 << card


def _add_standing(inputs: list[float], loose: Cards, points: int, closing: int) -> None:
    inputs[at.POINTS] = min(points, 100) / 30
    for step in range(len(_POINT_STEPS) - 1):
        low, high = _POINT_STEPS[step], _POINT_STEPS[step + 1]
        inputs[at.POINT_STEPS + step] = min(1.0, max(0.0, (high - points) / (high - low)))
    inputs[at.LOOSE_COUNT + count(loose)] = 1
    if closing != NO_CLOSE:
        inputs[at.MAY_CLOSE] = 1
        inputs[at.MAY_CLOSE_CLEAN] = closing < 0
        inputs[at.CLOSING_SCORE] = max(closing, 0) / 5


def _add_loose(
    inputs: list[float],
    beliefs: list[float],
    drawn: int,
    hand: Cards,
    loose: Cards,
    groups: list[Group],
    terms: Terms,
) -> None:
    least_wanted, pairing, low = 1.0, 0, 0
    for card in each(loose & ~terms.wilds):
        outs = 0
        for group in groups:
            if group.cards >> card & 1 and not group.cards & ~(loose | terms.wilds):
                outs |= group.completers
        promise = _chance(beliefs, drawn, outs & ~hand & ~terms.wilds)
        number, points, wanted = card & 15, cost(card, terms), beliefs[WANTED + card]
        if promise > 0:
            inputs[at.PAIRED_BY_NUMBER + number] += 1
            inputs[at.PROMISE_BY_NUMBER + number] += 8 * promise
            inputs[at.PAIRED_WANTED] += wanted
        else:
            inputs[at.ALONE_BY_NUMBER + number] += 1
            inputs[at.ALONE_WANTED] += wanted
            pairing |= _neighbours(card, terms)
        inputs[at.WANTED_POINTS] += wanted * points / 8
        inputs[at.LOOSE_FATAL] += beliefs[FATAL + card]
        least_wanted, low = min(least_wanted, wanted), low + (points <= terms.limit)
    inputs[at.LEAST_WANTED] = least_wanted
    inputs[at.LOW_LOOSE], inputs[at.LOW_LOOSE + 1] = low > 0, low / 3
    inputs[at.HIGHEST_LOOSE] = min(total_and_highest(loose, terms)[1], 25) / 10
    inputs[at.DRAW_PAIRS] = 3 * _chance(beliefs, drawn, pairing & ~hand)


def _add_next_card(
    inputs: list[float],
    first: int,
    beliefs: list[float],
    block: int,
    cards: Cards,
    draws: Draws,
    points: int,
    closing: int,
    terms: Terms,
) -> None:
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        chance, score = 4 * beliefs[block + card], draws.closing[card]
        gain = min(points - draws.points[card], 50) / 16
        inputs[first + at.GAIN] += chance * gain
        inputs[first + at.GAIN_SQUARED] += chance * gain * gain / 2
        if draws.melding >> card & 1:
            inputs[first + at.MELDS] += chance
            inputs[first + at.LEAVING + draws.loose[card]] += chance
        if score < closing:
            inputs[first + at.IMPROVES] += chance
            if score > 0:
                inputs[first + at.CLOSES] += chance
                inputs[first + at.CLOSES_FOR] += chance * score / 5
            elif score == terms.chinchon:
                inputs[first + at.CHINCHON] += 3 * chance
            else:
                inputs[first + at.CLEANS] += 2 * chance
                inputs[first + at.BEATS_CLEAN] += chance * (CLEAN_SCORE - score) / 8


def _add_two_draws(
    inputs: list[float],
    beliefs: list[float],
    drawn: int,
    hand: Cards,
    groups: list[Group],
    terms: Terms,
) -> None:
    """Two groups that each lack a card, by what else the hand would then hold."""
    chances = zeros(len(groups))
    for index in range(len(groups)):
        group = groups[index]
        chances[index] = _chance(beliefs, drawn, group.completers & ~hand)
        for other in range(index):
            if group.cards & groups[other].cards:
                continue
            rest = hand ^ group.cards ^ groups[other].cards
            plan = min(3, 4 - count(rest))  # 2 and 3 would meld all seven; 1 would leave a card.
            if plan == 1 and not rest & ACES * ((1 << terms.limit) - 1):
                plan = 0  # And that card too high to close with.
            both = 20 * chances[index] * chances[other]
            inputs[at.TWO_DRAWS + plan] = min(4.0, inputs[at.TWO_DRAWS + plan] + both / 2)
            inputs[at.BEST_TWO_DRAWS + plan] = max(inputs[at.BEST_TWO_DRAWS + plan], both)


def _add_chinchon(
    inputs: list[float], beliefs: list[float], drawn: int, hand: Cards, sight: Sight
) -> None:
    """Each run of seven that lacks three cards at most, by how likely those are to come."""
    terms, wilds = sight.terms, count(hand & JOKERS)
    for suit in range(4):
        places = places_of(hand, suit, terms)
        for start in range(6 - terms.gap if count(places) >= 4 else 0):
            lacking = cards_at(((1 << HAND_SIZE) - 1 << start) & ~places, suit, terms)
            missing = count(lacking)
            if not 0 < missing <= 3:
                continue
            alive = 1.0
            for card in each(lacking):
                alive *= min(1.5, 20 * beliefs[drawn + card] + beliefs[FED + card])
            inputs[at.CHINCHON_LACKING + missing - 1] += alive
            if 0 < missing - wilds < 3 and terms.one_wild_chinchon < CLEAN_SCORE:
                inputs[at.WILD_CHINCHON_LACKING + missing - wilds - 1] += (alive + wilds) / 2


def _add_thrown(
    inputs: list[float], beliefs: list[float], card: Card, outs: Cards, terms: Terms
) -> None:
    points = min(cost(card, terms), 12)
    inputs[at.THROWN_COST] = points / 10
    inputs[at.THROWN_LOW] = max(0, 6 - points) / 5
    inputs[at.THROWN_WANTED] = 2 * beliefs[WANTED + card]
    inputs[at.THROWN_FATAL] = 4 * beliefs[FATAL + card]
    inputs[at.THROWN_WANTED_POINTS] = beliefs[WANTED + card] * points / 5
    if terms.wilds >> card & 1:
        inputs[at.THROWN_WILD] = 1
    else:  # It makes its neighbours look safe to throw.
        inputs[at.THROWN_BAITS] = 3 * _chance(beliefs, LOOSE, outs & _neighbours(card, terms))


def hand_inputs(sight: Sight, beliefs: list[float], hand: Cards, thrown: Card) -> list[float]:
    """Of seven cards after that discard, or before a draw from the stock if it is `NO_CARD`."""
    inputs, terms = zeros(at.HAND_INPUTS), sight.terms
    moment, drawn = (BEFORE_DRAW, DRAWN_NOW) if thrown == NO_CARD else (PLAY_ON, DRAWN_NEXT)
    groups = groups_in(hand, terms)
    melds = melds_in(hand, groups)
    loose, points, closing = standing(hand, melds, terms)
    draws = after_each_draw(hand, groups, melds, terms)

    inputs[at.MOMENT + moment] = 1
    _add_standing(inputs, loose, points, closing)
    longest = extending = 0
    for meld in melds[1:]:
        longest, extending = max(longest, count(meld)), extending | completers(meld, terms)
    if longest:
        inputs[at.LONGEST_MELD + longest - 3] = 1
    inputs[at.WILDS] = hand & terms.wilds != 0
    inputs[at.WILDS + 1] = count(hand & terms.wilds) > 1
    inputs[at.MELDED_POINTS] = total_and_highest(hand & ~loose & ~terms.wilds, terms)[0] / 40
    inputs[at.CARDS_SHOWN] = count(hand & sight.shown) / 2
    _add_loose(inputs, beliefs, drawn, hand, loose, groups, terms)

    others = terms.cards & ~hand
    if thrown != NO_CARD:
        others ^= 1 << thrown
        _add_thrown(inputs, beliefs, thrown, draws.melding, terms)
    _add_next_card(inputs, at.FROM_STOCK, beliefs, drawn, others, draws, points, closing, terms)
    fed = others & (sight.unseen | sight.known)
    _add_next_card(inputs, at.FROM_PILE, beliefs, FED, fed, draws, points, closing, terms)
    _add_two_draws(inputs, beliefs, drawn, hand, groups, terms)
    _add_chinchon(inputs, beliefs, drawn, hand, sight)
    inputs[at.DRAW_LOW] = 2 * _chance(beliefs, drawn, others & ACES * ((1 << terms.limit) - 1))
    inputs[at.DRAW_EXTENDS] = 5 * _chance(beliefs, drawn, others & extending)
    return inputs


def closing_inputs(
    sight: Sight, beliefs: list[float], first: Cards, second: Cards, score: int
) -> list[float]:
    """Of a close with those melds. Only what it lets the others lay off can change their points."""
    inputs, terms = zeros(at.HAND_INPUTS), sight.terms
    inputs[at.MOMENT + CLOSING] = 1
    inputs[at.CLOSE_IS_CLEAN] = score < 0
    live = (sight.unseen | sight.known) & ~first & ~second if score > 0 and sight.layoffs else 0
    for meld in (first, second):
        fitting = completers(meld, terms) & live
        for card in each(fitting):
            chance = beliefs[LOOSE + card] / (sight.players - 1)
            inputs[at.LAYOFF_CARDS] += chance
            inputs[at.LAYOFF_POINTS] += chance * min(cost(card, terms), 25) / 5
            for later in each(completers(meld | 1 << card, terms) & live & ~fitting):
                both = chance * beliefs[LOOSE + later]
                inputs[at.LATER_LAYOFF_POINTS] += both * min(cost(later, terms), 25) / 5
    return inputs
