"""How a knock ends. Only the opponent's deadwood is estimated: the rest is arithmetic."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import comb, fsum, prod
from typing import NamedTuple, TypeAlias

from gin.ai.expert.counting import COUNTS, Openings
from gin.ai.expert.forecasting import Forecast
from gin.ai.expert.outcomes import OUTCOME_COUNT, between
from gin.ai.expert.position import Position
from gin.ai.expert.reading import HELD, LOOSE
from gin.ai.expert.situation import stuck_cards
from gin.core.cards import ACES, Card, Cards, each, to_set
from gin.core.moves import BIG_GIN, Action, Move
from gin.engine.cards import value_of
from gin.engine.knocks import layoff_chances
from gin.engine.melds import Layout, arrange, deadwood, is_run, neighbours, points_of, set_ranks
from gin.engine.rules import HAND_SIZE
from gin.engine.showdown import best_layoffs, fitting
from gin.engine.view import View

Defence: TypeAlias = dict[int, float]  # The chance of each deadwood that the opponent may show.

_FEW_HANDS = 100  # Up to this many possible hands, each is tried. The last turn has at most 66.
_MOST_VALUE = 10
_DOUBT = 1e-6  # No hand that fits the view is ruled out.


class Knock(NamedTuple):
    move: Move
    layout: Layout
    openings: Openings
    lead: int  # Its bonus, if it is gin, less its deadwood.


def openings_of(layout: Layout, live: Cards) -> Openings:
    if not layout.loose:
        return Openings(0, 0)
    runs = sum(filter(is_run, layout.melds))
    direct = (neighbours(runs) | set_ranks(sum(layout.melds) ^ runs) * ACES) & live
    return Openings(direct, fitting(layout.melds, live) ^ direct)


def legal_knocks(turn: View, every: bool) -> list[Knock]:
    """`every` one, or only the one of least deadwood. None comes before one that outscores it."""
    cards, limit = turn.cards, turn.table.knock_limit
    if deadwood(cards) > limit + _MOST_VALUE:
        return []
    left = {card: deadwood(cards ^ 1 << card) for card in each(turn.discardable)}
    allowed = [card for card in sorted(left, key=left.__getitem__) if left[card] <= limit]
    ways = [
        (Move(Action.KNOCK, card), layout)
        for card in (allowed if every else allowed[:1])
        for layout in (turn.knock_layouts(card) if every else [arrange(cards ^ 1 << card)])
    ]
    live, rules = turn.unseen | turn.known, turn.table.rules
    knocks = []
    for move, layout in ways:
        lead = -layout.deadwood if layout.loose else rules.gin_bonus
        knocks.append(Knock(move, layout, openings_of(layout, live), lead))
    if turn.refusal(BIG_GIN) is None:
        knocks.insert(0, Knock(BIG_GIN, arrange(cards), Openings(0, 0), rules.big_gin_bonus))
    return sorted(knocks, key=lambda knock: (-knock.lead, sum(knock.openings).bit_count()))


def _not_held(turn: View) -> int:
    """The stock, and any discards that a typed position leaves out."""
    return (turn.unseen | turn.known).bit_count() - HAND_SIZE


def _has_few_hands(turn: View) -> bool:
    return comb(turn.unseen.bit_count(), _not_held(turn)) <= _FEW_HANDS


@lru_cache(maxsize=1)  # Each knock of one turn asks in a row.
def _possible_hands(position: Position, turn: View) -> dict[Cards, float]:
    """Each hand that the opponent may hold, and its chance.

    The counter says how likely each deadwood is, and the reader which hand has it.
    """
    counted = position.their_deadwood(turn, Openings(0, 0))
    held = {card: position.belief(HELD, card) for card in each(turn.unseen)}
    odds_of_stock = {card: (1 - p + _DOUBT) / (p + _DOUBT) for card, p in held.items()}
    alike: dict[int, dict[Cards, float]] = defaultdict(dict)
    for stock in combinations(each(turn.unseen), _not_held(turn)):
        hand = turn.known | turn.unseen ^ to_set(stock)
        odds = prod(odds_of_stock[card] for card in stock)
        alike[between(COUNTS, deadwood(hand))[0] - 1][hand] = odds
    chances: dict[Cards, float] = {}
    for index, hands in alike.items():
        share = counted[index] / fsum(hands.values())
        chances |= {hand: odds * share for hand, odds in hands.items()}
    return chances


def defence_against(position: Position, turn: View, knock: Knock) -> Defence:
    defence: Defence = defaultdict(float)
    if _has_few_hands(turn):
        for hand, chance in _possible_hands(position, turn).items():
            laid = best_layoffs(knock.layout.melds, hand) if knock.layout.loose else 0
            defence[deadwood(hand ^ laid)] += chance
    else:
        least = points_of(stuck_cards(turn.known, turn.unseen) & ~sum(knock.openings))
        counted = position.their_deadwood(turn, knock.openings)
        for points, chance in zip(COUNTS, counted, strict=True):
            defence[max(points, least)] += chance
    return defence


def _showdown(position: Position, knock: Knock, defence: Defence) -> Forecast:
    mine, big_gin = knock.layout.deadwood, knock.move == BIG_GIN
    outcomes, worth, chance, points, total = [0.0] * OUTCOME_COUNT, 0.0, 0.0, 0.0, 0.0
    for theirs, weight in defence.items():
        payoff, outcome, share = position.payoffs.of_knock(mine, theirs, big_gin)
        outcomes[outcome - 1] += weight * (1 - share)
        outcomes[outcome] += weight * share
        worth += weight * payoff.worth
        chance += weight * payoff.chance
        points += weight * payoff.points
        total += weight  # Summed as the chance is, so that a certainty comes out as exactly 1.
    return Forecast(worth / total, chance / total, points / total, [p / total for p in outcomes])


def _outscores(position: Position, turn: View, first: Knock, second: Knock) -> bool:
    """Whether the first's lead covers the further layoffs that it allows.

    Each counts at twice its chance, so this holds whenever the first scores as much whatever the
    opponent holds, and also where only the counter's noise could say otherwise.
    """
    exact = _has_few_hands(turn)

    def held(card: Card) -> float:
        return 1 if exact else min(1, 2 * position.belief(LOOSE, card))

    chances = layoff_chances(first.layout, sum(first.openings), held)
    further = each(sum(first.openings) & ~sum(second.openings))
    return (
        first.lead - fsum(chances.get(card, 0) * value_of(card) for card in further) >= second.lead
    )


def after_knocks(position: Position, turn: View, every: bool) -> Iterator[tuple[Knock, Forecast]]:
    """No knock is left looking better than an earlier one that outscores it."""
    earlier: list[tuple[Knock, Defence, Forecast]] = []
    for knock in legal_knocks(turn, every):
        defence = defence_against(position, turn, knock)
        forecast = _showdown(position, knock, defence)
        for rival, rival_defence, ceiling in earlier:
            if forecast.worth > ceiling.worth and _outscores(position, turn, rival, knock):
                forecast = _showdown(position, knock, rival_defence)
                forecast = min(forecast, ceiling, key=lambda either: either.worth)
        if position.payoffs.more_is_better:  # Or else to outscore a knock is not to beat it.
            earlier.append((knock, defence, forecast))
        yield knock, forecast
