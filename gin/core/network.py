"""Small ReLU networks in integer arithmetic, so that every machine gets the very same answer.

A layer's row of weights is packed into one big integer, 32 bits to a lane. One multiplication
then scales the whole row, which in Pyodide is about ten times faster than a list of floats.
"""

import struct
from collections.abc import Sequence
from itertools import accumulate, compress, repeat
from operator import mul
from typing import NamedTuple, TypeAlias

SIGNAL_BITS = 10  # Inputs, activations and outputs are whole multiples of 2**-10.
WEIGHT_BITS = 11
ONE = 1 << SIGNAL_BITS

# exp(-n / ONE), by multiplication alone: the last digit of math.exp depends on the platform.
DECAY = list(accumulate(repeat(0.9990239141819757, 12 * ONE), mul, initial=1.0))
LAST_DECAY = len(DECAY) - 1

Sums: TypeAlias = int  # A layer's sums before the ReLU, packed as its rows are.


class Layer(NamedTuple):
    rows: list[int]
    bias: Sums  # Raised by `signs`, so that no lane is negative and none borrows from the next.
    width: int
    signs: int  # The top bit of each lane.
    kept: int  # The bits of each lane that remain once the weights' scale is shifted out.


Network: TypeAlias = tuple[Layer, Layer, Layer]


class Places:
    """Gives each named input its place, or its first of several, in the order asked."""

    def __init__(self) -> None:
        self.used = 0

    def __call__(self, size: int = 1) -> int:
        self.used += size
        return self.used - size


def pack_layer(weights: Sequence[int], width: int) -> Layer:
    """From one row of weights for each input, and then a row of biases."""
    lanes = int.from_bytes(b"\1\0\0\0" * width, "little")
    signs, layout = lanes << 31, struct.Struct(f"<{width}i")
    *rows, bias = (
        (int.from_bytes(layout.pack(*weights[start : start + width]), "little") ^ signs) - signs
        for start in range(0, len(weights), width)
    )
    return Layer(rows, bias * ONE + signs, width, signs, lanes * ((1 << 31 - WEIGHT_BITS) - 1))


def zeros(size: int) -> list[float]:
    return [0.0] * size


def begin(network: Network) -> Sums:
    return network[0].bias


def feed(network: Network, sums: Sums, inputs: list[float], first: int) -> Sums:
    """Adds inputs, numbered from `first`. Those that many positions share are fed only once."""
    rows = compress(network[0].rows[first:], inputs)
    return sum(map(mul, [int(value * ONE) for value in filter(None, inputs)], rows), sums)


def _through(layer: Layer, sums: Sums, following: Layer) -> Sums:
    positive = sums & layer.signs
    active = (sums & positive - (positive >> 31)) >> WEIGHT_BITS & layer.kept
    signals = struct.unpack(f"<{layer.width}i", active.to_bytes(4 * layer.width, "little"))
    return sum(map(mul, filter(None, signals), compress(following.rows, signals)), following.bias)


def finish(network: Network, sums: Sums) -> list[int]:
    """The outputs, as logits times ONE."""
    first, second, last = network
    packed = _through(second, _through(first, sums, second), last) ^ last.signs
    outputs = struct.unpack(f"<{last.width}i", packed.to_bytes(4 * last.width, "little"))
    return [output >> WEIGHT_BITS for output in outputs]


def sigmoid(logit: int) -> float:
    odds = DECAY[min(abs(logit), LAST_DECAY)]
    return (1.0 if logit >= 0 else odds) / (1.0 + odds)


def softmax(logits: list[int]) -> list[float]:
    chances, top, total = zeros(len(logits)), max(logits), 0.0
    for index in range(len(logits)):
        chances[index] = DECAY[min(top - logits[index], LAST_DECAY)]
        total += chances[index]
    for index in range(len(logits)):
        chances[index] /= total
    return chances
