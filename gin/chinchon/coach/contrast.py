"""Two moves in one position, and the ways to weigh a fact by undoing it."""

from collections.abc import Iterable
from math import fsum
from typing import Any

from gin.chinchon.ai.expert import outcomes
from gin.chinchon.ai.expert.memory import rivals_of
from gin.chinchon.ai.expert.outcomes import I_CLOSE, I_WIN, MARKS, RIVAL_CLOSES, RIVAL_WINS
from gin.chinchon.ai.expert.payoffs import POINTS_PER_WORTH, TYPICAL
from gin.chinchon.ai.expert.player import Analysis, Option, analyse
from gin.chinchon.ai.expert.reading import DRAWN_NEXT, DRAWN_NOW, FATAL, FED, WANTED
from gin.chinchon.coach.costs import cost_of
from gin.chinchon.engine.table import Table
from gin.core.cards import Card, Cards, each
from gin.core.coach.causes import Suspect, cause_among
from gin.core.coach.findings import Reason
from gin.core.moves import Action
from gin.core.thinking import Thought

_CLEAR = 0.25  # Points.
_CERTAIN = 0.99
_LAST_DISCARDS = ("last_cost", "second_cost", "third_cost")
_OPPOSITES = {
    "late": {"turns": 1},
    **{sign: {"turns": 7} for sign in ("early", "first")},
    "low-discards": dict.fromkeys(_LAST_DISCARDS, 10),
    "high-discards": dict.fromkeys(_LAST_DISCARDS, 3),
    "takes": dict.fromkeys(("known", "last_taken", "takes"), 0),
}


def closing_first(option: Option) -> float:
    return option.forecast[I_WIN] + fsum(option.forecast[I_CLOSE:RIVAL_CLOSES])


def beaten_to_it(option: Option) -> float:
    return option.forecast[RIVAL_WINS] + fsum(option.forecast[RIVAL_CLOSES:])


class Contrast:
    def __init__(self, analysis: Analysis, best: Option, other: Option) -> None:
        self.analysis, self.best, self.other = analysis, best, other
        self.gap = cost_of(other, best)
        self._usual: float | None = None
        self._drawn: dict[Card, float] = {}  # What each draw is worth.

    def cause(self, suspects: Iterable[Suspect]) -> Thought[list[Reason]]:
        return cause_among(suspects, self.gap)

    def without(self, cards: Cards) -> Thought[float]:
        """As if those cards could never come."""
        blocks = DRAWN_NEXT, FED
        return self._believing({block + card: 0.0 for block in blocks for card in each(cards)})

    def not_drawing(self, cards: Cards) -> Thought[float]:
        """As if the draw that is the best move could bring none of those cards."""
        analysis, share, gain = self.analysis, 0.0, 0.0
        found = yield from analysis.after_each_draw(set(each(cards)) - self._drawn.keys())
        self._drawn |= {card: analysis.worth(forecast) for card, forecast in found.items()}
        for card in each(cards):
            chance = analysis.belief(DRAWN_NOW, card)
            gain += chance * (self._drawn[card] - self.best.worth)
            share += chance
        return gain / (1 - share) * POINTS_PER_WORTH if share < _CERTAIN else self.gap

    def equally_safe(self, first: Card, second: Card) -> Thought[float]:
        """As if the next player wanted each as much."""
        belief, changes = self.analysis.belief, dict[int, float]()
        for block in (WANTED, FATAL):
            mean = (belief(block, first) + belief(block, second)) / 2
            changes |= {block + first: mean, block + second: mean}
        return self._believing(changes)

    def unpenalised(self) -> Thought[float]:
        """As if every hand cost the same when another player closes."""
        outcome = range(RIVAL_CLOSES, outcomes.OUTCOME_COUNT)
        return self._valuing({at: at - (at - RIVAL_CLOSES) % MARKS + TYPICAL for at in outcome})

    def without_chinchon(self) -> Thought[float]:
        """As if a chinchón were any clean close."""
        clean, best = I_CLOSE + outcomes.CLEAN * MARKS, I_CLOSE + outcomes.BEST * MARKS
        return self._valuing({I_WIN: clean + TYPICAL} | {best + m: clean + m for m in range(MARKS)})

    def with_limit(self, limit: int) -> Thought[float]:
        setting = self.analysis.setting
        sight = setting.sight._replace(terms=setting.sight.terms._replace(limit=limit))
        return self._shrinkage(self.analysis._replace(setting=setting._replace(sight=sight)))

    def forgetting(self, taken: Card) -> Thought[float]:
        """As if nobody had been seen to take that card."""
        table = self.analysis.view.table
        table = table._replace(shown=tuple(cards & ~(1 << taken) for cards in table.shown))
        return (yield from self._shrinkage((yield from self._at(table))))

    def without_signs(self, signs: Iterable[str]) -> Thought[float]:
        """As if the next player's play had shown the opposite."""
        view, evaluator = self.analysis.view, self.analysis.evaluator
        changes: dict[str, Any] = {k: v for sign in signs for k, v in _OPPOSITES[sign].items()}
        first, *others = rivals_of(view).values()
        undone = yield from analyse(view, evaluator, [first._replace(**changes), *others])
        return (yield from self._shrinkage(undone))

    def turns_on_the_score(self) -> Thought[bool]:
        """Whether the other move would be preferred, with everyone on 0."""
        table = self.analysis.view.table
        sheet = table.sheet._replace(totals=(0,) * len(table.sheet.totals))
        level = yield from self._preference((yield from self._at(table._replace(sheet=sheet))))
        return level < -_CLEAR and (yield from self._preference(self.analysis)) > 0

    def _at(self, table: Table) -> Thought[Analysis]:
        return analyse(self.analysis.view._replace(table=table), self.analysis.evaluator)

    def _believing(self, changes: dict[int, float]) -> Thought[float]:
        setting = self.analysis.setting
        beliefs = setting.beliefs.copy()
        for at, value in changes.items():
            beliefs[at] = value
        return self._shrinkage(self.analysis._replace(setting=setting._replace(beliefs=beliefs)))

    def _valuing(self, like: dict[int, int]) -> Thought[float]:
        """Each of these outcomes takes the worth of another."""
        setting = self.analysis.setting
        worth = setting.worth.copy()
        for outcome, other in like.items():
            worth[outcome] = setting.worth[other]
        return self._shrinkage(self.analysis._replace(setting=setting._replace(worth=worth)))

    def _shrinkage(self, undone: Analysis) -> Thought[float]:
        if self._usual is None:
            self._usual = yield from self._preference(self.analysis)
        return self._usual - (yield from self._preference(undone))

    def _preference(self, analysis: Analysis) -> Thought[float]:
        """For the best move, in points, without trying each draw."""
        yield
        moves = self.best.move, self.other.move
        if all(move.action is Action.DISCARD for move in moves):
            best, other = (analysis.worth(analysis.after_discarding(m.card or 0)) for m in moves)
        else:
            options = yield from analysis.options(0, every=True)
            best, other = (max(o.worth for o in options if o.move.plain == m.plain) for m in moves)
        return (best - other) * POINTS_PER_WORTH
