"""What the value network is told about ten cards. Factors only bring each input near 1."""

from gin.ai.expert import inputs as at
from gin.ai.expert.memory import Memory
from gin.ai.expert.reading import DRAWN, DRAWN_BY_VALUE, FED, GIVES_GIN, HELD, LOOSE, WANTED, total
from gin.core.cards import ACES, Card, Cards, count, lowest, rank_of
from gin.core.french import FULL_DECK, ONE_SUIT
from gin.core.network import zeros
from gin.engine.cards import value_of
from gin.engine.melds import (
    SUIT_DEADWOOD,
    deadwood,
    in_runs,
    neighbours,
    outs,
    points_of,
    set_ranks,
    suit_sum,
)

# The moment at which a hand is valued. Passing second gives up a whole turn, and passing first
# only lets the dealer have the upcard.
AFTER_DISCARD, BEFORE_DRAW, PASSED_FIRST, PASSED_SECOND = range(4)
NO_CARD = -1

# Twelve points a card: one loose king then costs less than two loose aces, so no gin is missed.
_SUIT_BURDEN = [
    SUIT_DEADWOOD[suit] + 12 * count(suit & ~in_runs(suit)) for suit in range(ONE_SUIT + 1)
]
_DEADWOOD_BAND = [0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4] + [5] * 7 + [6] * 100
_VALUE_BAND = [0, 0, 1, 2, 3, 3, 4, 4, 4, 5, 5]


def loose_cards(cards: Cards, ranks: int) -> Cards:
    """What the layout nearest to gin leaves loose. `ranks` are the sets still to be decided."""
    if not ranks:
        return cards & ~in_runs(cards)
    group = cards & (ranks & -ranks) * ACES
    ranks &= ranks - 1
    best = loose_cards(cards ^ group, ranks)
    contested = group & in_runs(cards)
    if contested:
        best = _lighter(best, loose_cards(cards, ranks))
        while contested and count(group) == 4:
            best = _lighter(best, loose_cards(cards ^ group ^ contested & -contested, ranks))
            contested &= contested - 1
    return best


def _lighter(first: Cards, second: Cards) -> Cards:
    return second if suit_sum(second, _SUIT_BURDEN) < suit_sum(first, _SUIT_BURDEN) else first


def _extenders(melded: Cards) -> Cards:
    return (neighbours(in_runs(melded)) | set_ranks(melded) * ACES) & ~melded


def related(cards: Cards) -> Cards:
    """The cards that share a rank with these, or lie within two steps in their suit."""
    ranks = (cards | cards >> 16 | cards >> 32 | cards >> 48) & ONE_SUIT
    return (ranks * ACES | neighbours(cards) | cards << 2 | cards >> 2) & FULL_DECK


def _highest_value(cards: Cards) -> int:
    ranks = (cards | cards >> 16 | cards >> 32 | cards >> 48) & ONE_SUIT
    while ranks & ranks - 1:
        ranks &= ranks - 1
    return value_of(lowest(ranks)) if ranks else 0


def _second_value(cards: Cards) -> int:
    highest = second = 0
    while cards:
        value = value_of(lowest(cards))
        cards &= cards - 1
        highest, second = max(highest, value), max(second, min(highest, value))
    return second


def _shown(memory: Memory, cards: Cards) -> Cards:
    """Those that the opponent saw me take. One neither held nor unseen is the upcard."""
    return cards & (memory.shown | ~(memory.hand | memory.unseen))


def _standing(x: list[float], points: int, loose: Cards, limit: int) -> None:
    if points < 12:
        x[at.DEADWOOD_STEPS + points] = 1.0
    x[at.LOOSE_COUNT + min(count(loose), 8)] = 1.0
    x[at.DEADWOOD] = points / 30
    x[at.UNDER_TWELVE] = max(0, 12 - points) / 8
    x[at.UNDER_TWO_DOZEN] = max(0, 24 - points) / 16
    x[at.MAY_KNOCK] = 1.0 if points <= limit else 0.0
    x[at.OVER_LIMIT] = min(max(0, points - limit), 12) / 10
    x[at.LOOSE_CARDS] = count(loose) / 5
    x[at.HIGHEST_LOOSE] = _highest_value(loose) / 10
    x[at.LOW_BUT_FOR_HIGHEST] = max(0, 12 - points + _highest_value(loose)) / 10
    x[at.SECOND_LOOSE] = _second_value(loose) / 10
    rest = points_of(loose) - _highest_value(loose) - _second_value(loose)
    x[at.REST_STEPS + _DEADWOOD_BAND[rest]] = 0.5


def _two_draws(beliefs: list[float], card: Card, unseen: Cards) -> float:
    """The chance that two draws make a meld with this card alone, as if they were independent."""
    chance = 0.0
    others = unseen & related(1 << card)
    while others:
        other = lowest(others)
        others &= others - 1
        thirds = outs(1 << card | 1 << other) & unseen
        chance += beliefs[DRAWN + other] * total(beliefs, DRAWN, thirds)
    return chance


def _loose(x: list[float], beliefs: list[float], loose: Cards, unseen: Cards) -> None:
    """Each loose card: what it may become, and how safely it could be thrown later."""
    completing = outs(loose) & unseen
    safest = safest_alone = least_fatal = 1.0
    alone, cards = 0, loose
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        wanted, fatal = beliefs[WANTED + card], beliefs[GIVES_GIN + card]
        needs_it = completing & ~outs(loose ^ 1 << card) if completing else 0
        distant = 100 * _two_draws(beliefs, card, unseen)
        x[at.TWO_DRAWS_BY_RANK + rank_of(card)] += distant / 2
        pattern = 4 * _VALUE_BAND[value_of(card)] + min(count(needs_it), 3)
        x[at.LOOSE_PATTERNS + 4 * pattern + min(int(2.5 * distant + 0.7), 3)] += 0.5
        if needs_it:
            x[at.PAIRED_BY_RANK + rank_of(card)] += 0.5
            x[at.PROMISE_BY_RANK + rank_of(card)] += 8 * total(beliefs, DRAWN, needs_it)
            x[at.PAIRED_WANTED] += wanted
        else:
            x[at.ALONE_BY_RANK + rank_of(card)] += 0.5
            x[at.ALONE_WANTED] += wanted
            x[at.ALONE_POINTS] += value_of(card) / 20
            alone |= 1 << card
            safest_alone = min(safest_alone, wanted)
        x[at.WANTED_POINTS] += wanted * value_of(card) / 8
        x[at.LOOSE_FATAL] += 3 * fatal
        x[at.MOST_WANTED] = max(x[at.MOST_WANTED], 2 * wanted)
        x[at.MOST_FATAL] = max(x[at.MOST_FATAL], 4 * fatal)
        safest, least_fatal = min(safest, wanted), min(least_fatal, fatal)
    if loose:
        x[at.LEAST_WANTED], x[at.LEAST_FATAL] = 2 * safest, 4 * least_fatal
    if alone:
        x[at.LEAST_WANTED_ALONE], x[at.ALONE_CARDS] = 2 * safest_alone, count(alone) / 4
        x[at.DRAW_PAIRS] = 2 * total(beliefs, DRAWN, related(alone) & unseen & ~completing)
    x[at.HIGHEST_ALONE] = _highest_value(alone) / 10
    x[at.DRAW_WIDENS] = 2 * total(beliefs, DRAWN, related(loose ^ alone) & unseen & ~completing)
    x[at.DRAW_COMPLETES] = 6 * total(beliefs, DRAWN, completing)


def _melded(
    x: list[float], beliefs: list[float], melded: Cards, unseen: Cards, live: Cards
) -> None:
    """The melds: where they lie, how they grow, and what could be laid off on them."""
    runs, cards = in_runs(melded), melded
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        x[(at.RUNS_BY_RANK if runs >> card & 1 else at.SETS_BY_RANK) + rank_of(card)] += 0.33
    cards = _extenders(melded) & live
    x[at.DRAW_EXTENDS] = 6 * total(beliefs, DRAWN, cards & unseen)
    x[at.DRAW_EXTENDS_LATER] = 6 * total(
        beliefs, DRAWN, neighbours(cards & neighbours(runs)) & unseen
    )
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        x[at.LAYOFF_CARDS] += 2 * beliefs[LOOSE + card]
        x[at.LAYOFF_POINTS] += beliefs[LOOSE + card] * value_of(card) / 3
        x[at.EXTENDERS_HELD] += beliefs[HELD + card] / 2


def _melding_draws(
    x: list[float], memory: Memory, beliefs: list[float], cards: Cards, loose: Cards, unseen: Cards
) -> None:
    """Solves the hand with each card that would meld, and looks one draw past that."""
    shown, limit = _shown(memory, cards), memory.limit
    points, highest, betrayed = points_of(loose), _highest_value(loose), related(shown)
    candidates = outs(cards) & unseen
    while candidates:
        card = lowest(candidates)
        candidates &= candidates - 1
        drawn, fed, longer = beliefs[DRAWN + card], beliefs[FED + card], cards | 1 << card
        after = loose_cards(longer, set_ranks(longer))
        if after >> card & 1:
            continue
        left, then = max(0, count(after) - 1), points_of(after) - _highest_value(after)
        step = min(left, 6)
        x[at.DRAWN_LEAVING + step] += 8 * drawn
        x[at.FED_LEAVING + step] += 4 * fed
        if left:
            remaining = unseen ^ 1 << card
            extends = total(beliefs, DRAWN, _extenders(longer ^ after) & remaining)
            x[at.THEN_EXTENDS + step] += 50 * drawn * extends
            melds_again = 50 * drawn * total(beliefs, DRAWN, outs(after) & remaining)
            x[at.THEN_MELDS + step] += melds_again
            x[at.THEN_MELDS_BY_DEADWOOD + _DEADWOOD_BAND[then]] += melds_again
            if then > limit:  # By how low a card would then allow a knock.
                x[at.THEN_EXCHANGE_KNOCK] += drawn * max(0, limit - then + _second_value(after))
        else:
            x[at.THEN_EXTENDS] += 0.3
            x[at.THEN_MELDS] += beliefs[HELD + card]
            if not after:
                x[at.DRAWN_BIG_GIN] += drawn * min(memory.big_gin_extra, 60) / 3
        # `_any_draw` counts this card as a plain exchange, so that is taken back here.
        plain = points - max(0, highest - value_of(card))
        x[at.NEXT_DEADWOOD + _DEADWOOD_BAND[then]] += 3 * drawn
        x[at.NEXT_DEADWOOD + _DEADWOOD_BAND[plain]] -= 3 * drawn
        gain, melds = (points - then) / 10, count(loose) - left
        x[at.DRAWN_GAIN] += 4 * drawn * gain
        x[at.DRAWN_GAIN_SQUARED] += 2 * drawn * gain * gain
        x[at.DRAWN_MELDED] += 3 * drawn * melds
        x[at.FED_GAIN] += 2 * fed * gain
        x[at.FED_MELDED] += 1.5 * fed * melds
        x[at.OUTS] += 0.15
        if then <= limit < points:
            x[at.DRAWN_KNOCK] += 6 * drawn
            x[at.FED_KNOCK] += 3 * fed
        if betrayed >> card & 1:
            x[at.FED_BETRAYED] += 3 * fed
        x[at.OUTS_CONTESTED] += 3 * drawn * beliefs[WANTED + card] * melds
    _any_draw(x, beliefs, points, highest, limit)
    x[at.LOOSE_SHOWN] = count(shown & loose) / 2
    x[at.CARDS_SHOWN] = count(shown) / 3


def _any_draw(x: list[float], beliefs: list[float], points: int, highest: int, limit: int) -> None:
    """A low card can replace the highest loose one without melding."""
    for value in range(1, 11):
        drawn, then = beliefs[DRAWN_BY_VALUE + value], points - max(0, highest - value)
        x[at.NEXT_DEADWOOD + _DEADWOOD_BAND[then]] += 3 * drawn
        x[at.EXCHANGE_GAIN] += drawn * (points - then) / 3
        if then <= limit < points:
            x[at.EXCHANGE_KNOCK] += 3 * drawn


def _thrown(x: list[float], beliefs: list[float], card: Card, waiting_for: Cards) -> None:
    wanted = beliefs[WANTED + card]
    x[at.THROWN_BY_RANK + rank_of(card)] = 0.5
    x[at.THROWN_WANTED] = 3 * wanted
    x[at.THROWN_FATAL] = 6 * beliefs[GIVES_GIN + card]
    x[at.THROWN_WANTED_POINTS] = wanted * value_of(card) / 3
    x[at.THROWN_LOW] = max(0, 5 - value_of(card)) / 4
    # A discard makes its neighbours look safe, which may draw out a card that I wait for.
    x[at.BAITS_RANK] = 3 * total(beliefs, FED, waiting_for & ACES << rank_of(card))
    x[at.BAITS_SUIT] = 3 * total(beliefs, FED, waiting_for & neighbours(1 << card))


def hand_inputs(
    memory: Memory, beliefs: list[float], cards: Cards, thrown: Card, moment: int
) -> list[float]:
    """Ten cards, which may include one yet to be drawn. `thrown` is on offer to the opponent."""
    x, loose = zeros(at.HAND_INPUTS), loose_cards(cards, set_ranks(cards))
    unseen = memory.unseen & ~cards
    if thrown != NO_CARD:
        unseen &= ~(1 << thrown)
        _thrown(x, beliefs, thrown, outs(cards) & unseen)
    x[at.MOMENT + moment] = 1.0
    _standing(x, deadwood(cards), loose, memory.limit)
    _melded(x, beliefs, cards ^ loose, unseen, unseen | memory.known)
    _loose(x, beliefs, loose, unseen)
    _melding_draws(x, memory, beliefs, cards, loose, unseen)
    return x
