"""A frozen dataclass that is quick to define, for the seventy that a visit begins by defining.

`dataclass(frozen=True)` compiles six methods for each class, which under Pyodide adds a tenth to
the start. This compiles one and shares the rest.
"""

from dataclasses import FrozenInstanceError, dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

_Instance = TypeVar("_Instance")


@cache
def _compared(kind: Any) -> "attrgetter[Any]":
    return attrgetter("__class__", *(each.name for each in fields(kind) if each.compare))


def _equal(one: Any, other: object) -> bool:
    key = _compared(one.__class__)
    return type(one) is type(other) and bool(key(one) == key(other))


def _set_once(instance: object, name: str, value: object) -> None:
    if name in instance.__dict__:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")
    instance.__dict__[name] = value


_SHARED = {
    "__setattr__": _set_once,
    "__eq__": _equal,
    "__hash__": lambda instance: hash(_compared(instance.__class__)(instance)),
    "__repr__": lambda instance: f"{type(instance).__name__}({vars(instance)})",
}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[_Instance]) -> type[_Instance]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` would write one.
    for name, method in _SHARED.items():
        setattr(cls, name, method)
    return dataclass(eq=False, repr=False)(cls)
