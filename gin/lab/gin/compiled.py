"""Gin's Expert, with its inner functions compiled by Numba."""

from typing import Any, cast

import numpy as np

from gin.ai.expert.evaluator import Evaluator, evaluator_of
from gin.lab.compiled import direct


def compiled_evaluator(networks: tuple[Any, ...]) -> Evaluator:
    plain = evaluator_of(networks)
    return plain._replace(
        read_opponent=direct(plain.read_opponent),
        after_a_draw=direct(plain.after_a_draw),
        count_deadwood=direct(plain.count_deadwood),
        make_outlook=direct(plain.make_outlook),
        foresee=direct(plain.foresee),
        foresee_discards=direct(plain.foresee_discards),
        sensible_discards=direct(plain.sensible_discards),
        array=cast(Any, np.array),
        floats=lambda values: np.asarray(values).tolist(),
    )
