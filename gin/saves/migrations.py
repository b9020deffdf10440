"""One pure step from each format version to the next, shared by storage and imports.

A step works on plain JSON, and never on the classes in `documents`, which move on. It passes on
whatever it does not understand, for the codec to accept or refuse.
"""

from collections.abc import Callable
from typing import Any, TypeAlias
from unicodedata import category, normalize

Json: TypeAlias = dict[str, Any]


def _renamed(data: Json, **new_names: str) -> Json:
    return {new_names.get(name, name): value for name, value in data.items()}


def _without(data: Json, *names: str) -> Json:
    return {name: value for name, value in data.items() if name not in names}


def _game_to_2(game: Any) -> Any:
    if not isinstance(game, dict) or not game.get("level"):
        return game
    seats = [{"level": None}, {"level": game["level"]}]
    return _without(game, "level") | {"game": "gin", "seats": seats}


def _settings_to_2(settings: Any) -> Any:
    if not isinstance(settings, dict) or not isinstance(settings.get("own_order"), dict):
        return settings
    order = settings["own_order"] | {"sort": settings.get("sort")}
    return _without(settings, "sort", "own_order") | {"orders": {"gin:0": order}}


def _statistics_to_2(statistics: Any) -> Any:
    if not isinstance(statistics, dict):
        return statistics
    return _renamed(statistics, my_fortune="my_cards", their_fortune="their_cards")


def _backup_to_2(backup: Json) -> Json:
    records = backup.get("records")
    return _without(backup, "game") | {
        "settings": _settings_to_2(backup.get("settings")),
        "statistics": {"gin": _statistics_to_2(backup.get("statistics"))},
        "games": {"gin": _game_to_2(backup.get("game"))},
        "records": list(map(_game_to_2, records)) if isinstance(records, list) else records,
    }


def _game_to_3(game: Any) -> Any:
    """Only a replay can tell which hands the old rule made void, so each is marked."""
    is_chinchon = isinstance(game, dict) and game.get("game") == "chinchon"
    if not is_chinchon or not isinstance(game.get("hands"), list):
        return game
    return game | {"early_voids": list(range(len(game["hands"])))}


def _name_key_of_3(name: str) -> str:
    return normalize("NFC", "".join(c for c in name if category(c) != "Cf"))


def _tallies_to_3(tallies: Any) -> Any:
    """Groups whose names differ only in how an accent was typed become one."""
    merged: dict[frozenset[str], dict[str, int]] = {}
    try:
        for group in tallies["groups"]:
            keys = {name: _name_key_of_3(name) for name in group}
            wins = merged.pop(names := frozenset(keys.values()), {})
            for name, key in keys.items():
                wins[key] = wins.get(key, 0) + group[name]
            merged[names] = wins
    except (TypeError, KeyError, AttributeError):
        return tallies
    return tallies | {"groups": list(merged.values())}


def _within(data: Any, name: str, step: Callable[[Any], Any]) -> Any:
    """With the step applied to each item of that field, whether it is a list or an object."""
    items = data.get(name) if isinstance(data, dict) else None
    if isinstance(items, dict):
        return data | {name: {key: step(item) for key, item in items.items()}}
    return data | {name: list(map(step, items))} if isinstance(items, list) else data


def _pad_to_3(pad: Any) -> Any:
    return _within(pad, "earlier", _tallies_to_3)


def _backup_to_3(backup: Json) -> Json:
    for name, step in (("games", _game_to_3), ("records", _game_to_3), ("tallies", _tallies_to_3)):
        backup = _within(backup, name, step)
    return backup | {"pad": _pad_to_3(backup["pad"])} if "pad" in backup else backup


def _settings_to_4(settings: Any) -> Any:
    if not isinstance(settings, dict):
        return settings
    choices = {
        "seats": [{"level": None}, {"level": settings.get("level") or "casual"}],
        "rule_set": settings.get("rule_set", "standard"),
        "rules": settings.get("rules", {}),
    }
    return _without(settings, "level", "rule_set", "rules") | {"choices": {"gin": choices}}


def _totals_to_4(totals: Any) -> Any:
    if not isinstance(totals, dict):
        return totals
    own = [
        "gins", "knocks", "undercuts_made", "undercuts_suffered", "cleans", "chinchones",
        "reentries",
    ]  # fmt: skip
    counts = {name: totals[name] for name in own if totals.get(name, 0) != 0}
    return _without(totals, *own) | {"counts": counts}


def _statistics_to_4(statistics: Any) -> Any:
    return _within(statistics, "totals", _totals_to_4)


def _study_to_4(study: Any) -> Any:
    """A place among 509 puzzles, the easiest first, becomes a skill from 900 up."""
    reached = study.get("reached", 0) if isinstance(study, dict) else None
    if type(reached) is not int or reached < 0:
        return study
    return _without(study, "reached") | {"skill": reached and 900 + min(reached, 509) * 3 // 2}


def _backup_to_4(backup: Json) -> Json:
    by_game = {name: {"gin": backup[name]} for name in ("study", "daily") if name in backup}
    moved = _within(backup, "statistics", _statistics_to_4) | by_game
    changed: Json = _within(moved, "study", _study_to_4)
    return changed | {"settings": _settings_to_4(backup.get("settings"))}


# By the version that a step leaves, then by the document's class. One left out is unchanged.
_STEPS: dict[int, dict[str, Callable[[Json], Json]]] = {
    1: {
        "GameRecord": _game_to_2,
        "Settings": _settings_to_2,
        "Statistics": _statistics_to_2,
        "Backup": _backup_to_2,
    },
    2: {
        "GameRecord": _game_to_3,
        "Tallies": _tallies_to_3,
        "Pad": _pad_to_3,
        "Backup": _backup_to_3,
    },
    3: {
        "Settings": _settings_to_4,
        "Statistics": _statistics_to_4,
        "Study": _study_to_4,
        "Backup": _backup_to_4,
    },
}


def migrate(document: str, data: Json, version: int) -> Json:
    """Brings the fields of a document of that class and version up to the current version."""
    while version in _STEPS:
        data = _STEPS[version].get(document, dict)(data)
        version += 1
    return data
