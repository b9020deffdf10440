"""The one banner: trouble with saving first, then advice, then good news."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from gin.app.blocks import Block, Button, Text
from gin.app.device import DeviceState
from gin.app.intents import ChooseFile, DismissNotice, Export, Open, Resume, Update
from gin.app.navigation.history import OpenPlaces
from gin.app.profile.profile import Profile
from gin.app.screen import Notice
from gin.app.table.base import TablePlace
from gin.app.table.solo import Solo
from gin.games.registry import GAMES
from gin.saves.storage import Staleness
from gin.text.messages import Message, say

if TYPE_CHECKING:
    from gin.text.keys import Key

EXPORT = Button("export", say("button.export"), Export())
IMPORT = Button("import", say("button.import"), ChooseFile())

_UPDATE = Button("update", say("button.update"), Update())
_UPDATE_READY = say("offline.update")
_INSTALLED = say("offline.state", "ready")
_OFFERS = ("offer.lessons", "offer.daily")
_DAMAGE: "dict[str, Key]" = {
    "recovered": "problem.recovered",
    "rebuilt": "problem.rebuilt",
    "unreadable": "problem.unreadable",
}
_PRESSING = ("problem.newer", "problem.unsaved", "safari", *_DAMAGE.values())
_LESSONS = Button("lessons", say("menu.place", "lessons"), Open("lessons"))


class Notices:
    def __init__(self) -> None:
        self._dismissed: list[Message] = []
        self._about_safari: Message | None = None
        self._offers_lessons = ""  # The name under which the offer is marked as told.

    def raise_once(self, profile: Profile, state: DeviceState) -> None:
        """A tab in Safari is told when it has something to lose; its app, while it is empty."""
        name = f"safari-{state.safari}"
        is_due = profile.has_something_to_lose == (state.safari == "tab")
        if state.safari and is_due and name not in profile.settings.told:
            self._about_safari = say("safari", state.safari)
            profile.mark_told(name)

    def offer_lessons(self, profile: Profile, places: OpenPlaces) -> None:
        """To a newcomer, until they move, look at the lessons, decline, or compete."""
        table = places.table
        game = table.play.game.rules.game
        name = "lessons" if game == GAMES[0] else f"lessons:{game}"
        is_contest = table.practice and table.practice.mode in ("duel", "challenge", "daily")
        has_competed = is_contest and table.play.game.hand.over
        if has_competed or (places.dialog and places.dialog.name == "lessons"):
            profile.mark_told(name)
        is_new = isinstance(table, Solo) and not (
            table.ledger.has_played or table.play.match.has_begun
        )
        is_due = is_new and profile.settings.tips and name not in profile.settings.told
        self._offers_lessons = name if is_due and "lessons" in table.play.match.kind.offers else ""

    def current(self, profile: Profile, state: DeviceState, table: TablePlace) -> Notice | None:
        due = list(self._due(profile, state, table))
        # A problem that goes away and comes back is told again.
        lasting = [_UPDATE_READY, *(message for message, *_ in due)]
        self._dismissed = [message for message in self._dismissed if message in lasting]
        for message, *actions in due:
            if message not in self._dismissed:
                label = say("button.no-thanks" if message.key in _OFFERS else "button.ok")
                glyph = "×" if _LESSONS in actions else None  # It keeps to one line.
                dismiss = Button("dismiss", label, DismissNotice(), "quiet", glyph=glyph)
                buttons = [*filter(None, actions), dismiss]
                return Notice(message, buttons, message == _INSTALLED, message.key in _PRESSING)
        return None

    def dismiss(self, notice: Notice, profile: Profile) -> None:
        assert isinstance(notice.wording, Message)
        if _LESSONS in notice.buttons:
            profile.mark_told(self._offers_lessons)
        else:
            self._dismissed.append(notice.wording)

    def _due(
        self, profile: Profile, state: DeviceState, table: TablePlace
    ) -> Iterator[tuple[Message, *tuple[Button | None, ...]]]:
        store = profile.store
        if store.storage.read_only:
            yield say("problem.newer"), EXPORT
            return
        if store.storage.is_full:
            yield say("problem.unsaved"), EXPORT
        for outcome, document in store.damage:
            yield say(_DAMAGE[outcome], document), None
        if self._about_safari:
            yield self._about_safari, EXPORT if state.safari == "tab" else IMPORT
        if self._offers_lessons:
            yield say("offer.lessons"), _LESSONS
        if table.offer:
            yield table.offer
        if state.update_waiting and table.play.game.hand.over and not store.storage.at_risk:
            yield _UPDATE_READY, _UPDATE
        if state.just_installed and table.play.game.earlier and not table.play.game.hand.over:
            yield _INSTALLED, None


def pause_panel(why: Staleness) -> list[Block]:
    resume = Button("resume", say("paused.resume"), Resume())
    first, *rest = [EXPORT, resume] if why in ("diverged", "cleared") else [resume]
    about = Text(say("paused.title"), "h2"), Text(say("paused.why", why))
    return [*about, replace(first, look="primary"), *rest]
