"""Who plays each seat: a person, or a level."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from gin.ai.levels import LEVELS, Level
from gin.saves.documents import LONGEST_NAME, Name, SeatRecord


class Person(NamedTuple):
    name: str = ""


class Computer(NamedTuple):
    level: Level


Player: TypeAlias = Person | Computer


def person_named(typed: str) -> Person:
    whole = typed.encode(errors="ignore").decode()  # Without half of an emoji.
    return Person(" ".join(whole.split())[:LONGEST_NAME].strip())


def strongest_level(players: Sequence[Player]) -> Level | None:
    levels = (player.level for player in players if isinstance(player, Computer))
    return max(levels, key=LEVELS.index, default=None)


def seat_record(player: Player) -> SeatRecord:
    if isinstance(player, Computer):
        return SeatRecord(player.level)
    return SeatRecord(None, Name(player.name))


def player_of(record: SeatRecord) -> Player:
    return Computer(record.level) if record.level else Person(record.name)
