"""The inputs of the two networks."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import fsum
from operator import mul
from statistics import fmean
from typing import NamedTuple

from gin.core.cards import ACES, Card, Cards, count, each, to_set
from gin.core.moves import Seat
from gin.core.rivals import seen_of
from gin.core.states import open_melds
from gin.golpeado.ai.expert.stakes import BEATEN, LOSE, WIN
from gin.golpeado.ai.prospects import Holding
from gin.golpeado.engine.melds import fitting, outs
from gin.golpeado.engine.rules import HAND_SIZE
from gin.golpeado.engine.view import View

COUNTS = 48  # The reader gives the chance that a rival counts under 1, under 2, and so on.
READER_INPUTS, VALUER_INPUTS = 27, 52

_LAST_DISCARDS = 4
_LOW_CARD = 4


class Inputs(NamedTuple):
    """The valuer's, in groups, so that the coach can ask what each is worth."""

    points: Sequence[float]
    outs: Sequence[float]
    feed: Sequence[float]
    plugs: Sequence[float]


def _steps(value: float, *marks: float) -> list[float]:
    """How far it has come from each mark to the next."""
    return [min(1.0, max(0.0, (value - a) / (b - a))) for a, b in pairwise(marks)]


def hidden_count(view: View, seat: Seat) -> int:
    return HAND_SIZE - count(sum(view.table.laid[seat]))


def reader_inputs(view: View, rival: Seat) -> list[float]:
    table, unseen = view.table, view.unseen & ~view.table.recycled or view.to_come
    cost, thrown = table.rules.cost, seen_of(rival, table.events).thrown
    costs, hidden = [*map(cost, thrown)], hidden_count(view, rival)
    last = [*costs[::-1], *[10] * _LAST_DISCARDS][:_LAST_DISCARDS]
    pool = [*map(cost, each(unseen))]
    return [
        *_steps(len(thrown), 0, 1, 2, 4, 6, 9, 14, 30),
        *(float(hidden == n) for n in range(5)),
        *(1 - points / 10 for points in last),
        1 - min(costs, default=10) / 10,
        sum(points <= 6 for points in costs) / 5,
        fmean(pool) / 3 - 2,
        4 * sum(points <= _LOW_CARD for points in pool) / len(pool) - 1,
        8 * count(fitting(open_melds(table)) & unseen) / len(pool),
        *(float(len(table.laid) > n) for n in (2, 3)),
        float(table.rules.ace_cost == 1),
        (3 - table.rules.beaten_pays) / 2,
        float(bool(table.reshuffles)),
        float(table.rules.instant_wins),
    ]


def setting_inputs(view: View, risks: Sequence[float], worths: Sequence[float]) -> list[float]:
    table, rivals = view.table, view.table.sheet.in_turn_from(view.seat)[1:]
    span = max(worths) - min(worths)
    return [
        *_steps(len(table.events) / 2 / len(table.laid), 0, 2, 5, 9, 16),
        *(float(len(rivals) > n) for n in (1, 2)),
        *(risks[points] for points in (3, 6, 10, 15, 22, 32)),
        min(hidden_count(view, rival) for rival in rivals) / HAND_SIZE,
        *((worths[ending] - worths[BEATEN]) / span for ending in (WIN, LOSE)),
        (3 - table.rules.beaten_pays) / 2,
        float(table.rules.ace_cost == 1),
        float(table.rules.instant_wins and not table.reshuffles),
    ]


def ways(card: Card, among: Cards) -> int:
    """How many pairs of those cards would meld with it."""
    near = (c for c in each(among) if abs(c - card) in (1, 2, 11, 12) or not (c ^ card) & 15)
    return sum(count(outs(1 << c | 1 << card) & among) for c in near) // 2


class Describer:
    """For one view."""

    def __init__(self, view: View, risks: Sequence[float]) -> None:
        self.unseen, self._draws, self._risks = view.to_come, each(view.to_come), risks
        self._costs = Counter(map(view.table.rules.cost, self._draws))
        following = view.table.sheet.after(view.seat)
        self._refused = to_set(seen_of(following, view.table.events).thrown)
        self.next_hides = hidden_count(view, following)

    def _safety(self, points: int) -> float:
        return 1 - self._risks[min(points, COUNTS)]

    def inputs(self, kept: Holding, thrown: Card | None) -> Inputs:
        """After that discard, or with none just before a draw."""
        layout, rules, draws = kept.layout, kept.rules, self._draws
        now, may_knock = layout.deadwood, kept.may_knock
        highest = [*sorted(map(rules.cost, each(layout.loose)), reverse=True), 0, 0, 0]
        by_count = [
            *_steps(now, 0, 3, 6, 10, 15, 22, 32, 48, 75),
            self._safety(now),
            self._safety(now) * may_knock,
            float(may_knock),
            count(layout.loose) / HAND_SIZE,
            *(points / 10 for points in highest[:3]),
        ]

        hits = kept.hits(self.unseen)
        plain = [min(now, now - highest[0] + cost) for cost in self._costs]  # By the draw's cost.
        mean = sum(map(mul, plain, self._costs.values())) / len(draws)
        safety = fsum(map(mul, map(self._safety, plain), self._costs.values())) / len(draws)
        by_count += [(now - mean) / 3, safety]
        unmelded = [min(now, now - highest[0] + rules.cost(card)) for card in hits]
        pairs = [(old, min(old, new)) for old, new in zip(unmelded, hits.values(), strict=True)]
        melding = outs(kept.hidden) & self.unseen
        fresh = outs(layout.loose) & self.unseen
        takes = [hits[c] for c in each(melding)] if count(kept.hidden) > 2 else []
        share = 10 / len(draws)
        by_outs = [
            sum(old - new for old, new in pairs) / len(draws) / 3,
            4 * fsum(self._safety(new) - self._safety(old) for old, new in pairs) / len(draws),
            share * count(fresh) / 2,
            share * count(melding & ~fresh) / 2,
            share * sum(max(0, now - after) for after in takes) / 40,
            share * fsum(max(0.0, self._safety(after) - self._safety(now)) for after in takes),
            share * sum(after <= 5 for after in hits.values()),
            share * sum(after <= 12 for after in hits.values()),
            share * count(self._two_away(layout.loose) & ~fresh) / 8,
        ]

        open_ends = each(fitting(kept.laid) & self.unseen)
        by_plugs = [
            share * len(open_ends),
            share * sum(map(rules.cost, open_ends)) / 10,
            count(kept.hidden) / HAND_SIZE,
        ]
        return Inputs(by_count, by_outs, self._feed(thrown, kept), by_plugs)

    def _two_away(self, loose: Cards) -> Cards:
        """The draws that would make a pair, or two of a run."""
        ranks = (loose | loose >> 16 | loose >> 32 | loose >> 48) & 0xFFFF
        return (loose << 1 | loose >> 1 | ranks * ACES) & self.unseen

    def _feed(self, thrown: Card | None, kept: Holding) -> list[float]:
        if thrown is None:
            return [1.0, 0.0, 0.0, 0.0, 0.0]
        odds = (self.next_hides / len(self._draws)) ** 2 if self.next_hides > 2 else 0.0
        risk, points = 8 * odds * ways(thrown, self.unseen), kept.rules.cost(thrown) / 10
        is_refused = any(outs(1 << card | 1 << thrown) for card in each(self._refused))
        return [0.0, risk, risk * points, risk * is_refused, points]
