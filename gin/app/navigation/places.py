"""Every place that an address, a link or the menu can lead to. Each loads when first opened."""

import re
from importlib import import_module
from typing import Any, Literal, NamedTuple

from gin.app.device import Device
from gin.app.place import Place
from gin.app.profile.backlog import Backlog
from gin.app.profile.profile import Profile
from gin.app.table.base import TablePlace
from gin.app.table.recorded import RecordedTable
from gin.core.options import GameName
from gin.games.registry import GAMES, Study, kind_named
from gin.saves.names import NAMES
from gin.text.messages import Dialect, Message, say

_DEAL = re.compile(r"(?:^|&)(?:deal|dealer|moves)=", re.IGNORECASE)


class Request(NamedTuple):
    """What a loader is given. It hands a place that is off the record only what it may change."""

    details: str  # What follows the `?` of the address. A loader may raise ValueError for them.
    game: GameName
    table: TablePlace  # The one in sight.
    profile: Profile
    device: Device
    backlog: Backlog

    @property
    def rule_set(self) -> str:
        """The one that the player last chose for that game."""
        return self.profile.last_choices(NAMES[self.game].solo).rule_set

    @property
    def dialect(self) -> Dialect:
        return Dialect(self.game, self.rule_set)


def _named(path: str) -> Any:
    module, _, name = f"gin.app.{path}".rpartition(".")
    return getattr(import_module(module), name)


class Tile(NamedTuple):
    """A place's entry in the menu."""

    label: Message
    emblem: str  # One of the symbols in index.html.
    is_large: bool = False
    state: str | None = None  # As a loader is named. From a `Request` it gives a word or two.

    def words(self, request: Request) -> Message | None:
        if self.state is None or not request.profile.has_studied(request.game):
            return None
        words: Message | None = _named(self.state)(request)
        return words


class Entry(NamedTuple):
    loader: str  # In `gin.app`. From a `Request` it makes the place, or None if it is empty now.
    over: Literal["any", "dealt", "recorded"] = "any"  # Which tables it can open over.
    link: Literal["name", "fields"] | None = None  # `#NAME` leads to it, perhaps with details.
    tile: Tile | None = None
    study: Study | None = None  # What a game must offer, to have it.
    once: bool = False  # Opened again it replaces itself, since the one beneath would go stale.

    def opens_over(self, table: TablePlace) -> bool:
        if self.over == "recorded":
            return isinstance(table, RecordedTable)
        return self.over == "any" or not table.is_stacked

    def is_in(self, game: GameName) -> bool:
        return self.study in (None, *kind_named(game).offers)

    def game_from(self, in_sight: GameName) -> GameName:
        """Study that this game lacks is that of the first game to have it."""
        return next(filter(self.is_in, (in_sight, *GAMES)))

    def load(self, request: Request) -> Place | None:
        place: Place | None = _named(self.loader)(request)
        return place


def _study(name: Study, loader: str, state: str) -> Entry:
    tile = Tile(say("menu.place", name), name, True, state)
    return Entry(loader, "any", "name", tile, name, once=True)


_PROGRESS = Entry("dialogs.progress.ProgressDialog", "recorded", "name")

# By name, which is its address up to any `?`. The menu keeps this order.
PLACES = {
    "daily": _study("daily", "study.daily_table.daily_at", "study.states.daily"),
    "puzzles": _study("puzzles", "study.puzzle_table.puzzles_at", "study.states.puzzles"),
    "lessons": _study("lessons", "study.lessons_dialog.LessonsDialog", "study.states.lessons"),
    "duels": _study("duels", "duels.list_dialog.DuelsDialog", "duels.list_dialog.tile_state"),
    "progress": _PROGRESS._replace(
        tile=Tile(say("menu.place", "progress"), "rating", state="study.states.rating")
    ),
    "statistics": _PROGRESS,
    "games": Entry(
        "dialogs.simple.games_at", "recorded", tile=Tile(say("menu.place", "games"), "cards")
    ),
    "analyse": Entry(
        "study.analyse.analysis_at",
        "any",
        "fields",
        Tile(say("analyse.title"), "analyse"),
        "analyse",
    ),
    "pad": Entry(
        "pad.dialog.pad_at", "any", "name", Tile(say("menu.place", "pad"), "pad"), once=True
    ),
    "help": Entry("dialogs.simple.help_at", "any", "name", Tile(say("button.help"), "help")),
    "deal": Entry("review.deal.DealDialog", "dealt", tile=Tile(say("deal.title"), "fair")),
    "settings": Entry(
        "dialogs.settings.SettingsDialog", tile=Tile(say("button.settings"), "settings")
    ),
    "two-players": Entry("navigation.tables.two_players", link="name"),
    "practice": Entry("navigation.tables.practice_at"),
    "menu": Entry("navigation.menu.Menu"),
    "new-game": Entry("dialogs.new_game.NewGameDialog", "recorded"),
    "sheet": Entry("dialogs.simple.sheet_at", "recorded"),
    "rival": Entry("dialogs.rival.RivalDialog", "dealt"),
    "hint": Entry("dialogs.hint.hint_at"),
    "keys": Entry("dialogs.simple.keys_at"),
    "log": Entry("dialogs.simple.log_at"),
    "sort": Entry("dialogs.simple.sort_at"),
    "layouts": Entry("dialogs.simple.layouts_at"),
    "takes": Entry("dialogs.simple.takes_at"),
    "stay-out": Entry("dialogs.simple.stay_out_at", "recorded"),
    "review": Entry("review.dialog.review_at", "dealt", "name"),
    "report": Entry("review.report_dialog.report_at", "recorded"),
    "lesson": Entry("study.lesson_table.lesson_at", study="lessons"),
    "reading": Entry("study.reading_dialog.ReadingDialog", link="name", study="reading"),
    "day": Entry("study.daily_dialog.day_at"),
    "duel": Entry("duels.table.duel_at", "recorded", "fields"),
    "challenge": Entry("duels.challenge.challenge_at", "recorded", "fields"),
}


def linked_by(fragment: str) -> str | None:
    """Punctuation, words or fields that a messaging app leaves after a link are not part of it."""
    name = re.split("[^0-9a-z_-]", fragment.lower(), maxsplit=1)[0]
    return name if name in PLACES and PLACES[name].link else None


def is_deal(fragment: str) -> bool:
    return _DEAL.search(fragment) is not None
