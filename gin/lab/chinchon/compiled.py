"""Chinchón's players, with their inner functions compiled by Numba."""

from dataclasses import replace
from typing import Any, cast

import numpy as np

from gin.chinchon.ai.expert.player import Evaluator
from gin.chinchon.ai.heuristic import Heuristic
from gin.lab.compiled import compiled


def compiled_evaluator(networks: tuple[Any, ...]) -> Evaluator:
    plain = Evaluator(*networks)
    return plain._replace(
        read_rival=compiled(plain.read_rival),
        settle=compiled(plain.settle),
        setting_sums=compiled(plain.setting_sums),
        foresee=compiled(plain.foresee),
        throws=compiled(plain.throws),
        best_forecast=compiled(plain.best_forecast),
        zeros=cast(Any, np.zeros),
        array=cast(Any, np.array),
        expected=compiled(plain.expected),
    )


def compiled_style(style: Heuristic) -> Heuristic:
    return replace(style, prospects=compiled(style.prospects), sensible=compiled(style.sensible))
