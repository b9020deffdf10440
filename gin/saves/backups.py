"""The export file: everything that is kept, in one document."""

import json

from gin.ai.player import Thought
from gin.saves.codec import SaveError, decode
from gin.saves.documents import RECENT_GAMES, Backup
from gin.saves.records import replay

LARGEST_FILE = 10_000_000  # Bytes. A full export is under a tenth of that.


class TooLargeError(SaveError):
    pass


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise TooLargeError(f"{size} bytes")


def read_backup(data: bytes) -> Thought[Backup]:
    """Checks the whole file, down to every move of every game, before anything is replaced."""
    check_size(len(data))
    try:
        backup = decode(Backup, data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        raise SaveError(f"not text: {error.reason} at byte {error.start}") from None
    if max(len(backup.records), len(backup.statistics.recent)) > RECENT_GAMES:
        raise SaveError(f"more than {RECENT_GAMES} recent games")
    for record in (backup.game, *backup.records):
        yield
        try:
            replay(record)
        except SaveError as error:
            raise SaveError(f"game {record.id[:20]}, {error}") from None
    return backup
