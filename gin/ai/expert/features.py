"""What the value network is told about ten cards. Factors only bring each input near 1."""

from itertools import accumulate

from gin.ai.expert.network import zeros
from gin.ai.expert.reading import DRAWN, DRAWN_BY_VALUE, FED, GIVES_GIN, HELD, LOOSE, WANTED, total
from gin.engine.cards import (
    ACES,
    FULL_DECK,
    ONE_SUIT,
    Card,
    Cards,
    count,
    lowest,
    rank_of,
    value_of,
)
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

# The moment at which a hand is valued.
PLAY_ON, KNOCK, BEFORE_DRAW = range(3)
NO_CARD = -1

# Where each block of inputs begins, from the size of each.
(
    MOMENT,
    DEADWOOD_STEPS,
    LOOSE_COUNT,
    STANDING,
    ALONE_BY_RANK,
    PAIRED_BY_RANK,
    PROMISE_BY_RANK,
    RUNS_BY_RANK,
    SETS_BY_RANK,
    SAFETY,
    GROWTH,
    DRAWN_LEAVING,
    FED_LEAVING,
    THEN_EXTENDS,
    THEN_MELDS,
    NEXT_DEADWOOD,
    PROSPECTS,
    THROWN_BY_RANK,
    THROWN,
    HAND_INPUTS,
) = accumulate([3, 12, 9, 9, 13, 13, 13, 13, 13, 12, 8, 7, 7, 7, 7, 7, 12, 13, 7], initial=0)

# Twelve points a card: one loose king then costs less than two loose aces, so no gin is missed.
_SUIT_BURDEN = [
    SUIT_DEADWOOD[suit] + 12 * count(suit & ~in_runs(suit)) for suit in range(ONE_SUIT + 1)
]
_DEADWOOD_BAND = [0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4] + [5] * 7 + [6] * 100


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


def _related(cards: Cards) -> Cards:
    """The cards that share a rank with these, or lie within two steps in their suit."""
    ranks = (cards | cards >> 16 | cards >> 32 | cards >> 48) & ONE_SUIT
    return (ranks * ACES | neighbours(cards) | cards << 2 | cards >> 2) & FULL_DECK


def _highest_value(cards: Cards) -> int:
    ranks = (cards | cards >> 16 | cards >> 32 | cards >> 48) & ONE_SUIT
    while ranks & ranks - 1:
        ranks &= ranks - 1
    return value_of(lowest(ranks)) if ranks else 0


def _standing(x: list[float], points: int, loose: Cards, limit: int) -> None:
    if points < 12:
        x[DEADWOOD_STEPS + points] = 1.0
    x[LOOSE_COUNT + min(count(loose), 8)] = 1.0
    x[STANDING] = points / 30
    x[STANDING + 1] = max(0, 12 - points) / 8
    x[STANDING + 2] = max(0, 24 - points) / 16
    x[STANDING + 3] = 1.0 if points <= limit else 0.0
    x[STANDING + 4] = min(max(0, points - limit), 12) / 10
    x[STANDING + 5] = count(loose) / 5
    x[STANDING + 6] = _highest_value(loose) / 10
    x[STANDING + 7] = max(0, 12 - points + _highest_value(loose)) / 10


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
        if needs_it:
            x[PAIRED_BY_RANK + rank_of(card)] += 0.5
            x[PROMISE_BY_RANK + rank_of(card)] += 8 * total(beliefs, DRAWN, needs_it)
            x[SAFETY] += wanted
        else:
            x[ALONE_BY_RANK + rank_of(card)] += 0.5
            x[SAFETY + 1] += wanted
            x[SAFETY + 2] += value_of(card) / 20
            alone |= 1 << card
            safest_alone = min(safest_alone, wanted)
        x[SAFETY + 3] += wanted * value_of(card) / 8
        x[SAFETY + 4] += 3 * fatal
        x[SAFETY + 5] = max(x[SAFETY + 5], 2 * wanted)
        x[SAFETY + 6] = max(x[SAFETY + 6], 4 * fatal)
        safest, least_fatal = min(safest, wanted), min(least_fatal, fatal)
    if loose:
        x[SAFETY + 7], x[SAFETY + 8] = 2 * safest, 4 * least_fatal
    if alone:
        x[SAFETY + 9], x[SAFETY + 10] = 2 * safest_alone, count(alone) / 4
        x[GROWTH] = 2 * total(beliefs, DRAWN, _related(alone) & unseen & ~completing)
    x[SAFETY + 11] = _highest_value(alone) / 10
    x[GROWTH + 1] = 2 * total(beliefs, DRAWN, _related(loose ^ alone) & unseen & ~completing)
    x[GROWTH + 2] = 6 * total(beliefs, DRAWN, completing)


def _melded(
    x: list[float], beliefs: list[float], melded: Cards, unseen: Cards, live: Cards
) -> None:
    """The melds: where they lie, how they grow, and what could be laid off on them."""
    runs, cards = in_runs(melded), melded
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        x[(RUNS_BY_RANK if runs >> card & 1 else SETS_BY_RANK) + rank_of(card)] += 0.33
    cards = _extenders(melded) & live
    x[GROWTH + 3] = 6 * total(beliefs, DRAWN, cards & unseen)
    x[GROWTH + 4] = 6 * total(beliefs, DRAWN, neighbours(cards & neighbours(runs)) & unseen)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        x[GROWTH + 5] += 2 * beliefs[LOOSE + card]
        x[GROWTH + 6] += beliefs[LOOSE + card] * value_of(card) / 3
        x[GROWTH + 7] += beliefs[HELD + card] / 2


def _melding_draws(
    x: list[float],
    beliefs: list[float],
    cards: Cards,
    loose: Cards,
    unseen: Cards,
    shown: Cards,
    limit: int,
) -> None:
    """Solves the hand with each card that would meld, and looks one draw past that."""
    points, highest, betrayed = points_of(loose), _highest_value(loose), _related(shown)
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
        x[DRAWN_LEAVING + step] += 8 * drawn
        x[FED_LEAVING + step] += 4 * fed
        if left:
            remaining = unseen ^ 1 << card
            extends = total(beliefs, DRAWN, _extenders(longer ^ after) & remaining)
            x[THEN_EXTENDS + step] += 50 * drawn * extends
            x[THEN_MELDS + step] += 50 * drawn * total(beliefs, DRAWN, outs(after) & remaining)
        else:
            x[THEN_EXTENDS] += 0.3
            x[THEN_MELDS] += beliefs[HELD + card]
        # `_any_draw` counts this card as a plain exchange, so that is taken back here.
        plain = points - max(0, highest - value_of(card))
        x[NEXT_DEADWOOD + _DEADWOOD_BAND[then]] += 3 * drawn
        x[NEXT_DEADWOOD + _DEADWOOD_BAND[plain]] -= 3 * drawn
        gain, melds = (points - then) / 10, count(loose) - left
        x[PROSPECTS] += 4 * drawn * gain
        x[PROSPECTS + 1] += 2 * drawn * gain * gain
        x[PROSPECTS + 2] += 3 * drawn * melds
        x[PROSPECTS + 3] += 2 * fed * gain
        x[PROSPECTS + 4] += 1.5 * fed * melds
        x[PROSPECTS + 5] += 0.15
        if then <= limit < points:
            x[PROSPECTS + 6] += 6 * drawn
            x[PROSPECTS + 7] += 3 * fed
        if betrayed >> card & 1:
            x[PROSPECTS + 8] += 3 * fed
        x[PROSPECTS + 9] += 3 * drawn * beliefs[WANTED + card] * melds
    _any_draw(x, beliefs, points, highest, limit)
    x[STANDING + 8] = count(shown & loose) / 2


def _any_draw(x: list[float], beliefs: list[float], points: int, highest: int, limit: int) -> None:
    """A low card can replace the highest loose one without melding."""
    for value in range(1, 11):
        drawn, then = beliefs[DRAWN_BY_VALUE + value], points - max(0, highest - value)
        x[NEXT_DEADWOOD + _DEADWOOD_BAND[then]] += 3 * drawn
        x[PROSPECTS + 10] += drawn * (points - then) / 3
        if then <= limit < points:
            x[PROSPECTS + 11] += 3 * drawn


def _thrown(x: list[float], beliefs: list[float], card: Card, waiting_for: Cards) -> None:
    wanted = beliefs[WANTED + card]
    x[THROWN_BY_RANK + rank_of(card)] = 0.5
    x[THROWN] = 3 * wanted
    x[THROWN + 1] = 6 * beliefs[GIVES_GIN + card]
    x[THROWN + 2] = wanted * value_of(card) / 3
    x[THROWN + 3] = max(0, 5 - value_of(card)) / 4
    # A discard makes its neighbours look safe, which may draw out a card that I wait for.
    x[THROWN + 4] = 3 * total(beliefs, FED, waiting_for & ACES << rank_of(card))
    x[THROWN + 5] = 3 * total(beliefs, FED, waiting_for & neighbours(1 << card))


def hand_inputs(
    beliefs: list[float],
    cards: Cards,
    unseen: Cards,
    known: Cards,
    shown: Cards,
    limit: int,
    thrown: Card,
    moment: int,
) -> list[float]:
    """Ten cards after throwing one, or before a draw, when `thrown` is NO_CARD."""
    x = zeros(HAND_INPUTS)
    loose = loose_cards(cards, set_ranks(cards))
    x[MOMENT + moment] = 1.0
    _standing(x, deadwood(cards), loose, limit)
    _melded(x, beliefs, cards ^ loose, unseen, unseen | known)
    if moment != KNOCK:
        _loose(x, beliefs, loose, unseen)
        _melding_draws(x, beliefs, cards, loose, unseen, shown & cards, limit)
        x[THROWN + 6] = count(shown & cards) / 3
    if moment == PLAY_ON:
        _thrown(x, beliefs, thrown, outs(cards) & unseen)
    return x
