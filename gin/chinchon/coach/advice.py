"""Chinchón's coach: Expert's judgement, in the form that the shared frame asks for."""

from gin.chinchon.ai.expert import race
from gin.chinchon.ai.expert.payoffs import POINTS_PER_WORTH, payoffs_for
from gin.chinchon.ai.expert.player import CLOSE_CALL, Evaluator, analyse
from gin.chinchon.ai.expert.reading import HELD, WANTED
from gin.chinchon.coach.costs import cost_of, every_move
from gin.chinchon.coach.glance import ChinchonGlance
from gin.chinchon.coach.reasons import reasons
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.sheet import Sheet
from gin.chinchon.engine.view import View
from gin.core.cards import Card, each
from gin.core.coach.findings import Priced
from gin.core.coach.frame import Judgement, ReadingCoach
from gin.core.moves import Move, Seat
from gin.core.thinking import Thought, conclude


class ChinchonCoach(ReadingCoach[Sheet, Hand, View]):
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
        analysis = yield from analyse(before.view(before.table.turn), self._evaluator)
        found = yield from analysis.after_each_draw(before.stock)
        return {card: analysis.points(forecast) for card, forecast in found.items()}

    def chance(self, sheet: Sheet, seat: Seat) -> float:
        return race.chance(sheet, seat)

    def wanted(self, view: View) -> Thought[dict[Card, float]]:
        analysis = yield from analyse(view, self._evaluator)
        return {card: analysis.belief(WANTED, card) for card in each(view.cards | view.unseen)}

    def glance(self, view: View) -> ChinchonGlance:
        return ChinchonGlance(view)

    def stake(self, view: View) -> float:
        return POINTS_PER_WORTH

    def result(self, hand: Hand, seat: Seat) -> float:
        before = hand.table.sheet
        gain = race.chance(hand.sheet_after, seat) - race.chance(before, seat)
        return gain / conclude(payoffs_for(before, seat)).scale * POINTS_PER_WORTH


COACH = ChinchonCoach()
