"""Who plays each seat: a person, or a level."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias
from unicodedata import category, normalize

from gin.core.thinking import ALL_LEVELS, Level
from gin.saves.documents import LONGEST_NAME, Name, Opponent, SeatRecord

_UNPRINTED = ("Cc", "Cf", "Cs")
_JOINER = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")  # Of Persian words, emoji and flags.


class Person(NamedTuple):
    name: str = ""


class Computer(NamedTuple):
    level: Level
    rating: int = 0  # That an even match plays at. Its replays and links have the nearest level.

    @property
    def name(self) -> Opponent:
        return "even" if self.rating else self.level


Player: TypeAlias = Person | Computer


def person_named(typed: str) -> Person:
    """Without control characters, half of an emoji, or marks that would turn the sentence round."""
    kept = (c for c in " ".join(typed.split()) if category(c) not in _UNPRINTED or _JOINER.match(c))
    name = " ".join(normalize("NFC", "".join(kept)).split())
    return Person(name[:LONGEST_NAME].strip(" \u200c\u200d"))


def name_key(name: str) -> str:
    """The same for a name in any letter case, however its accents and hidden marks were typed."""
    return normalize("NFC", "".join(c for c in name.casefold() if category(c) != "Cf"))


def strongest(players: Sequence[Player]) -> Computer | None:
    """The one that a game counts under."""
    computers = (player for player in players if isinstance(player, Computer))
    return max(computers, key=lambda computer: ALL_LEVELS.index(computer.level), default=None)


def seat_record(player: Player) -> SeatRecord:
    if isinstance(player, Computer):
        return SeatRecord(player.level, rating=player.rating)
    return SeatRecord(None, Name(player.name))


def player_of(record: SeatRecord) -> Player:
    return Computer(record.level, record.rating) if record.level else Person(record.name)
