"""A file of trained weights: little-endian 16-bit integers, layer after layer, row after row."""

import struct
from itertools import pairwise
from pathlib import Path
from pkgutil import get_data
from typing import NamedTuple

from gin.ai.expert.network import Network, pack_layer
from gin.ai.player import Thought

_loaded: dict[tuple["Blueprint", Path], tuple[Network, Network]] = {}


class WeightsError(ValueError):
    """A file that is not the weights of these networks."""


class Blueprint(NamedTuple):
    """One game's two networks: one reads the other players, and one values a hand."""

    package: str
    shipped: Path
    reader: tuple[int, int, int, int]  # The units of each layer, from the inputs on.
    valuer: tuple[int, int, int, int]

    @property
    def shapes(self) -> list[tuple[int, int]]:
        """Rows and columns of each layer. The last row is the bias."""
        return [(a + 1, b) for sizes in (self.reader, self.valuer) for a, b in pairwise(sizes)]

    def read(self, path: Path) -> tuple[int, ...]:
        size = sum(rows * width for rows, width in self.shapes)
        if path == self.shipped:  # In the page, it lies within an archive.
            return struct.unpack(f"<{size}h", get_data(self.package, path.name) or b"")
        if path.stat().st_size != 2 * size:
            raise WeightsError(
                f"{path} is not a weights file, which would be {2 * size} bytes long"
            )
        return struct.unpack(f"<{size}h", path.read_bytes())

    def load(self, path: Path | None = None) -> Thought[tuple[Network, Network]]:
        """The reader and the valuer, packed a layer at a time and then kept."""
        key = self, path or self.shipped
        if key not in _loaded:
            weights, layers, start = self.read(key[1]), [], 0
            for rows, width in self.shapes:
                yield
                layers.append(pack_layer(weights[start : start + rows * width], width))
                start += rows * width
            _loaded[key] = (layers[0], layers[1], layers[2]), (layers[3], layers[4], layers[5])
        return _loaded[key]
