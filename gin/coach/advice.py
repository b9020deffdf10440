"""Gin's coach: Expert's judgement, in the form that the shared frame asks for."""

from gin.ai.expert.evaluator import Evaluator
from gin.ai.expert.options import Option
from gin.ai.expert.payoffs import payoffs_for
from gin.ai.expert.player import analyse
from gin.ai.expert.race import race_for
from gin.ai.expert.reading import WANTED
from gin.coach.averaging import judge
from gin.coach.costs import cost_of
from gin.coach.glance import GinGlance
from gin.coach.reasons import explain
from gin.core.cards import Card, each, to_set
from gin.core.coach.findings import Priced
from gin.core.coach.frame import Judgement, ReadingCoach
from gin.core.moves import Move, Phase, Seat
from gin.core.thinking import Thought
from gin.engine.hand import Hand, dealt_to
from gin.engine.sheet import Sheet
from gin.engine.table import DEALT_CARDS
from gin.engine.view import View


def _move(view: View, option: Option) -> Move:
    """A knock names its layout only where the default would not do."""
    usual = option.layout is None or option.move.card is None
    usual = usual or option.layout == view.knock_layouts(option.card)[0]
    return option.move if usual else option.as_played


class GinCoach(ReadingCoach[Sheet, Hand, View]):
    def __init__(self, evaluator: Evaluator | None = None) -> None:
        self._evaluator = evaluator

    def judge(self, view: View, expected: Move | None = None) -> Thought[Judgement]:
        analysis = yield from judge(view, self._evaluator)
        ranked, stake = (yield from analysis.options()), self.stake(view)
        options = sorted(ranked, key=lambda option: cost_of(option, ranked[0], stake))
        return Judgement(
            [Priced(_move(view, o), cost_of(o, options[0], stake)) for o in options],
            [option.chance for option in options],
            analysis.position.holdings(),
            lambda best, other: explain(analysis, options[best], options[other]),
        )

    def value_of_deal(self, start: Hand, holder: Seat, seat: Seat) -> Thought[float]:
        upcard = start.deck.order[DEALT_CARDS - 1]
        table = start.table._replace(pile=(upcard,), turn=seat, phase=Phase.DRAW)
        view = View(table, seat, dealt_to(holder, table.dealer, start.deck))
        return (yield from analyse(view, self._evaluator)).position.before_drawing().points

    def values_of_draws(self, before: Hand) -> Thought[dict[Card, float]]:
        analysis = yield from analyse(before.view(before.table.turn), self._evaluator)
        found = yield from analysis.after_each_draw(to_set(before.stock))
        return {card: option.points for card, option in found.items()}

    def chance(self, sheet: Sheet, seat: Seat) -> float:
        first_seat = race_for(sheet.rules).chance(sheet)
        return 1 - first_seat if seat else first_seat

    def wanted(self, view: View) -> Thought[dict[Card, float]]:
        position = (yield from analyse(view, self._evaluator)).position
        return {card: position.belief(WANTED, card) for card in each(view.cards | view.unseen)}

    def glance(self, view: View) -> GinGlance:
        return GinGlance(view)

    def stake(self, view: View) -> float:
        return payoffs_for(view.table.sheet, view.table.multiplier, view.seat).points_per_worth

    def result(self, hand: Hand, seat: Seat) -> float:
        payoffs = payoffs_for(hand.table.sheet, hand.table.multiplier, seat)
        return payoffs.of_win(hand.win).worth * payoffs.points_per_worth


COACH = GinCoach()
advise = COACH.advise
