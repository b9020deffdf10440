"""All that is kept for the player, and the only part of the app that writes to the store."""

from collections.abc import Callable
from dataclasses import replace

from gin.ai.player import Thought
from gin.app.statistics import count
from gin.app.tallies import tally
from gin.games.gin import SEATS
from gin.games.match import Match, record_of, replay, rules_of, sound_part
from gin.saves.codec import encode
from gin.saves.documents import (
    RECENT_GAMES,
    Backup,
    Errors,
    GameRecord,
    Settings,
    Slot,
    Statistics,
    Tallies,
)
from gin.saves.faults import SaveError
from gin.saves.storage import GAME_NAMES
from gin.saves.store import Store, set_aside_entry

_PEOPLE: dict[Slot, int] = {"gin": 1, "two-players": len(SEATS)}


def _is_seated_for(slot: Slot, record: GameRecord) -> bool:
    return sum(seat.level is None for seat in record.seats) == _PEOPLE[slot]


def replay_in(slot: Slot, record: GameRecord) -> Match:
    if not _is_seated_for(slot, record):
        raise SaveError("value", path="seats")
    return replay(record)


def _check_settings(settings: Settings) -> None:
    rules_of(settings.rules)


def _check_statistics(statistics: Statistics) -> None:
    if len(statistics.recent) > RECENT_GAMES:
        raise SaveError("long", path="statistics.recent", n=RECENT_GAMES)


def check_backup(backup: Backup) -> Thought[Backup]:
    """Holds a file to what storage is held to. A past game that fails is set aside, alone."""
    _check_settings(backup.settings)
    _check_statistics(backup.statistics)
    for slot, record in backup.games.items():
        replay_in(slot, record)
    records, aside = [], dict(backup.set_aside)
    for record in backup.records:
        yield
        try:
            replay_in("gin", record)
            records.append(record)
        except SaveError:
            aside |= set_aside_entry(f"record:{record.id}", encode(record))
    return replace(backup, records=tuple(records), set_aside=aside)


class Profile:
    def __init__(self, store: Store, now: Callable[[], int]) -> None:
        self.store, self._now = store, now
        self.settings = store.load("settings", Settings, _check_settings) or Settings()
        self.statistics = store.load("statistics", Statistics, _check_statistics) or Statistics()
        self.tallies = store.load("tallies", Tallies) or Tallies()
        self.matches = {slot: match for slot in GAME_NAMES if (match := self._load_match(slot))}
        store.finish_loading()
        solo, counted = self.matches.get("gin"), self.statistics.counted
        if solo and counted.game == solo.id and counted.ended and not solo.game.over:
            del self.matches["gin"]  # Abandoned, and the tab closed before the next was saved.
        for slot, match in self.matches.items():
            self._count(slot, match)

    def change_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self.store.save("settings", settings)

    def mark_told(self, name: str) -> None:
        told = tuple(dict.fromkeys([*self.settings.told, name]))
        self.change_settings(replace(self.settings, told=told))

    def keep(self, slot: Slot, match: Match) -> None:
        """Saves the game in that slot. A solo game under way that it replaces is abandoned."""
        before = self.matches.get(slot)
        if slot == "gin" and before and before.id != match.id and before.has_begun:
            self._set_statistics(count(self.statistics, before, self._now(), abandon=True), before)
        # The game is saved first: the figures can always catch up with it.
        self.matches[slot] = match
        self.store.save(GAME_NAMES[slot], record_of(match))
        self._count(slot, match)

    def past_match(self, game_id: str) -> Match | None:
        record = self.store.load_record(game_id)
        try:
            return replay_in("gin", record) if record else None
        except SaveError:
            return None

    def note_errors(self, game_id: str, errors: Errors) -> None:
        recent = (
            replace(g, errors=errors) if g.id == game_id else g for g in self.statistics.recent
        )
        self._set_statistics(replace(self.statistics, recent=tuple(recent)))

    def reset_statistics(self) -> None:
        self._set_statistics(Statistics(counted=self.statistics.counted))

    def backup(self) -> Backup:
        records, aside = self.store.archive(game.id for game in self.statistics.recent)
        games = {slot: record_of(match) for slot, match in self.matches.items()}
        return Backup(
            self.settings, self.statistics, games, tuple(records), aside, self.tallies, self._now()
        )

    def _load_match(self, slot: Slot) -> Match | None:
        checked: list[Match] = []  # So that a sound game is replayed only once.
        record = self.store.load(
            GAME_NAMES[slot],
            GameRecord,
            lambda record: checked.append(replay_in(slot, record)),
            lambda record: sound_part(record) if _is_seated_for(slot, record) else None,
        )
        return checked[0] if checked else replay(record) if record else None

    def _count(self, slot: Slot, match: Match) -> None:
        if slot == "gin":
            self._set_statistics(count(self.statistics, match, self._now()), match)
        elif (tallies := tally(self.tallies, match)) is not self.tallies:
            self.tallies = tallies
            self.store.save("tallies", tallies)

    def _set_statistics(self, statistics: Statistics, counted: Match | None = None) -> None:
        before, self.statistics = self.statistics, statistics
        if statistics is before:
            return
        if counted and statistics.counted.ended:
            self.store.save_record(record_of(counted))
        self.store.save("statistics", statistics)
        if statistics.recent != before.recent:
            self.store.keep_only_records(game.id for game in reversed(statistics.recent))
