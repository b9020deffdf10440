"""The coach's moves and reason codes, as messages."""

from gin.coach.advice import Advice
from gin.coach.grading import Decision
from gin.engine.moves import Move
from gin.engine.table import Table
from gin.text.catalogue import Message, say


def move_message(move: Move, table: Table) -> Message:
    return say(f"move.{move.action}", card=table.upcard if move.card is None else move.card)


def reason_messages(advice: Advice) -> list[Message]:
    return [Message(f"reason.{reason.code}", reason.values) for reason in advice.reasons]


def verdict_message(decision: Decision, table: Table) -> Message:
    if not decision.costs_anything:
        return say("retry.best")
    grade, best = say(f"grade.{decision.grade}"), move_message(decision.best, table)
    return say("retry.other", grade=grade, n=decision.cost, best=best)
