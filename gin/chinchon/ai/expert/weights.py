"""The sizes of Expert's two networks, and where their weights are kept."""

from pathlib import Path

from gin.chinchon.ai.expert.inputs import HAND_INPUTS
from gin.chinchon.ai.expert.outcomes import OUTCOME_COUNT
from gin.chinchon.ai.expert.reader_inputs import CARD_INPUTS, SHARED_INPUTS
from gin.chinchon.ai.expert.reading import READINGS
from gin.chinchon.ai.expert.valuing import SETTING_INPUTS
from gin.core.weights import Blueprint

WEIGHTS_FILE = Path(__file__).with_name("weights.bin")
_READER = (SHARED_INPUTS + CARD_INPUTS, 64, 32, READINGS)
_VALUER = (SETTING_INPUTS + HAND_INPUTS, 160, 64, OUTCOME_COUNT)
BLUEPRINT = Blueprint(__package__, WEIGHTS_FILE, (_READER, _VALUER))
