"""The export file: everything that is kept, in one document."""

import json
from dataclasses import field, replace

from gin.frozen import frozen
from gin.saves.codec import LONGEST_LIST, decode, encode
from gin.saves.documents import (
    RECENT_GAMES,
    Game,
    GameRecord,
    RawText,
    Settings,
    Slot,
    Statistics,
    Tallies,
)
from gin.saves.faults import SaveError
from gin.saves.names import NAMES
from gin.saves.pad import Pad
from gin.saves.study import Daily, Study

LARGEST_FILE = 10_000_000  # Bytes. A full export is under a fifth of that.
_MOST_RECORDS = RECENT_GAMES * len(NAMES)


@frozen
class Backup:
    settings: Settings
    statistics: dict[Game, Statistics]
    games: dict[Slot, GameRecord]
    records: tuple[GameRecord, ...]
    set_aside: dict[RawText, RawText]
    tallies: dict[Game, Tallies] = field(default_factory=dict)
    exported: int | None = None  # Seconds since 1970.
    study: Study = field(default_factory=Study)
    daily: Daily = field(default_factory=Daily)
    pad: Pad = field(default_factory=Pad)


def write_backup(backup: Backup) -> str:
    """Unreadable texts go in as far as an import would accept them. The rest stay in storage."""
    room, kept = LARGEST_FILE - len(encode(replace(backup, set_aside={}))), {}
    for name, text in list(backup.set_aside.items())[: LONGEST_LIST - _MOST_RECORDS]:
        size = len(json.dumps({name: text}))
        if size <= room:
            room, kept[name] = room - size, text
    return encode(replace(backup, set_aside=kept))


def read_backup(data: bytes) -> Backup:
    """Checks the file's form. Whether its games follow the rules is for the games to say."""
    if len(data) > LARGEST_FILE:
        raise SaveError("large", n=LARGEST_FILE // 10**6)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise SaveError("not-text") from None
    if not text.strip():
        raise SaveError("empty")
    backup = decode(Backup, text)
    if len(backup.records) > _MOST_RECORDS:
        raise SaveError("long", path="records", n=_MOST_RECORDS)
    return backup
