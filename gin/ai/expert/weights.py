"""The sizes of Expert's two networks, and their trained weights."""

from functools import cache
from pathlib import Path

from gin.ai.expert.network import Network
from gin.ai.expert.outcomes import OUTCOME_COUNT
from gin.ai.expert.reading import CARD_INPUTS, OPPONENT_INPUTS, READINGS
from gin.ai.expert.slots import HAND_INPUTS
from gin.ai.expert.valuing import SETTING_INPUTS
from gin.ai.player import conclude
from gin.ai.weights import Blueprint
from gin.ai.weights import WeightsError as WeightsError

WEIGHTS_FILE = Path(__file__).with_name("weights.bin")

READER_SIZES = (OPPONENT_INPUTS + CARD_INPUTS, 64, 32, READINGS)
VALUER_SIZES = (SETTING_INPUTS + HAND_INPUTS, 192, 64, OUTCOME_COUNT)
BLUEPRINT = Blueprint(__package__, WEIGHTS_FILE, READER_SIZES, VALUER_SIZES)
SHAPES = BLUEPRINT.shapes
read_weights = BLUEPRINT.read


@cache
def load_networks(path: Path = WEIGHTS_FILE) -> tuple[Network, Network]:
    """The network that reads the opponent, and the one that values a hand."""
    return conclude(BLUEPRINT.load(path))
