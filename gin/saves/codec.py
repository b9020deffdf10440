"""Stored documents to and from JSON, checked against their type annotations."""

import json
import re
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from itertools import accumulate
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin

from gin.saves.documents import FORMAT_VERSION, LONGEST_NAME, Name, RawText, Signed
from gin.saves.faults import SaveError

Document = TypeVar("Document")

LONGEST_LIST = 20_000  # Fifty reshuffles of the largest stock take about 5,000 moves.

_LARGEST_NUMBER = 10**11  # Far above any total, and still a date that a browser can show.
_LONGEST_STRING = 200
_DEEPEST = 20  # Real documents nest six deep.
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)
_CURRENT = f'{{"version":{FORMAT_VERSION},'


@cache
def _fields(kind: Any) -> dict[str, Field[Any]]:
    return {field.name: field for field in fields(kind)}


def _as_object(document: Any) -> dict[str, Any]:
    kind: Any = type(document)
    return {name: getattr(document, name) for name in _fields(kind)}


def encode(document: object) -> str:
    versioned = {"version": FORMAT_VERSION, **_as_object(document)}
    return json.dumps(versioned, default=_as_object, separators=(",", ":"))


def is_current(text: str) -> bool:
    """Whether `encode` could have written it."""
    return text.startswith(_CURRENT)


def decode(kind: type[Document], text: str) -> Document:
    """Reads a document of this or any earlier format version."""
    return read(kind, *parse(kind, text))


def parse(kind: type, text: str) -> tuple[dict[str, Any], int]:
    """Its fields as plain JSON in the current format, and the version that it was written in."""
    # Checked first, since a stack overflow in Pyodide cannot be caught.
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > _DEEPEST for depth in accumulate(steps)):
        raise SaveError("deep", n=_DEEPEST)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise SaveError("not-json", line=error.lineno, column=error.colno) from None
    except ValueError:  # A number thousands of digits long.
        raise SaveError("no-version") from None
    version = data.pop("version", None) if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise SaveError("no-version")
    if version > FORMAT_VERSION:
        raise SaveError("newer")
    if version < FORMAT_VERSION:
        from gin.saves.migrations import migrate

        data = migrate(kind.__name__, data, version)
    return data, version


def read(kind: type[Document], data: object, version: int) -> Document:
    try:
        return cast(Document, _read(kind, data, ""))
    except SaveError as error:
        if error.cause == "unknown" and version < FORMAT_VERSION:  # No later release writes these.
            raise SaveError("value", **error.facts) from None
        raise


def _below(path: str, name: str) -> str:
    return f"{path}.{name[:40]}".removeprefix(".")


def _read(kind: Any, value: Any, path: str) -> Any:
    if kind is int:
        valid = type(value) is int and 0 <= value <= _LARGEST_NUMBER
    elif kind is Signed:
        valid = type(value) is int and abs(value) <= _LARGEST_NUMBER
    elif kind is str:
        valid = type(value) is str and len(value) <= _LONGEST_STRING and value.isascii()
    elif kind is Name:
        valid = type(value) is str and len(value) <= LONGEST_NAME
    elif kind is RawText:
        valid = type(value) is str
    elif kind is bool or kind is NoneType:
        valid = type(value) is kind
    elif is_dataclass(kind):
        return _read_object(kind, value, path)
    elif hasattr(kind, "_fields"):
        return _read_row(kind, value, path)
    else:
        return _read_generic(get_origin(kind), get_args(kind), value, path)
    if not valid:
        raise SaveError("value", path=path)
    return value


def _read_generic(origin: Any, args: tuple[Any, ...], value: Any, path: str) -> Any:
    if origin is Literal and any(type(value) is type(arg) and value == arg for arg in args):
        return value
    if origin is Literal and type(value) is str:  # A later release may have more of them.
        raise SaveError("unknown", path=path)
    if type(value) in (list, dict) and len(value) > LONGEST_LIST:
        raise SaveError("long", path=path, n=LONGEST_LIST)
    if origin is tuple and type(value) is list:
        return tuple(_read(args[0], item, f"{path}[{n}]") for n, item in enumerate(value))
    if origin is dict and type(value) is dict:
        return {
            _read(args[0], key, _below(path, key)): _read(args[1], item, _below(path, key))
            for key, item in value.items()
        }
    if origin is Union or origin is UnionType:
        if value is None and NoneType in args:
            return None
        *others, last = (arg for arg in args if arg is not NoneType)
        for arg in others:
            try:
                return _read(arg, value, path)
            except SaveError:
                continue
        return _read(last, value, path)
    raise SaveError("value", path=path)


def _read_row(kind: Any, value: Any, path: str) -> Any:
    """As an object may, it may lack the fields that have defaults."""
    most = len(kind._fields)
    if type(value) is not list or not most - len(kind._field_defaults) <= len(value) <= most:
        raise SaveError("value", path=path)
    cells = enumerate(zip(kind.__annotations__.values(), value, strict=False))
    return kind(*(_read(cell, item, f"{path}[{n}]") for n, (cell, item) in cells))


def _read_object(kind: Any, value: Any, path: str) -> Any:
    known = _fields(kind)
    if type(value) is not dict:
        raise SaveError("value", path=path)
    for name in sorted(known.keys() - value.keys()):
        field = known[name]
        if field.metadata.get("needed") or field.default is field.default_factory is MISSING:
            raise SaveError("missing", path=_below(path, name))
    if unknown := value.keys() - known.keys():
        raise SaveError("unknown", path=_below(path, min(unknown)))
    return kind(
        **{name: _read(known[name].type, v, _below(path, name)) for name, v in value.items()}
    )
