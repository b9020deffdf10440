"""A file of trained weights: little-endian 16-bit integers, layer after layer, row after row."""

import struct
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from pkgutil import get_data
from typing import NamedTuple, TypeVar

from gin.core.network import Network, pack_layer
from gin.core.thinking import Thought

_Layer = TypeVar("_Layer")

_loaded: dict[tuple["Blueprint", Path], tuple[Network, ...]] = {}


def in_threes(layers: Sequence[_Layer]) -> tuple[tuple[_Layer, _Layer, _Layer], ...]:
    """The layers of each network."""
    return tuple(zip(layers[0::3], layers[1::3], layers[2::3], strict=True))


class WeightsError(ValueError):
    """A file that is not the weights of these networks."""


class Blueprint(NamedTuple):
    """One game's networks: a reader of the other players, a valuer of hands, and any more."""

    package: str
    shipped: Path
    sizes: tuple[tuple[int, int, int, int], ...]  # The units of each layer, from the inputs on.

    @property
    def shapes(self) -> list[tuple[int, int]]:
        """Rows and columns of each layer. The last row is the bias."""
        return [(a + 1, b) for sizes in self.sizes for a, b in pairwise(sizes)]

    def read(self, path: Path) -> tuple[int, ...]:
        size = sum(rows * width for rows, width in self.shapes)
        if path == self.shipped:  # In the page, it lies within an archive.
            return struct.unpack(f"<{size}h", get_data(self.package, path.name) or b"")
        if path.stat().st_size != 2 * size:
            raise WeightsError(
                f"{path} is not a weights file, which would be {2 * size} bytes long"
            )
        return struct.unpack(f"<{size}h", path.read_bytes())

    def load(self, path: Path | None = None) -> Thought[tuple[Network, ...]]:
        """The networks, packed a layer at a time and then kept."""
        key = self, path or self.shipped
        if key not in _loaded:
            weights, layers, start = self.read(key[1]), [], 0
            for rows, width in self.shapes:
                yield
                layers.append(pack_layer(weights[start : start + rows * width], width))
                start += rows * width
            _loaded[key] = in_threes(layers)
        return _loaded[key]
