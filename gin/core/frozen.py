"""A frozen dataclass that is quick to define, for the seventy that a visit begins by defining.

`dataclass(frozen=True)` compiles six methods for each class, which under Pyodide adds a tenth to
the start. This compiles one and shares the rest.
"""

from dataclasses import FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    _key: ClassVar[Any]

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` would write one.
        made: Any = dataclass(eq=False, repr=False)(cls)
        cls._key = attrgetter("__class__", *(each.name for each in fields(made) if each.compare))

    def __setattr__(self, name: str, value: object) -> None:
        if name in self.__dict__:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        self.__dict__[name] = value

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and bool(self._key(self) == self._key(other))

    def __hash__(self) -> int:
        return hash(self._key(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"
