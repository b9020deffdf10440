"""Chinchón's coach: Expert's judgement, in the form that the shared frame asks for."""

from gin.chinchon.ai.expert import race
from gin.chinchon.ai.expert.player import CLOSE_CALL, Evaluator, analyse
from gin.chinchon.ai.expert.reading import HELD
from gin.chinchon.coach.costs import cost_of, every_move
from gin.chinchon.coach.reasons import reasons
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.sheet import Sheet
from gin.chinchon.engine.view import View
from gin.core.cards import Card, each
from gin.core.coach.findings import Priced
from gin.core.coach.frame import Coach, Judgement
from gin.core.moves import Move, Seat
from gin.core.thinking import Thought


class ChinchonCoach(Coach[Sheet, Hand, View]):
    def __init__(self, evaluator: Evaluator | None = None) -> None:
        self._evaluator = evaluator

    def judge(self, view: View, expected: Move | None = None) -> Thought[Judgement]:
        analysis = yield from analyse(view, self._evaluator)
        moves = (yield from every_move(analysis, CLOSE_CALL)) if expected else {}
        if not moves or next(iter(moves)) != expected:  # The full search, where there is a charge.
            moves = yield from every_move(analysis)
        best = next(iter(moves.values()))
        options = sorted(moves.values(), key=lambda option: cost_of(option, best))
        return Judgement(
            [Priced(option.move, cost_of(option, best)) for option in options],
            [analysis.chance(option.forecast) for option in options],
            {card: analysis.belief(HELD, card) for card in each(view.unseen)},
            lambda better, other: reasons(analysis, options[better], options[other]),
        )

    def value_of_deal(self, start: Hand, holder: Seat, seat: Seat) -> Thought[float]:
        view = View(start.table._replace(turn=seat), seat, start.held[holder])
        analysis = yield from analyse(view, self._evaluator)
        return analysis.points(analysis.before_drawing())

    def values_of_draws(self, before: Hand) -> Thought[dict[Card, float]]:
        analysis, values = (yield from analyse(before.view(before.table.turn), self._evaluator)), {}
        for card in before.stock:
            yield
            values[card] = analysis.points(analysis.after_drawing(card))
        return values

    def chance(self, sheet: Sheet, seat: Seat) -> float:
        return race.chance(sheet, seat)


COACH = ChinchonCoach()
