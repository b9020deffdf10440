"""The coach's moves, grades and reason codes, in words."""

from gin.app.blocks import Text, Verdict
from gin.coach.advice import Advice
from gin.coach.grading import Decision
from gin.engine.moves import Move
from gin.engine.table import Table
from gin.text.messages import Message, Series, say


def move_message(move: Move, table: Table) -> Message:
    return say("move", move.action, card=table.upcard if move.card is None else move.card)


def explanation(advice: Advice) -> Text:
    reasons = (Message("reason", reason.code, reason.values) for reason in advice.reasons)
    return Text(Series(tuple(reasons)), "reason")


def verdict_of(decision: Decision) -> Verdict:
    cost = [say("cost", n=round(decision.cost, 1))] * decision.costs_anything
    return Verdict(decision.grade, Series((say("grade", decision.grade), *cost), " · "))


def retry_message(decision: Decision, table: Table) -> Message:
    if not decision.costs_anything:
        return say("retry.best")
    grade, best = say("grade", decision.grade), move_message(decision.best, table)
    return say("retry.other", grade=grade, n=round(decision.cost, 1), best=best)
