"""The export file: everything that is kept, in one document."""

import json
from dataclasses import field, replace
from typing import Any

from gin.core.frozen import Frozen
from gin.saves.codec import LONGEST_LIST, encode, parse, read
from gin.saves.documents import (
    LARGEST_FILE,
    RECENT_GAMES,
    Game,
    GameRecord,
    GameSummary,
    RawText,
    Settings,
    Slot,
    Statistics,
    Tallies,
)
from gin.saves.faults import SaveError
from gin.saves.names import NAMES
from gin.saves.pad import Pad
from gin.saves.store import set_aside_entry
from gin.saves.study import Challenges, Daily, Study

_LARGEST_NUMBER = 10**10  # A tenth of what storage may hold, so that any total has room to grow.
_MOST_RECORDS = RECENT_GAMES * len(NAMES)


class Backup(Frozen):
    settings: Settings
    statistics: dict[Game, Statistics]
    games: dict[Slot, GameRecord]
    records: tuple[GameRecord, ...]
    set_aside: dict[RawText, RawText]
    tallies: dict[Game, Tallies] = field(default_factory=dict)
    exported: int | None = None  # Seconds since 1970.
    study: dict[Game, Study] = field(default_factory=dict)
    daily: dict[Game, Daily] = field(default_factory=dict)
    pad: Pad = field(default_factory=Pad)
    challenges: Challenges = field(default_factory=Challenges)


def write_backup(backup: Backup) -> str:
    """Unreadable texts go in as far as an import would accept them. The rest stay in storage."""
    room, kept = LARGEST_FILE - len(encode(replace(backup, set_aside={}))), {}
    for name, text in list(backup.set_aside.items())[: LONGEST_LIST - _MOST_RECORDS]:
        size = len(json.dumps({name: text}))
        if size <= room:
            room, kept[name] = room - size, text
    return encode(replace(backup, set_aside=kept))


def _check_numbers(data: object, path: str = "") -> None:
    if isinstance(data, dict):
        for name, item in data.items():
            _check_numbers(item, f"{path}.{name[:40]}")
    elif isinstance(data, list):
        for number, item in enumerate(data):
            _check_numbers(item, f"{path}[{number}]")
    elif isinstance(data, int) and abs(data) > _LARGEST_NUMBER:
        raise SaveError("value", path=path[1:])


def _take_out(
    parent: Any, name: str, kind: type, causes: tuple[str, ...], version: int
) -> list[Any]:
    """Removes the items of that list that cannot be read, for one of those causes."""
    items = parent.get(name) if isinstance(parent, dict) else None
    if not isinstance(items, list):
        return []
    if len(items) > _MOST_RECORDS:
        raise SaveError("long", path=name, n=_MOST_RECORDS)
    sound, damaged = [], []
    for item in items:
        try:
            read(kind, item, version)
        except SaveError as error:
            if error.cause in causes:
                damaged.append(item)
                continue
        sound.append(item)
    parent[name] = sound
    return damaged


def _take_out_damaged_games(data: dict[str, Any], version: int) -> list[tuple[str, str]]:
    """One past game does not condemn the file. Gives a name and a text to set each aside with."""
    records = _take_out(data, "records", GameRecord, ("missing", "value", "long"), version)
    games = [(isinstance(r, dict) and r.get("game"), [r]) for r in records]
    statistics, kept = data.get("statistics"), data.get("records")
    if isinstance(statistics, dict) and isinstance(kept, list):
        for game, each in statistics.items():
            for result in _take_out(each, "recent", GameSummary, ("missing",), version):
                own = [record for record in kept if record.get("id") == result.get("id")]
                kept[:] = [record for record in kept if record not in own]
                games.append((game, [result, *own]))
    prefixes = {str(game): names.record for game, names in NAMES.items()}
    return [
        (prefixes.get(str(game), prefixes["gin"]) + "damaged", json.dumps(parts))
        for game, parts in games
    ]


def read_backup(data: bytes) -> tuple[Backup, int]:
    """With how many past games were set aside. Only the file's form is checked, not the rules."""
    if len(data) > LARGEST_FILE:
        raise SaveError("large", n=LARGEST_FILE // 10**6)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise SaveError("not-text") from None
    if not text.strip():
        raise SaveError("empty")
    fields, version = parse(Backup, text)
    damaged = _take_out_damaged_games(fields, version)
    backup = read(Backup, fields, version)
    _check_numbers(fields)
    aside = dict(backup.set_aside)
    for name, text in damaged:
        aside |= set_aside_entry(name, text)
    return replace(backup, set_aside=aside), len(damaged)
