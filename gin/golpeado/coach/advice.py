"""Golpeado's coach: Expert's judgement, in the form that the shared frame asks for."""

from collections.abc import Sequence
from math import fsum
from operator import mul

from gin.core.cards import Card, count
from gin.core.coach.findings import Priced
from gin.core.coach.frame import Coach, Judgement
from gin.core.moves import DRAW, Move, Seat
from gin.core.thinking import Thought
from gin.golpeado.ai.expert import stakes
from gin.golpeado.ai.expert.player import Evaluator, analyse
from gin.golpeado.coach.reasons import POINTS_PER_CHIP, gap_between, reasons
from gin.golpeado.engine.hand import Hand
from gin.golpeado.engine.rules import HAND_SIZE
from gin.golpeado.engine.sheet import Sheet
from gin.golpeado.engine.view import View


def _points(forecast: Sequence[float], view: View) -> float:
    return POINTS_PER_CHIP * fsum(map(mul, forecast, stakes.chips_for(view.table.sheet, view.seat)))


class GolpeadoCoach(Coach[Sheet, Hand, View]):
    def __init__(self, evaluator: Evaluator | None = None) -> None:
        self._evaluator = evaluator

    def judge(self, view: View, expected: Move | None = None) -> Thought[Judgement]:
        analysis = yield from analyse(view, self._evaluator)
        options, chances = (
            analysis.options(every=True),
            stakes.chances_for(view.table.sheet, view.seat),
        )
        yield
        lowest = min(range(len(options)), key=lambda place: options[place].kept.points)
        return Judgement(
            [Priced(option.move, gap_between(options[0], option)) for option in options],
            [fsum(map(mul, option.forecast, chances)) for option in options],
            {},
            lambda better, other: reasons(analysis, options[better], options[other]),
            obvious=lowest if options[0].move.card is not None else 0,
        )

    def value_of_deal(self, start: Hand, holder: Seat, seat: Seat) -> Thought[float]:
        view = View(start.table, seat, start.held[holder])
        analysis = yield from analyse(view, self._evaluator)
        if count(view.cards) > HAND_SIZE:
            return _points(analysis.discards(analysis.holding)[0].forecast, view)
        return _points(analysis.valued(DRAW, analysis.holding, None).forecast, view)

    def values_of_draws(self, before: Hand) -> Thought[dict[Card, float]]:
        view, values = before.view(before.table.turn), {}
        analysis = yield from analyse(view, self._evaluator)
        for card in before.stock:
            values[card] = _points(
                analysis.discards(analysis.holding.toggling(card))[0].forecast, view
            )
            yield
        return values

    def chance(self, sheet: Sheet, seat: Seat) -> float:
        return stakes.chance(sheet, seat)

    def stake(self, view: View) -> float:
        return POINTS_PER_CHIP

    def result(self, hand: Hand, seat: Seat) -> float:
        assert hand.showdown
        ending = stakes.ending_of(hand.showdown, hand.in_turn.index(seat))
        return POINTS_PER_CHIP * stakes.worths_for(hand.table.sheet, seat)[ending]


COACH = GolpeadoCoach()
