"""Reads and writes the documents, and never destroys one that it cannot read."""

from collections.abc import Callable
from hashlib import sha256
from typing import Literal, Protocol, TypeAlias, TypeVar

from gin.saves.codec import NewerSaveError, SaveError, decode, encode
from gin.saves.documents import GameRecord, Settings, Statistics
from gin.saves.records import Match, record_of, replay

PREFIX = "gin-rummy:"

Loaded = TypeVar("Loaded")
Problem: TypeAlias = Literal[
    "unreadable-game", "unreadable-statistics", "unreadable-settings", "newer", "unsaved"
]


class StorageError(Exception):
    """The storage is full or blocked."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._read_only = False
        self.problems: list[Problem] = []

    def load_settings(self) -> Settings:
        found = self._load("settings", "unreadable-settings", lambda text: decode(Settings, text))
        return found or Settings()

    def load_statistics(self) -> Statistics:
        problem: Problem = "unreadable-statistics"
        return self._load("statistics", problem, lambda t: decode(Statistics, t)) or Statistics()

    def load_match(self) -> Match | None:
        return self._load("game", "unreadable-game", lambda text: replay(decode(GameRecord, text)))

    def save_settings(self, settings: Settings) -> None:
        self._write("settings", encode(settings))

    def save_statistics(self, statistics: Statistics) -> None:
        self._write("statistics", encode(statistics))

    def save_match(self, match: Match) -> None:
        self._write("game", encode(record_of(match)))

    def _report(self, problem: Problem) -> None:
        if problem not in self.problems:
            self.problems.append(problem)

    def _load(self, name: str, problem: Problem, read: Callable[[str], Loaded]) -> Loaded | None:
        try:
            text = self._storage.get(PREFIX + name)
        except StorageError:
            self._report("unsaved")
            return None
        if text is None:
            return None
        try:
            return read(text)
        except NewerSaveError:
            self._read_only = True
            self._report("newer")
        except SaveError:
            # Named after its content: a second fault never replaces the first.
            digest = sha256(text.encode(errors="replace")).hexdigest()[:8]
            self._read_only |= not self._write(f"unreadable:{name}:{digest}", text)
            self._report(problem)
            if not self._read_only:
                self._storage.remove(PREFIX + name)
        return None

    def _write(self, name: str, text: str) -> bool:
        if self._read_only:
            return False
        try:
            self._storage.set(PREFIX + name, text)
        except StorageError:
            self._report("unsaved")
            return False
        return True
