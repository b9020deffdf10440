"""localStorage, behind the store's protocol."""

import js
from pyodide.ffi import JsException

from gin.saves.store import StorageError


class LocalStorage:
    def get(self, key: str) -> str | None:
        try:
            value = js.localStorage.getItem(key)
        except JsException as error:
            raise StorageError from error
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        try:
            js.localStorage.setItem(key, value)
        except JsException as error:
            raise StorageError from error

    def remove(self, key: str) -> None:
        js.localStorage.removeItem(key)
