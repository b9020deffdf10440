"""What compiled code uses in place of Python's big integers: bit counts and matrix products."""

from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils as untyped_helpers
from numba.extending import intrinsic
from numpy.typing import NDArray

from gin.core.network import ONE, WEIGHT_BITS

Matrix: TypeAlias = NDArray[np.int16]
Integers: TypeAlias = NDArray[np.int32]

# Columns summed at once. A narrower layer is read past its edge, so weights need this much slack.
LANES = 32

cgutils: Any = untyped_helpers


def _define_popcount(typing_context: Any, bits: Any) -> Any:
    return bits(bits), lambda context, builder, signature, args: builder.ctpop(args[0])


def _define_add_columns(
    typing_context: Any, sums: Any, layer: Any, active: Any, used: Any, at: Any
) -> Any:
    """Adds the active rows' columns from `at` on. Numba alone would not keep them in registers."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        totals, weights, pairs = (
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args[:3], args[:3], strict=True)
        )
        wide, narrow = (ir.VectorType(ir.IntType(bits), LANES) for bits in (32, 16))
        target = builder.bitcast(builder.gep(totals, [args[4]]), wide.as_pointer())
        total = cgutils.alloca_once_value(builder, builder.load(target, align=4))
        with cgutils.for_range(builder, args[3]) as loop:
            pair = builder.gep(pairs, [builder.add(loop.index, loop.index)])
            row = builder.gep(builder.gep(weights, [args[4]]), [builder.load(pair)])
            signal = builder.load(builder.gep(pair, [ir.IntType(32)(1)]))
            spread = builder.insert_element(wide(None), signal, ir.IntType(32)(0))
            spread = builder.shuffle_vector(spread, spread, wide(None))
            lanes = builder.load(builder.bitcast(row, narrow.as_pointer()), align=2)
            product = builder.mul(builder.sext(lanes, wide), spread)
            builder.store(builder.add(builder.load(total), product), total)
        builder.store(builder.load(total), target, align=4)

    return types.void(sums, layer, active, types.intp, types.intp), emit


_popcount: Any = intrinsic(_define_popcount)
_add_columns: Any = intrinsic(_define_add_columns)


def count(bits: int) -> int:
    return int(_popcount(bits))


def lowest(bits: int) -> int:
    return int(_popcount((bits & -bits) - 1))


def zeros(size: int) -> NDArray[np.float64]:
    return np.zeros(size)


def _biases(layer: Matrix) -> Integers:
    sums = np.zeros(layer.shape[1] + LANES, np.int32)
    for column in range(layer.shape[1]):
        sums[column] = layer[layer.shape[0] - 1, column] * np.int32(ONE)
    return sums


def begin(layers: tuple[Matrix, ...]) -> Integers:
    return _biases(layers[0])


def feed(
    layers: tuple[Matrix, ...], sums: Integers, inputs: NDArray[np.float64], first: int
) -> Integers:
    width, active, used = layers[0].shape[1], np.empty((len(inputs), 2), np.int32), np.uintp(0)
    for index in range(len(inputs)):  # Without a branch, which would be mispredicted.
        active[used, 0], active[used, 1] = (first + index) * width, np.int32(inputs[index] * ONE)
        used += np.uintp(inputs[index] != 0)
    sums = sums.copy()
    for column in range(0, width, LANES):
        _add_columns(sums, layers[0], active, used, column)
    return sums


def _next_layer(sums: Integers, layer: Matrix) -> Integers:
    (rows, width), following = layer.shape, _biases(layer)
    active, used = np.empty((rows, 2), np.int32), np.uintp(0)
    for index in range(rows - 1):
        active[used, 0], active[used, 1] = index * width, sums[index] >> WEIGHT_BITS
        used += np.uintp(sums[index] > 0)
    for column in range(0, width, LANES):
        _add_columns(following, layer, active, used, column)
    return following


def finish(layers: tuple[Matrix, ...], sums: Integers) -> Integers:
    return _next_layer(_next_layer(sums, layers[1]), layers[2])[: layers[2].shape[1]] >> WEIGHT_BITS
