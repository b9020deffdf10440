"""The name under which each document is stored. Gin's came first, and have no prefix."""

from typing import NamedTuple

from gin.saves.documents import Game, Slot


class GameNames(NamedTuple):
    solo: Slot
    shared: Slot
    statistics: str
    tallies: str
    record: str  # Followed by a past game's id.


NAMES: dict[Game, GameNames] = {
    "gin": GameNames("gin", "two-players", "statistics", "tallies", "record:"),
    "chinchon": GameNames(
        "chinchon", "chinchon-people", "statistics:chinchon", "tallies:chinchon", "record-chinchon:"
    ),
}
SLOT_NAMES: dict[Slot, str] = {
    "gin": "game",
    "two-players": "game:two-players",
    "chinchon": "game:chinchon",
    "chinchon-people": "game:chinchon-people",
}


def game_in(slot: Slot) -> Game:
    return next(game for game, names in NAMES.items() if slot in (names.solo, names.shared))


def slot_for(game: Game, people: int) -> Slot:
    return NAMES[game].solo if people == 1 else NAMES[game].shared
