from dataclasses import FrozenInstanceError, field, replace

import pytest

from gin.core.frozen import Frozen


class Point(Frozen):
    x: int
    note: str = field(default="", compare=False)


class Other(Frozen):
    x: int


def test_it_compares_hashes_and_refuses_as_a_frozen_dataclass_does():
    assert {Point(1, "a"), Point(1, "b"), replace(Point(2), x=1)} == {Point(1)}
    assert Point(1) not in (Point(2), Other(1), (1,), None)
    with pytest.raises(FrozenInstanceError):
        Point(1).x = 2
