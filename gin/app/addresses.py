"""Finds the place that an address or a link names."""

import re
from typing import NamedTuple

from gin.app.device import Device
from gin.app.places import Place
from gin.app.profile import Profile
from gin.app.tables.base import TablePlace
from gin.app.tables.recorded import RecordedTable

# Punctuation, words or fields that a messaging app leaves after a link are not part of it.
_NAMED = re.compile(r"(help|statistics|review|two-players)(?![0-9a-z-])", re.IGNORECASE)
_DEAL = re.compile(r"(?:^|&)(?:deal|dealer|moves)=", re.IGNORECASE)


class Surroundings(NamedTuple):
    """What a place may be built from. Each is handed only the parts that it needs."""

    profile: Profile
    device: Device
    table: TablePlace  # The one in sight.


def named_in(fragment: str) -> str | None:
    found = _NAMED.match(fragment)
    return found[1].lower() if found else None


def is_deal(fragment: str) -> bool:
    return _DEAL.search(fragment) is not None


def places_of_deal(fragment: str, profile: Profile, device: Device) -> list[Place]:
    from gin.app.dialogs.simple import bad_link
    from gin.app.links import LinkError, read_link
    from gin.app.tables.practice import Practice

    try:
        game = read_link(fragment)
    except LinkError as error:
        return [bad_link(error)]
    settings = profile.settings
    sort = settings.orders["gin:0"].sort if "gin:0" in settings.orders else "melds"
    table = Practice("link", game, settings.level, sort)
    review = place_at("review", Surroundings(profile, device, table))
    return [table, review] if review else [table]


def place_at(address: str, around: Surroundings) -> Place | None:
    """None if there is no such place, or if it has nothing to show at this moment."""
    name, _, details = address.partition("?")
    try:
        return _table_at(name, details, around) or _dialog_at(name, details, around)
    except ValueError:  # The browser's history may hold anything that an earlier release left.
        return None


def _table_at(name: str, details: str, around: Surroundings) -> Place | None:
    if name == "two-players":
        from gin.app.tables.two_players import TwoPlayers

        return TwoPlayers(around.profile, around.device.random_bytes)
    if name == "practice":
        from gin.app.tables.practice import Practice

        return Practice.at(details)
    return None


def _dialog_at(name: str, details: str, around: Surroundings) -> Place | None:
    profile, device, table = around
    recorded = isinstance(table, RecordedTable)
    if name == "hint" and table.offers_help and table.awaits_move:
        from gin.app.dialogs.hint import Hint

        return Hint(table.play)
    if name == "review":
        from gin.app.dialogs.review import review_at

        return review_at(details, table, profile.past_match, profile.settings.level, device)
    if name == "new-game" and isinstance(table, RecordedTable):
        from gin.app.dialogs.new_game import NewGameDialog

        return NewGameDialog(profile.settings, dict(profile.matches), table.slot)
    if name == "statistics" and recorded:
        from gin.app.dialogs.statistics import StatisticsDialog

        return StatisticsDialog(profile, details)
    if name == "settings" and recorded:
        from gin.app.dialogs.settings import SettingsDialog

        return SettingsDialog(lambda: profile.settings, device)
    if name == "sheet" and recorded:
        from gin.app.dialogs.sheet import SheetDialog

        return SheetDialog(table)
    from gin.app.dialogs.simple import simple_dialog

    return simple_dialog(name, table, profile.settings.memory_aid)
