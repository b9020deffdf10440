from random import Random

import pytest

from gin.app.session import Session
from gin.saves.store import Store


@pytest.fixture
def visit():
    """Opens a session on some storage, as loading the page does."""
    chance = Random(0)
    return lambda storage: Session(Store(storage), chance.randbytes, lambda: 1_800_000_000)
