"""The name under which each document is stored. Gin's came first, and have no prefix."""

from typing import NamedTuple, get_args

from gin.saves.documents import Game, Slot


class GameNames(NamedTuple):
    solo: Slot
    shared: Slot
    statistics: str
    tallies: str
    study: str
    daily: str
    record: str  # Followed by a past game's id.


def _names(game: Game, solo: Slot, shared: Slot) -> GameNames:
    own = (f"{document}:{game}" for document in ("statistics", "tallies", "study", "daily"))
    return GameNames._make((solo, shared, *own, f"record-{game}:"))


NAMES: dict[Game, GameNames] = {
    "gin": GameNames("gin", "two-players", "statistics", "tallies", "study", "daily", "record:"),
    "chinchon": _names("chinchon", "chinchon", "chinchon-people"),
    "golpeado": _names("golpeado", "golpeado", "golpeado-people"),
}
SLOT_NAMES: dict[Slot, str] = {slot: f"game:{slot}" for slot in get_args(Slot)} | {"gin": "game"}


def game_in(slot: Slot) -> Game:
    return next(game for game, names in NAMES.items() if slot in (names.solo, names.shared))


def slot_for(game: Game, people: int) -> Slot:
    return NAMES[game].solo if people == 1 else NAMES[game].shared
