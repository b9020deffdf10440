"""The coach's moves, grades and reason codes, in words."""

from gin.app.blocks import Text, Verdict
from gin.app.parts import Ending, parts_of
from gin.coach.findings import Advice, Decision
from gin.engine.moves import Action, Move
from gin.games.states import AnyView
from gin.text.messages import Message, Series, say


def move_message(move: Move, view: AnyView) -> Message:
    if move.card is None:
        return say("move", move.action, card=view.table.upcard)
    ending = parts_of(view.table.rules.game).turn.ending(view, move.card)
    is_gin = move.action is Action.KNOCK and ending == Ending("gin")
    return say("move", "gin" if is_gin else move.action, card=move.card)


def explanation(advice: Advice) -> Text:
    reasons = (Message("reason", reason.code, reason.values) for reason in advice.reasons)
    return Text(Series(tuple(reasons)), "reason")


def verdict_of(decision: Decision) -> Verdict:
    cost = [say("cost", n=round(decision.cost, 1))] * decision.costs_anything
    return Verdict(decision.grade, Series((say("grade", decision.grade), *cost), " · "))


def retry_message(decision: Decision, view: AnyView) -> Message:
    grade, best = say("grade", decision.grade), move_message(decision.best, view)
    if decision.played[:2] == decision.best[:2]:
        return say("retry.best")
    if not decision.costs_anything:
        return say("retry.equal", best=best)
    return say("retry.other", grade=grade, n=round(decision.cost, 1), best=best)
