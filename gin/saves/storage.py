"""One tab's use of a storage that may be full, blocked, cleared, or shared with another tab."""

from typing import Literal, Protocol, TypeAlias

from gin.saves.names import SLOT_NAMES

PREFIX = "gin-rummy:"

# Another tab has the game; the same, while this one holds writes that failed; the same, and
# the other has played on; or the saves have been erased.
Staleness: TypeAlias = Literal["taken", "taken-unsaved", "diverged", "cleared"]

_OWNER = "owner"


class StorageError(Exception):
    """The storage is full or blocked."""


class StaleError(Exception):
    """The saves are no longer as this tab left them, so it must not write."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class TabStorage:
    """Writes reach the storage in order. Those that fail wait here, and are tried again."""

    def __init__(self, storage: Storage, tab: str) -> None:
        self._storage, self._tab = storage, tab
        self._waiting: dict[str, str | None] = {}
        self._last_seen: dict[str, str | None] = {}
        self.read_only = False

    @property
    def unsaved(self) -> bool:
        return bool(self._waiting) and not self.read_only

    @property
    def staleness(self) -> Staleness | None:
        # The games are watched too, for a tab that found no room to write its name.
        now = {name: self._stored(name) for name in self._last_seen}
        changed = {name for name, text in now.items() if text != self._last_seen[name]}
        if not changed:
            return None
        if all(now[name] is None for name in changed):
            return "cleared"
        if not self.unsaved:
            return "taken"
        return "taken-unsaved" if changed == {_OWNER} else "diverged"

    def claim(self) -> None:
        """Makes this the tab that plays."""
        if self.staleness not in (None, "taken-unsaved"):
            self._waiting.clear()
        for name in {_OWNER, *SLOT_NAMES.values(), *self._last_seen}:
            self._last_seen[name] = self._stored(name)
        self.write({})
        self.write_now(_OWNER, self._tab)

    def watch(self, name: str) -> None:
        """From now on, another tab's change to it is noticed, as a change to a game is."""
        self._last_seen.setdefault(name, self._stored(name))

    def read(self, name: str) -> str | None:
        return self._waiting[name] if name in self._waiting else self._stored(name)

    def names(self, beginning: str) -> list[str]:
        try:
            keys = self._storage.names()
        except StorageError:
            keys = []
        names = {key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)}
        names = {name for name in names if name not in self._waiting}
        names |= {name for name, text in self._waiting.items() if text is not None}
        return sorted(name for name in names if name.startswith(beginning))

    def write(self, changes: dict[str, str | None]) -> None:
        """None removes a name."""
        if self.staleness:
            raise StaleError
        self._waiting |= changes  # A name keeps its place, so no figure overtakes its game.
        for name, text in [] if self.read_only else list(self._waiting.items()):
            if not self.write_now(name, text):
                break
            del self._waiting[name]

    def write_now(self, name: str, text: str | None) -> bool:
        """One write, ahead of any that wait, and forgotten if it fails."""
        try:
            if text is None:
                self._storage.remove(PREFIX + name)
            else:
                self._storage.set(PREFIX + name, text)
        except StorageError:
            return False
        if name in self._last_seen:
            self._last_seen[name] = text
        return True

    def _stored(self, name: str) -> str | None:
        try:
            return self._storage.get(PREFIX + name)
        except StorageError:
            return None
