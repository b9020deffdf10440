"""Loads and saves the documents. What cannot be read is set aside, until the player erases it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple

from gin.saves.codec import Document, decode, encode, is_current
from gin.saves.documents import Game, GameRecord, RawText, Statistics
from gin.saves.faults import SaveError
from gin.saves.names import NAMES, SLOT_NAMES
from gin.saves.storage import COPY, PREFIX, StaleError, StorageError, TabStorage

if TYPE_CHECKING:
    from gin.saves.backups import Backup

_ASIDE, _IMPORT = "unreadable:", "import"
# Browsers count two bytes a character. Only very long games fill this before the list is full.
_RECORD_CHARACTERS = 750_000  # For each game.


class Damage(NamedTuple):
    outcome: Literal["recovered", "rebuilt", "unreadable"]
    document: str  # Its name, without the game or the slot.


def _twice(name: str, document: object | None) -> dict[str, str | None]:
    text = None if document is None else encode(document)
    return {name: text, COPY + name: text}


def record_name(record: GameRecord) -> str:
    return NAMES[record.game].record + record.id


def set_aside_entry(name: str, text: str) -> dict[RawText, RawText]:
    """Named after its content, so that a second fault never replaces the first."""
    digest = sha256(ascii(text).encode()).hexdigest()[:8]
    return {RawText(f"{name}:{digest}"): RawText(text)}


class Store:
    def __init__(self, storage: TabStorage) -> None:
        self.storage = storage
        self.damage: list[Damage] = []
        self._repairs: dict[str, str | None] = {}
        storage.claim()
        if (unfinished := storage.read(_IMPORT)) is not None:
            self._finish_import(unfinished)

    @property
    def is_empty(self) -> bool:
        return not any(map(self.storage.read, ("settings", *SLOT_NAMES.values())))

    def load(
        self,
        name: str,
        kind: type[Document],
        check: Callable[[Document], object] = lambda document: None,
        salvage: Callable[[Document], Document | None] = lambda document: None,
        rebuild: Callable[[], Document | None] = lambda: None,
    ) -> Document | None:
        """The document or else its copy, if `check` raises nothing.

        Failing both, what `salvage` can save of either, or `rebuild` can make without them.
        """
        original, copy = self.storage.read(name), self.storage.read(COPY + name)
        found = salvaged = None
        faults: dict[str, str] = {}
        for text in dict.fromkeys(text for text in (original, copy) if text is not None):
            document = None
            try:
                check(document := decode(kind, text))
            except SaveError as error:
                faults[text] = error.cause
                salvaged = salvaged or (None if document is None else salvage(document))
                continue
            if text == original:
                if not is_current(text):
                    self._repairs |= _twice(name, document)
                elif copy != text:
                    self._repairs[COPY + name] = text
                return document
            found = document
        # Damage strikes one of the two. A later release writes its version or its field in both.
        causes = set(faults.values())
        if found is None and ("newer" in causes or ("unknown" in causes and original == copy)):
            self.storage.read_only = True
            return None
        for text in faults:
            self._set_aside(name, text)
        recovered = found or salvaged
        found = recovered or rebuild()
        if faults or found:
            subject = name.partition(":")[0]
            self.damage.append(
                Damage("recovered" if recovered else "rebuilt" if found else "unreadable", subject)
            )
            self._repairs |= _twice(name, found)
        return found

    def finish_loading(self) -> None:
        """Writes what was migrated or repaired, now that no document has proved to be newer.

        Each document carries its own version, so it does no harm to stop after any one write.
        """
        self.storage.write(self._repairs)
        self._repairs = {}

    def save(self, name: str, document: object, at_once: bool = False) -> None:
        self.storage.write(_twice(name, document), at_once)

    def load_record(self, game: Game, game_id: str) -> GameRecord | None:
        """A finished game, if it is still kept in full."""
        with suppress(SaveError):
            return decode(GameRecord, self.storage.read(NAMES[game].record + game_id) or "")
        return None

    def sound_records(self, game: Game, check: Callable[[GameRecord], object]) -> list[GameRecord]:
        """Of every past game, listed or not. Those that fail the check are set aside."""
        records = []
        for name in self.storage.names(NAMES[game].record):
            text = self.storage.read(name) or ""
            try:
                check(record := decode(GameRecord, text))
                records.append(record)
            except SaveError:
                self._set_aside(name, text)
        return records

    def erase(self, game: Game, blank: Statistics) -> None:
        """A game's statistics and records, with any that were set aside."""
        names = NAMES[game]
        aside = self.storage.names(_ASIDE + names.record) + [
            name
            for name in self.storage.names(_ASIDE)
            if name.rpartition(":")[0] == _ASIDE + names.statistics
        ]
        removed: dict[str, str | None] = dict.fromkeys(self.storage.names(names.record) + aside)
        self.storage.write(removed | _twice(names.statistics, blank), at_once=True)

    def has_record(self, game: Game, game_id: str) -> bool:
        return self.storage.read(NAMES[game].record + game_id) is not None

    def save_record(self, record: GameRecord) -> None:
        self.storage.write({record_name(record): encode(record)})

    def keep_only_records(self, game: Game, newest_first: Iterable[str]) -> None:
        """Keeps the records of these games, as far as they fit."""
        prefix = NAMES[game].record
        dropped, room = set(self.storage.names(prefix)), _RECORD_CHARACTERS
        for game_id in newest_first:
            room -= len(self.storage.read(prefix + game_id) or "")
            if room >= 0:
                dropped.discard(prefix + game_id)
        self.storage.write(dict.fromkeys(sorted(dropped)))

    def archive(
        self, games: Iterable[tuple[Game, str]]
    ) -> tuple[list[GameRecord], dict[RawText, RawText]]:
        """For an export: these games' records, and all that is unreadable. It writes nothing."""
        records = []
        unwritten = {name: text for name, text in self._repairs.items() if name.startswith(_ASIDE)}
        stored = {name: self.storage.read(name) for name in self.storage.names(_ASIDE)}
        aside = {
            RawText(name.removeprefix(_ASIDE)): RawText(text or "")
            for name, text in (stored | unwritten).items()
        }
        for game, game_id in games:
            if record := self.load_record(game, game_id):
                records.append(record)
            elif text := self.storage.read(name := NAMES[game].record + game_id):
                aside |= set_aside_entry(name, text)
        return records, aside

    def restore(self, backup: "Backup") -> None:
        """Replaces everything. One write holds it all first, so a closed tab can finish later."""
        if self.storage.staleness:
            raise StaleError
        # Trailing spaces ask for the room that the documents will need beside it.
        growth = 0
        for name, text in self._changes_for(backup).items():
            before = len(self.storage.read(name) or "")
            growth += max(0, len(PREFIX + name + text) - before) if text else -before
        whole = encode(backup)
        if self.storage.read_only or not self.storage.write_now(_IMPORT, whole + " " * growth):
            raise StorageError
        self._apply(backup, whole)

    def _finish_import(self, text: str) -> None:
        from gin.saves.backups import Backup

        try:
            self._apply(decode(Backup, text), text)
        except SaveError as error:
            self.storage.read_only |= error.cause in ("newer", "unknown")
            self._set_aside(_IMPORT, text)
            self._repairs[_IMPORT] = None

    def _changes_for(self, backup: "Backup") -> dict[str, str | None]:
        changes = _twice("pad-scrap", None)
        for name in ("settings", "challenges", "pad"):
            changes |= _twice(name, getattr(backup, name))
        for slot, name in SLOT_NAMES.items():
            changes |= _twice(name, backup.games.get(slot))
        for game, names in NAMES.items():
            changes |= dict.fromkeys(self.storage.names(names.record))
            for part in ("statistics", "tallies", "study", "daily"):
                changes |= _twice(getattr(names, part), getattr(backup, part).get(game))
        changes |= {record_name(record): encode(record) for record in backup.records}
        return changes | {_ASIDE + name: text for name, text in backup.set_aside.items()}

    def _apply(self, backup: "Backup", whole: str) -> None:
        self.storage.write_now(_IMPORT, whole.rstrip())
        removals_first = sorted(self._changes_for(backup).items(), key=lambda item: bool(item[1]))
        self.storage.write(dict(removals_first))
        self.storage.write({_IMPORT: None})

    def _set_aside(self, name: str, text: str) -> None:
        # Writes keep their order: nothing overwrites the original until this one has succeeded.
        self._repairs |= {_ASIDE + key: kept for key, kept in set_aside_entry(name, text).items()}


class Saved(Generic[Document]):
    """One document. Whoever is given this can write nothing else."""

    def __init__(self, store: Store, name: str, value: Document) -> None:
        self._store, self._name, self.value = store, name, value
        self.is_changed = False  # On this visit.
        store.storage.watch(name)

    def change(self, value: Document, at_once: bool = False) -> None:
        if value != self.value:
            self.value, self.is_changed = value, True
            self._store.save(self._name, value, at_once)
