"""What is kept of one game: its matches in progress, its statistics and its tallies."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from gin.app.profile.statistics import count
from gin.app.profile.tallies import tally
from gin.core.options import GameName, Options
from gin.games.match import Match, record_of, replay, rules_of, sound_part
from gin.games.registry import kind_named
from gin.saves.documents import (
    RECENT_GAMES,
    Errors,
    GameRecord,
    GameSummary,
    SeatRecord,
    Slot,
    Statistics,
    Tallies,
)
from gin.saves.faults import Cause, SaveError
from gin.saves.names import NAMES, SLOT_NAMES, slot_for
from gin.saves.store import Store


def belongs_in(slot: Slot, game: GameName, seats: Sequence[SeatRecord]) -> bool:
    people = sum(seat.level is None for seat in seats)
    return people > 0 and slot == slot_for(game, people)


def replay_in(slot: Slot, record: GameRecord) -> Match:
    if not belongs_in(slot, record.game, record.seats):
        raise SaveError("value", path="seats")
    return replay(record)


def _impossible_field(game: GameName, past: GameSummary) -> str | None:
    kind, groups = kind_named(game), (*kind_named(game).rule_sets, "custom")
    possible = {"seats": kind.seat_counts, "level": kind.opponents, "rule_group": groups}
    return next((name for name, each in possible.items() if getattr(past, name) not in each), None)


def check_statistics(game: GameName, statistics: Statistics) -> None:
    if len(statistics.recent) > RECENT_GAMES:
        raise SaveError("long", path="statistics.recent", n=RECENT_GAMES)
    for number, past in enumerate(statistics.recent):
        if field := _impossible_field(game, past):
            cause: Cause = "unknown" if field == "rule_group" else "value"  # A later release's?
            raise SaveError(cause, path=f"statistics.{game}.recent[{number}].{field}")


def _with_possible_games(game: GameName, statistics: Statistics) -> Statistics:
    possible = [past for past in statistics.recent if not _impossible_field(game, past)]
    return replace(statistics, recent=tuple(possible[-RECENT_GAMES:]))


class Ledger:
    def __init__(self, game: GameName, store: Store, now: Callable[[], int]) -> None:
        """It only reads. Call `catch_up` before anything is changed."""
        self.game, self._names, self._store, self._now = game, NAMES[game], store, now
        names, self._caught_up = self._names, False
        self.tallies = store.load(names.tallies, Tallies) or Tallies()
        slots = names.solo, names.shared
        self.matches = {slot: match for slot in slots if (match := self._load_match(slot))}
        check, salvage = partial(check_statistics, game), partial(_with_possible_games, game)
        loaded = store.load(names.statistics, Statistics, check, salvage, self._from_records)
        self.statistics = loaded or Statistics()
        solo, counted = self.matches.get(names.solo), self.statistics.counted
        if solo and counted.game == solo.id and counted.ended and not solo.is_decided:
            del self.matches[names.solo]  # Abandoned, and the tab closed before the next was saved.

    @property
    def has_played(self) -> bool:
        finished = any(match.game.sheet.hands for match in self.matches.values())
        return finished or bool(self.statistics.totals or self.tallies.groups)

    def catch_up(self) -> None:
        """Writes what loading repaired, and counts what a closed tab had no time to."""
        if not self._caught_up:
            self._store.finish_loading()
            for slot, match in self.matches.items():
                self._count(slot, match)
            self._caught_up = True

    def keep(self, slot: Slot, match: Match) -> None:
        """Saves the game in that slot. A solo game under way that it replaces is abandoned."""
        before = self.matches.get(slot)
        if slot == self._names.solo and before and before.id != match.id and before.has_begun:
            self._set_statistics(count(self.statistics, before, self._now(), abandon=True), before)
        # The game is saved first: the figures can always catch up with it.
        self.matches[slot] = match
        self._store.save(SLOT_NAMES[slot], record_of(match))
        self._count(slot, match)

    def has_record(self, game_id: str) -> bool:
        return self._store.has_record(self.game, game_id)

    def past_match(self, game_id: str) -> Match | None:
        record = self._store.load_record(self.game, game_id)
        try:
            return replay_in(self._names.solo, record) if record else None
        except SaveError:
            return None

    def past_rules(self, game_id: str) -> Options | None:
        record = self._store.load_record(self.game, game_id)
        try:
            return rules_of(self.game, record.rules) if record else None
        except SaveError:
            return None

    def note_errors(self, game_id: str, errors: Errors) -> None:
        recent = (
            replace(g, errors=errors) if g.id == game_id else g for g in self.statistics.recent
        )
        self._set_statistics(replace(self.statistics, recent=tuple(recent)))

    def reset_statistics(self) -> None:
        self.statistics = Statistics(counted=self.statistics.counted)
        self._store.erase(self.game, self.statistics)

    def _from_records(self) -> Statistics | None:
        """The past games that are kept in full, counted again."""
        slot, statistics, matches = self._names.solo, Statistics(), dict[str, Match]()
        records = self._store.sound_records(
            self.game, lambda record: matches.setdefault(record.id, replay_in(slot, record))
        )
        current = self.matches[slot].id if slot in self.matches else None
        for record in sorted(records, key=lambda record: (record.id == current, record.ended)):
            statistics = count(statistics, matches[record.id], record.ended, abandon=True)
            if not record.ended:  # Its place among the others is unknown, so it begins no streak.
                totals = {key: replace(each, streak=0) for key, each in statistics.totals.items()}
                statistics = replace(statistics, totals=totals)
        return statistics if records else None

    def _load_match(self, slot: Slot) -> Match | None:
        checked: list[Match] = []  # So that a sound game is replayed only once.
        record = self._store.load(
            SLOT_NAMES[slot],
            GameRecord,
            lambda record: checked.append(replay_in(slot, record)),
            lambda record: (
                sound_part(record) if belongs_in(slot, record.game, record.seats) else None
            ),
        )
        return checked[0] if checked else replay(record) if record else None

    def _count(self, slot: Slot, match: Match) -> None:
        if slot == self._names.solo:
            self._set_statistics(count(self.statistics, match, self._now()), match)
        elif (tallies := tally(self.tallies, match)) is not self.tallies:
            self.tallies = tallies
            self._store.save(self._names.tallies, tallies)

    def _set_statistics(self, statistics: Statistics, counted: Match | None = None) -> None:
        before, self.statistics = self.statistics, statistics
        if statistics is before:
            return
        if counted and statistics.counted.ended:
            self._store.save_record(replace(record_of(counted), ended=self._now()))
        self._store.save(self._names.statistics, statistics)
        if statistics.recent != before.recent:
            newest_first = (game.id for game in reversed(statistics.recent))
            self._store.keep_only_records(self.game, newest_first)
