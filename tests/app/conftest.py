from random import Random

import pytest

from gin.app.session import Session
from tests.scenes import store_on


@pytest.fixture
def visit():
    """Opens a session on some storage, as loading the page does."""
    chance = Random(0)
    return lambda storage: Session(
        store_on(storage, chance.randbytes(4).hex()), chance.randbytes, lambda: 1_800_000_000
    )
