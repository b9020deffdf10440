"""One view, with what Expert believes about it and what it foresees. It chooses nothing."""

from copy import copy
from math import fsum

from gin.ai.expert.counting import COUNTS, Openings
from gin.ai.expert.evaluator import Evaluator
from gin.ai.expert.features import BEFORE_DRAW, NO_CARD, PASSED_FIRST, PASSED_SECOND
from gin.ai.expert.forecasting import Forecast, Outlook, Values
from gin.ai.expert.memory import Memory, remember
from gin.ai.expert.outcomes import as_chances
from gin.ai.expert.payoffs import payoffs_for
from gin.ai.expert.reading import HELD
from gin.core.cards import Card, Cards, each
from gin.core.moves import Phase
from gin.engine.view import View


class Position:
    """A method that takes a `turn` takes this view, or this view after a draw that is imagined."""

    def __init__(self, view: View, evaluator: Evaluator) -> None:
        table = view.table
        self.view, self.evaluator, self.memory = view, evaluator, remember(view)
        self.payoffs = payoffs_for(table.sheet, table.multiplier, view.seat)
        upcard = 0 if table.phase is Phase.DISCARD else 1 << table.pile[-1]
        self.beliefs = evaluator.read_opponent(evaluator.reader, self.memory, upcard)
        self._values = Values(*map(evaluator.array, self.payoffs.values))
        self._outlooks: dict[int, Outlook] = {}
        self._counts: dict[tuple[int, Openings], list[float]] = {}

    def supposing(self, view: View, memory: Memory, beliefs: list[float]) -> "Position":
        """The same position with some fact changed, which no real hand need fit."""
        other = copy(self)
        other.view, other.memory, other.beliefs = view, memory, beliefs
        other._outlooks, other._counts = {}, {}
        return other

    def belief(self, kind: int, card: Card) -> float:
        return float(self.beliefs[kind + card])

    def holdings(self) -> dict[Card, float]:
        """For each unseen card, the chance that the opponent holds it."""
        return {card: self.belief(HELD, card) for card in each(self.memory.unseen)}

    def outlook(self, turn: View) -> Outlook:
        stock, evaluator = turn.table.stock, self.evaluator
        if stock not in self._outlooks:
            memory = self.memory._replace(stock=stock)
            outlook = evaluator.make_outlook(
                evaluator.counter, evaluator.valuer, memory, self.beliefs, self._values
            )
            if stock < self.memory.stock:
                beliefs = evaluator.after_a_draw(self.beliefs, memory.unseen)
                outlook = outlook._replace(beliefs=beliefs)
            self._outlooks[stock] = outlook
        return self._outlooks[stock]

    def their_deadwood(self, turn: View, openings: Openings) -> list[float]:
        """The chance of each of `COUNTS`, once they have laid off on those openings."""
        key, outlook, evaluator = (turn.table.stock, openings), self.outlook(turn), self.evaluator
        if not any(openings):
            return evaluator.floats(outlook.their_deadwood)
        if key not in self._counts:
            counted = evaluator.count_deadwood(
                evaluator.counter, outlook.counter_sums, outlook.memory, outlook.beliefs, openings
            )
            self._counts[key] = evaluator.floats(counted)
        return self._counts[key]

    def their_mean_deadwood(self) -> float:
        chances = self.their_deadwood(self.view, Openings(0, 0))
        return fsum(chance * points for chance, points in zip(chances, COUNTS, strict=True))

    def before_drawing(self) -> Forecast:
        """The valuer's own forecast of a draw from the stock, without trying each card."""
        outlook = self.outlook(self.view)
        return self.evaluator.foresee(outlook, self.view.cards, NO_CARD, BEFORE_DRAW)

    def passing(self) -> tuple[Card, int]:
        """The card that a pass leaves on offer, and its moment."""
        table = self.view.table
        second = self.view.seat == table.dealer
        return (NO_CARD, PASSED_SECOND) if second else (table.pile[-1], PASSED_FIRST)

    def after_passing(self) -> Forecast:
        return self.evaluator.foresee(self.outlook(self.view), self.view.cards, *self.passing())

    def sensible_discards(self, turn: View) -> Cards:
        stock = turn.table.stock
        return self.evaluator.sensible_discards(self.beliefs, turn.cards, turn.discardable, stock)

    def after_discards(self, turn: View, discards: Cards) -> list[Forecast]:
        """In the order of the discards."""
        if turn.table.last_turn:
            outcomes = as_chances(turn.table.rules, None, i_knocked=False)
            void = Forecast(*self.payoffs.void, outcomes)
            return [void] * discards.bit_count()
        return self.evaluator.foresee_discards(self.outlook(turn), turn.cards, discards)
