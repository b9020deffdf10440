"""The best move, what each other one costs, and why."""

from gin.ai.player import Thought
from gin.chinchon.ai.expert.player import Evaluator, Option, analyse
from gin.chinchon.ai.expert.reading import HELD
from gin.chinchon.coach.costs import cost_of, every_move
from gin.chinchon.coach.reasons import reasons
from gin.chinchon.engine.view import View
from gin.coach.findings import Advice, Priced
from gin.engine.cards import each
from gin.engine.moves import Move


def _runner_up(best: Option, others: list[Option]) -> Option:
    """Where there is a choice between closing and playing on, that is the one to explain."""
    return next((other for other in others if other.move.action is not best.move.action), others[0])


def advise(
    view: View, played: Move | None = None, evaluator: Evaluator | None = None
) -> Thought[Advice]:
    """The reasons set the best move against the one played, or else against the runner-up."""
    analysis = yield from analyse(view, evaluator)
    moves = yield from every_move(analysis)
    best, *others = moves.values()
    others.sort(key=lambda other: cost_of(other, best))
    rival = moves[played._replace(melds=None)] if played else best
    return Advice(
        [Priced(option.move, cost_of(option, best)) for option in (best, *others)],
        (yield from reasons(analysis, best, _runner_up(best, others) if rival is best else rival)),
        {card: analysis.belief(HELD, card) for card in each(view.unseen)},
    )
