"""Expert's own functions, compiled by Numba as they stand.

Only the containers change: lists become arrays, and the packed layers become matrices of the
same integers. So the compiled player makes exactly the moves of the plain one.
"""

from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from gin.ai.expert import network
from gin.ai.expert.player import Kernel
from gin.ai.expert.weights import SHAPES, read_weights
from gin.engine import cards
from gin.lab import numba_replacements

Function = TypeVar("Function", bound=Callable[..., Any])

_REPLACEMENTS: dict[object, Callable[..., Any]] = {
    cards.count: numba_replacements.count,
    cards.lowest: numba_replacements.lowest,
    network.zeros: numba_replacements.zeros,
    network.begin: numba_replacements.begin,
    network.feed: numba_replacements.feed,
    network.finish: numba_replacements.finish,
}
_compiled: dict[object, Any] = {}


def compiled(function: Function) -> Function:
    """The function and all that it calls, compiled. The originals are left as they are."""
    source = _REPLACEMENTS.get(function, function)
    if source not in _compiled:
        scope = dict(source.__globals__)
        clone = FunctionType(source.__code__, scope, source.__name__)
        _compiled[source] = njit(clone, error_model="numpy")
        for name in scope.keys() & source.__code__.co_names:
            if isinstance(scope[name], FunctionType):
                scope[name] = compiled(scope[name])
            elif isinstance(scope[name], list):
                scope[name] = np.array(scope[name])
    return cast(Function, _compiled[source])


def split_layers(weights: NDArray[Any]) -> list[NDArray[Any]]:
    """Views of one flat array, in the order of the weights file."""
    ends = np.cumsum([rows * width for rows, width in SHAPES])
    return [p.reshape(shape) for p, shape in zip(np.split(weights, ends[:-1]), SHAPES, strict=True)]


def as_networks(weights: NDArray[np.int16]) -> tuple[Any, Any]:
    padded = np.concatenate([weights, np.zeros(numba_replacements.LANES, np.int16)])
    layers = split_layers(padded[: len(weights)])
    return tuple(layers[:3]), tuple(layers[3:])


def compiled_kernel(weights: Path) -> Kernel:
    plain = Kernel(*as_networks(np.array(read_weights(weights), np.int16)))
    return plain._replace(
        read_opponent=compiled(plain.read_opponent),
        make_setting=compiled(plain.make_setting),
        foresee=compiled(plain.foresee),
        plausible_discards=compiled(plain.plausible_discards),
        best_ending=compiled(plain.best_ending),
        array=cast(Any, np.array),
        floats=np.ndarray.tolist,
    )
