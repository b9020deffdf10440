"""Loads and saves the documents. What cannot be read is set aside, never destroyed."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import TypeVar

from gin.saves.codec import NewerSaveError, SaveError, decode, encode
from gin.saves.documents import Backup, GameRecord, RawText, Settings, Statistics
from gin.saves.records import Match, record_of, replay, replay_until_fault
from gin.saves.storage import Shelf, StaleError, StorageError

Loaded = TypeVar("Loaded")

_COPY, _RECORD, _ASIDE, _IMPORT = "copy:", "record:", "unreadable:", "import"
# Browsers count two bytes a character. Only very long games fill this before the list is full.
_RECORD_CHARACTERS = 750_000


def _twice(name: str, text: str | None) -> dict[str, str | None]:
    return {name: text, _COPY + name: text}


class Store:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self._faults: list[str] = []
        shelf.claim()
        if unfinished := self._read(_IMPORT, lambda text: decode(Backup, text)):
            self._apply(unfinished)

    @property
    def problems(self) -> list[str]:
        """What the player should be told, as catalogue keys under `problem.`."""
        if self.shelf.read_only:
            return ["newer"]
        return self._faults + ["unsaved"] * self.shelf.unsaved

    def load_settings(self) -> Settings:
        return self._load("settings", lambda text: decode(Settings, text)) or Settings()

    def load_statistics(self) -> Statistics:
        return self._load("statistics", lambda text: decode(Statistics, text)) or Statistics()

    def load_match(self) -> Match | None:
        return self._load(
            "game",
            lambda text: replay(decode(GameRecord, text)),
            lambda text: replay_until_fault(decode(GameRecord, text))[0],
        )

    def load_record(self, game_id: str) -> Match | None:
        """A finished game, if it is still kept in full."""
        return self._read(_RECORD + game_id, lambda text: replay(decode(GameRecord, text)))

    def save_settings(self, settings: Settings) -> None:
        self.shelf.write(_twice("settings", encode(settings)))

    def save_statistics(self, statistics: Statistics) -> None:
        self.shelf.write(_twice("statistics", encode(statistics)))

    def save_match(self, match: Match) -> None:
        self.shelf.write(_twice("game", encode(record_of(match))))

    def save_record(self, match: Match) -> None:
        self.shelf.write({_RECORD + match.id: encode(record_of(match))})

    def prune_records(self, statistics: Statistics) -> None:
        """Keeps the records of the games still listed, newest first, as far as they fit."""
        dropped, room = set(self.shelf.names(_RECORD)), _RECORD_CHARACTERS
        for game in reversed(statistics.recent):
            room -= len(self.shelf.read(_RECORD + game.id) or "")
            if room >= 0:
                dropped.discard(_RECORD + game.id)
        self.shelf.write(dict.fromkeys(sorted(dropped)))

    def backup(self, settings: Settings, statistics: Statistics, match: Match) -> Backup:
        names = (_RECORD + game.id for game in statistics.recent)
        records = [self._read(name, lambda text: decode(GameRecord, text)) for name in names]
        aside = {
            name.removeprefix(_ASIDE): RawText(self.shelf.read(name) or "")
            for name in self.shelf.names(_ASIDE)
        }
        return Backup(settings, statistics, record_of(match), tuple(filter(None, records)), aside)

    def restore(self, backup: Backup) -> None:
        """Replaces everything. One write holds it all first, so a closed tab can finish later."""
        if self.shelf.stale:
            raise StaleError
        if self.shelf.read_only or not self.shelf.write_now(_IMPORT, encode(backup)):
            raise StorageError
        self._apply(backup)

    def _apply(self, backup: Backup) -> None:
        self.shelf.write(
            dict.fromkeys(self.shelf.names(_RECORD))
            | _twice("settings", encode(backup.settings))
            | _twice("game", encode(backup.game))
            | _twice("statistics", encode(backup.statistics))
            | {_RECORD + record.id: encode(record) for record in backup.records}
            | {_ASIDE + name: text for name, text in backup.set_aside.items()}
            | {_IMPORT: None}
        )

    def _load(
        self,
        name: str,
        read: Callable[[str], Loaded],
        salvage: Callable[[str], Loaded | None] = lambda text: None,
    ) -> Loaded | None:
        text = self.shelf.read(name)
        if text is None:
            return None
        found = self._read(name, read, remove=False)
        if found is not None or self.shelf.read_only:
            return found
        copy = self.shelf.read(_COPY + name)
        if (found := self._read(_COPY + name, read)) is not None:
            self.shelf.write({name: copy})
        else:
            for damaged in filter(None, (text, copy)):
                with suppress(SaveError):
                    found = found or salvage(damaged)
            if found is None:
                self.shelf.write({name: None})
        self._faults.append(f"{'unreadable' if found is None else 'recovered'}-{name}")
        return found

    def _read(self, name: str, read: Callable[[str], Loaded], remove: bool = True) -> Loaded | None:
        text = self.shelf.read(name)
        try:
            return None if text is None else read(text)
        except NewerSaveError:
            self.shelf.read_only = True
        except SaveError:
            # Named after its content, so that a second fault never replaces the first. Writes
            # keep their order: nothing overwrites the original until this one has succeeded.
            digest = sha256(ascii(text).encode()).hexdigest()[:8]
            aside = {f"{_ASIDE}{name.removeprefix(_COPY)}:{digest}": text}
            self.shelf.write(aside | {name: None} if remove else aside)
        return None
