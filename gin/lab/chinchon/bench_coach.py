"""Gin's checks of the coach, on Chinchón's."""

from collections.abc import Iterator

from gin.chinchon.coach.advice import advise
from gin.chinchon.coach.grading import grade
from gin.chinchon.coach.luck import luck
from gin.chinchon.engine.rules import SPAIN
from gin.lab import bench_coach
from gin.lab.bench_coach import Subject
from gin.lab.chinchon.players import evaluator_for
from gin.lab.chinchon.playouts import advantages


def report(compiled: bool) -> Iterator[str]:
    subject = Subject(SPAIN, evaluator_for, grade, luck, advantages, ("club", "beginner"), advise)
    return bench_coach.report(compiled, subject)
