"""The markers in pyproject.toml, against the wheels that the pinned releases have."""

import tomllib

import pytest
from packaging.requirements import Requirement

from gin.cli.site.build import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.mark.parametrize(
    ("system", "machine", "python", "expected"),
    [
        ("linux", "x86_64", "3.11", "numba numpy open-spiel"),
        ("darwin", "arm64", "3.14", "numba numpy open-spiel"),
        ("win32", "AMD64", "3.11", "numba numpy open-spiel"),
        ("linux", "aarch64", "3.15", "numba numpy"),
        ("darwin", "x86_64", "3.13", "numpy"),
        ("win32", "ARM64", "3.11", "numpy"),
        ("win32", "ARM64", "3.13", "numba numpy"),
        ("win32", "ARM64", "3.15", "numpy"),
    ],
)
def test_a_package_is_asked_for_only_where_it_has_a_wheel(system, machine, python, expected):
    where = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    pins = [Requirement(pin) for pins in PROJECT["optional-dependencies"].values() for pin in pins]
    asked = [pin.name for pin in pins if pin.marker and pin.marker.evaluate(where)]
    assert sorted(asked) == expected.split()
