"""localStorage, behind the store's protocol."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException

from gin.saves.storage import StorageError


@contextmanager
def _local_storage() -> Iterator[Any]:
    try:
        yield js.localStorage  # Even this throws, where storage is blocked.
    except (JsException, AttributeError) as error:  # Some browsers make it null.
        raise StorageError from error


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _local_storage() as storage:
            value = storage.getItem(key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        with _local_storage() as storage:
            storage.setItem(key, value)

    def remove(self, key: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(key)

    def names(self) -> list[str]:
        with _local_storage() as storage:
            return list(js.Object.keys(storage))
