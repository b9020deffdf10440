from itertools import count

import pytest

from tests.app.driver import Visit


@pytest.fixture
def visit():
    """Opens the app on some storage, as loading the page does."""
    seeds = count()
    return lambda storage=None, **options: Visit(storage, next(seeds), **options)
