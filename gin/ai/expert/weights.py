"""The trained weights: little-endian 16-bit integers, layer after layer, row after row."""

import struct
from functools import cache
from itertools import pairwise
from pathlib import Path
from pkgutil import get_data

from gin.ai.expert.network import Network, pack_layer
from gin.ai.expert.outcomes import OUTCOME_COUNT
from gin.ai.expert.reading import CARD_INPUTS, OPPONENT_INPUTS, READINGS
from gin.ai.expert.slots import HAND_INPUTS
from gin.ai.expert.valuing import SETTING_INPUTS

WEIGHTS_FILE = Path(__file__).with_name("weights.bin")

READER_SIZES = (OPPONENT_INPUTS + CARD_INPUTS, 64, 32, READINGS)
VALUER_SIZES = (SETTING_INPUTS + HAND_INPUTS, 192, 64, OUTCOME_COUNT)
# Rows and columns of each layer. The last row is the bias.
SHAPES = [(a + 1, b) for sizes in (READER_SIZES, VALUER_SIZES) for a, b in pairwise(sizes)]


class WeightsError(ValueError):
    """A file that is not the weights of these networks."""


def read_weights(path: Path) -> tuple[int, ...]:
    size = sum(rows * width for rows, width in SHAPES)
    if path == WEIGHTS_FILE:  # In the page, it lies within an archive.
        return struct.unpack(f"<{size}h", get_data(__package__, path.name) or b"")
    if path.stat().st_size != 2 * size:
        raise WeightsError(f"{path} is not a weights file, which would be {2 * size} bytes long")
    return struct.unpack(f"<{size}h", path.read_bytes())


@cache
def load_networks(path: Path = WEIGHTS_FILE) -> tuple[Network, Network]:
    """The network that reads the opponent, and the one that values a hand."""
    weights, layers, start = read_weights(path), [], 0
    for rows, width in SHAPES:
        layers.append(pack_layer(weights[start : start + rows * width], width))
        start += rows * width
    return (layers[0], layers[1], layers[2]), (layers[3], layers[4], layers[5])
