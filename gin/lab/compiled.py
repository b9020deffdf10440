"""Expert's own functions, compiled by Numba as they stand.

Only the containers change: lists become arrays, and the packed layers become matrices of the
same integers. So the compiled player makes exactly the moves of the plain one.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit, typeof
from numpy.typing import NDArray

from gin.core import cards, network
from gin.core.weights import Blueprint, in_threes
from gin.lab import numba_replacements

Function = TypeVar("Function", bound=Callable[..., Any])

Evaluator = TypeVar("Evaluator")

_REPLACEMENTS: dict[object, Callable[..., Any]] = {
    cards.count: numba_replacements.count,
    cards.lowest: numba_replacements.lowest,
    network.zeros: numba_replacements.zeros,
    network.begin: numba_replacements.begin,
    network.feed: numba_replacements.feed,
    network.finish: numba_replacements.finish,
}
_CONVERSIONS: dict[str, Any] = {"array": np.array, "floats": lambda v: np.asarray(v).tolist()}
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


def split_layers(weights: NDArray[Any], blueprint: Blueprint) -> list[NDArray[Any]]:
    """Views of one flat array, in the order of the weights file."""
    shapes = blueprint.shapes
    ends = np.cumsum([rows * width for rows, width in shapes])
    return [p.reshape(shape) for p, shape in zip(np.split(weights, ends[:-1]), shapes, strict=True)]


def as_networks(weights: NDArray[np.int16], blueprint: Blueprint) -> tuple[Any, ...]:
    padded = np.concatenate([weights, np.zeros(numba_replacements.LANES, np.int16)])
    return in_threes(split_layers(padded[: len(weights)], blueprint))


def read_networks(path: Path, blueprint: Blueprint) -> tuple[Any, ...]:
    return as_networks(np.array(blueprint.read(path), np.int16), blueprint)


@cache
def direct(function: Function) -> Function:
    """`compiled`, for callers whose arguments always have the types of their first call.

    Numba takes longer to work out the type of a named tuple than to run most of these functions.
    """
    dispatcher: Any = compiled(function)
    entries: list[Callable[..., Any]] = []

    def call(*arguments: Any) -> Any:
        if not entries:
            entries.append(dispatcher.compile(tuple(map(typeof, arguments))))
        return entries[0](*arguments)

    return cast(Function, call)


def compiled_evaluator(plain: Evaluator) -> Evaluator:
    """A game's `Evaluator`, with each of its functions compiled, and arrays for its lists."""
    evaluator: Any = plain
    fields = evaluator._asdict()
    changed = {name: direct(f) for name, f in fields.items() if isinstance(f, FunctionType)}
    changed |= {name: f for name, f in _CONVERSIONS.items() if name in fields}
    return cast(Evaluator, evaluator._replace(**changed))
