"""Stored documents to and from JSON, checked against their type annotations."""

import json
import re
from dataclasses import fields, is_dataclass
from itertools import accumulate
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin

from gin.engine.rules import RulesError
from gin.saves.documents import FORMAT_VERSION, RawText

Document = TypeVar("Document")

_LARGEST_NUMBER = 10**11  # Far above any total, and still a date that a browser can show.
_LONGEST_STRING = 200
_LONGEST_LIST = 5000  # The longest hand that the rules allow has about 2,900 moves.
_DEEPEST = 20  # Real documents nest six deep.
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


class SaveError(ValueError):
    """Stored text that is not a valid document. The message says where."""


class NewerSaveError(SaveError):
    """A document from a later release, which this one must leave alone."""


def _field_types(kind: Any) -> dict[str, Any]:
    return {field.name: field.type for field in fields(kind)}


def _as_object(document: Any) -> dict[str, Any]:
    return {name: getattr(document, name) for name in _field_types(type(document))}


def encode(document: object) -> str:
    versioned = {"version": FORMAT_VERSION, **_as_object(document)}
    return json.dumps(versioned, default=_as_object, separators=(",", ":"))


def decode(kind: type[Document], text: str) -> Document:
    # Checked first, since a stack overflow in Pyodide cannot be caught.
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > _DEEPEST for depth in accumulate(steps)):
        raise SaveError(f"nested more than {_DEEPEST} deep")
    try:
        data = json.loads(text)
    except ValueError as error:
        raise SaveError(f"not JSON: {error}") from None
    version = data.pop("version", None) if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise SaveError("no format version")
    if version > FORMAT_VERSION:
        raise NewerSaveError(f"format version {version}")
    return cast(Document, _read(kind, data, kind.__name__))


def _read(kind: Any, value: Any, path: str) -> Any:
    if kind is int:
        valid = type(value) is int and 0 <= value <= _LARGEST_NUMBER
    elif kind is str:
        valid = type(value) is str and len(value) <= _LONGEST_STRING and value.isascii()
    elif kind is RawText:
        valid = type(value) is str
    elif kind is bool or kind is NoneType:
        valid = type(value) is kind
    elif is_dataclass(kind):
        return _read_object(kind, value, path)
    else:
        return _read_generic(get_origin(kind), get_args(kind), value, path)
    if not valid:
        raise SaveError(f"{path}: wrong value")
    return value


def _read_generic(origin: Any, args: tuple[Any, ...], value: Any, path: str) -> Any:
    if origin is Literal and any(type(value) is type(arg) and value == arg for arg in args):
        return value
    if type(value) in (list, dict) and len(value) > _LONGEST_LIST:
        raise SaveError(f"{path}: more than {_LONGEST_LIST} entries")
    if origin is tuple and type(value) is list:
        return tuple(_read(args[0], item, f"{path}[{n}]") for n, item in enumerate(value))
    if origin is dict and type(value) is dict:
        return {_read(args[0], k, path): _read(args[1], v, f"{path}.{k}") for k, v in value.items()}
    if origin is Union or origin is UnionType:
        for arg in args[:-1]:
            try:
                return _read(arg, value, path)
            except SaveError:
                continue
        return _read(args[-1], value, path)
    raise SaveError(f"{path}: wrong value")


def _read_object(kind: Any, value: Any, path: str) -> Any:
    types = _field_types(kind)
    if type(value) is not dict:
        raise SaveError(f"{path}: not an object")
    if value.keys() != types.keys():
        name = min(value.keys() ^ types.keys())
        raise SaveError(f"{path}: {'missing' if name in types else 'unknown'} field {name[:40]!a}")
    try:
        return kind(**{name: _read(types[name], value[name], f"{path}.{name}") for name in types})
    except RulesError as error:
        raise SaveError(f"{path}: {error}") from None
