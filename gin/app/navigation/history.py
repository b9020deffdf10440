"""The places that the player has gone through, from a game's solo table to the one in sight."""

from collections.abc import Sequence
from dataclasses import replace

from gin.app.device import Device
from gin.app.navigation.places import PLACES, Request, is_deal, linked_by
from gin.app.place import Dialog, Place
from gin.app.profile.backlog import Backlog
from gin.app.profile.profile import Profile
from gin.app.screen import HistoryEntry
from gin.app.table.base import TablePlace
from gin.app.table.recorded import RecordedTable
from gin.app.table.solo import Solo
from gin.core.options import GameName
from gin.games.registry import GAMES
from gin.saves.documents import Slot
from gin.saves.names import NAMES, game_in


class OpenPlaces:
    def __init__(self, profile: Profile, device: Device, backlog: Backlog, game: GameName) -> None:
        self._profile, self._device, self._backlog = profile, device, backlog
        self._begin_at(game)

    @property
    def table(self) -> TablePlace:
        return next(place for place in self._stack[::-1] if isinstance(place, TablePlace))

    @property
    def dialog(self) -> Dialog | None:
        top = self._stack[-1]
        return top if isinstance(top, Dialog) else None

    @property
    def history(self) -> tuple[HistoryEntry, ...]:
        entries, fragment = [], ""
        for place in self._stack:
            name = linked_by(place.address)
            own = name if place.fragment is None else place.fragment
            # The link to a shared deal stays in the address bar for as long as it is played.
            if own is not None and not is_deal(fragment):
                fragment = own
            entries.append(HistoryEntry(place.address, fragment, self.game))
        return tuple(entries)

    def push(self, place: Place) -> None:
        self._stack.append(place)

    def open(self, address: str) -> bool:
        name, _, details = address.partition("?")
        names = [place.address.partition("?")[0] for place in self._stack]
        if name in PLACES and PLACES[name].once and name in names:
            del self._stack[names.index(name) :]
        try:
            place = self._stack[-1].child(name, details) or self._load(name, details)
        except ValueError:  # The browser's history may hold anything that an earlier release left.
            return False
        if place:
            self.push(place)
        if place and place.opens:
            self.open(place.opens)
        return place is not None

    def back(self) -> None:
        if len(self._stack) > 1:
            self._stack.pop()

    def back_to(self, kind: type[TablePlace]) -> None:
        while not isinstance(self._stack[-1], kind):
            self.back()

    def go_to_game(self, slot: Slot) -> RecordedTable:
        self.back_to(RecordedTable)
        if game_in(slot) != self.game:
            self._begin_at(game_in(slot))
        if slot == NAMES[self.game].solo:
            self.back_to(Solo)
        elif isinstance(self.table, Solo):
            self.open("two-players")
        assert isinstance(self.table, RecordedTable)
        return self.table

    def return_to(self, addresses: Sequence[str]) -> None:
        """Places that are still open stay exactly as they are. The rest are rebuilt."""
        home = next((game for game in GAMES if NAMES[game].solo in addresses[:1]), self.game)
        if home != self.game:
            self._begin_at(home)
        kept = 1
        for place, address in zip(self._stack[1:], addresses[1:], strict=False):
            if place.address != address:
                break
            kept += 1
        del self._stack[kept:]
        for address in addresses[kept:]:
            if not self.open(address):
                break

    def follow(self, fragment: str) -> None:
        """A fragment that is not ours changes nothing."""
        name = linked_by(fragment)
        if name == "two-players":
            table = self.go_to_game(NAMES[self.game].shared)
            if table.play.game.over:
                table.start()
        elif name:
            entry = PLACES[name]
            self.back_to(RecordedTable if entry.over == "recorded" else TablePlace)
            self.open(f"{name}?{fragment[len(name) :]}" if entry.link == "fields" else name)
        elif is_deal(fragment):
            from gin.app.navigation.tables import shared_deal

            self.back_to(RecordedTable)
            self.push(shared_deal(self._request(fragment, self.game)))
            if not self.dialog:
                self.open("review")
        elif not fragment:
            self.back_to(Solo)

    def _request(self, details: str, game: GameName) -> Request:
        return Request(details, game, self.table, self._profile, self._device, self._backlog)

    def _load(self, name: str, details: str) -> Place | None:
        entry, table = PLACES.get(name), self.table
        if entry is None or not entry.opens_over(table):
            return None
        return entry.load(self._request(details, entry.game_from(table.play.game.rules.game)))

    def _begin_at(self, game: GameName) -> None:
        profile = self._profile
        self.home = Solo(NAMES[game].solo, profile, self._device.random_bytes)
        self.game, self._stack = game, list[Place]([self.home])
        profile.change_settings(replace(profile.settings, game=game))
