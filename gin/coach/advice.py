"""The best move, what each other one costs, and why."""

from gin.ai.expert.evaluator import Evaluator
from gin.ai.expert.player import Analysis, Option, analyse
from gin.ai.player import Thought
from gin.coach.findings import Advice as Advice
from gin.coach.findings import Priced as Priced
from gin.coach.reasons import reasons
from gin.engine.view import View


def priced(analysis: Analysis, options: list[Option]) -> list[Priced]:
    """Costs are in points at this score: the chance of winning that is lost, restated in points.

    So they are plain expected points in a level game, and a move that is right for the score
    costs nothing even if another would score more.
    """
    rate = analysis.position.payoffs.points_per_worth
    return [Priced(option.move, (options[0].worth - option.worth) * rate) for option in options]


def advise(view: View, kernel: Evaluator | None = None) -> Thought[Advice]:
    analysis = yield from analyse(view, kernel)
    options = yield from analysis.options()
    holdings = analysis.position.holdings()
    return Advice(priced(analysis, options), reasons(view, analysis, options), holdings)
