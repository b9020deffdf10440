"""The sizes of Expert's three networks, and their trained weights."""

from pathlib import Path

from gin.ai.expert import inputs
from gin.ai.expert.counting import COUNTS
from gin.ai.expert.outcomes import OUTCOME_COUNT
from gin.ai.expert.reading import READINGS
from gin.core.network import Network
from gin.core.thinking import conclude
from gin.core.weights import Blueprint

WEIGHTS_FILE = Path(__file__).with_name("weights.bin")

_READER = (inputs.OPPONENT_INPUTS + inputs.CARD_INPUTS, 64, 32, READINGS)
_VALUER = (inputs.SHARED_INPUTS + inputs.HAND_INPUTS, 192, 64, OUTCOME_COUNT)
_COUNTER = (inputs.SITUATION_INPUTS + inputs.OPENING_INPUTS, 64, 32, len(COUNTS))
BLUEPRINT = Blueprint(__package__, WEIGHTS_FILE, (_READER, _VALUER, _COUNTER))


def load_networks(path: Path = WEIGHTS_FILE) -> tuple[Network, ...]:
    return conclude(BLUEPRINT.load(path))
