import tomllib
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

RELEASED = tomllib.loads(Path(__file__).with_name("released_names.toml").read_text())


@pytest.mark.parametrize("module", RELEASED)
def test_every_released_name_still_imports(module):
    imported = import_module(module)
    missing = []
    for name in RELEASED[module].split():
        try:
            attrgetter(name)(imported)
        except AttributeError:
            missing.append(name)
    assert missing == []
