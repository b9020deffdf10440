"""Gin's checks of the coach, on Chinchón's, and a count of how often it finds a cause."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from gin.ai.player import conclude
from gin.chinchon.coach.advice import advise
from gin.chinchon.coach.grading import grade
from gin.chinchon.coach.luck import luck
from gin.chinchon.engine.rules import SPAIN
from gin.lab import bench_coach
from gin.lab.bench_coach import Case, Subject
from gin.lab.chinchon.players import evaluator_for
from gin.lab.chinchon.playouts import advantages
from gin.lab.workers import Workers

_EXPLAINED = 1000


def _codes(compiled: bool, against_played: bool, case: Case) -> list[str]:
    view, decision = case
    advice = advise(view, decision.played if against_played else None, evaluator_for(compiled))
    return [reason.code for reason in conclude(advice).reasons]


def _reasons(workers: Workers, cases: list[Case], compiled: bool) -> Iterator[str]:
    errors = [case for case in cases if case[1].grade != "good"][:_EXPLAINED]
    found = ["unclear" not in c for c in workers.map(partial(_codes, compiled, True), errors)]
    yield f"Errors of 3 points or more that are given a cause: {sum(found)} of {len(found)}"
    discards = [case for case in cases if case[1].kind == "discards"][:_EXPLAINED]
    leads = Counter(codes[0] for codes in workers.map(partial(_codes, compiled, False), discards))
    shares = (f"{code} {count / len(discards):.0%}" for code, count in leads.most_common(5))
    yield f"What leads {len(discards):,} hints on a discard: {', '.join(shares)}"


def report(compiled: bool) -> Iterator[str]:
    subject = Subject(SPAIN, evaluator_for, grade, luck, advantages, ("club", "beginner"), _reasons)
    return bench_coach.report(compiled, subject)
