"""The places that the player has gone through, from the solo table to the one in sight."""

from collections.abc import Sequence

from gin.app.addresses import Surroundings, is_deal, named_in, place_at, places_of_deal
from gin.app.device import Device
from gin.app.places import Dialog, Place
from gin.app.profile import Profile
from gin.app.screen import HistoryEntry
from gin.app.tables.base import TablePlace
from gin.app.tables.recorded import RecordedTable
from gin.app.tables.solo import Solo
from gin.saves.documents import Slot


class Trail:
    def __init__(self, profile: Profile, device: Device) -> None:
        self._profile, self._device = profile, device
        self._places: list[Place] = [Solo(profile, device.random_bytes)]

    @property
    def table(self) -> TablePlace:
        return next(place for place in self._places[::-1] if isinstance(place, TablePlace))

    @property
    def dialog(self) -> Dialog | None:
        top = self._places[-1]
        return top if isinstance(top, Dialog) else None

    @property
    def history(self) -> tuple[HistoryEntry, ...]:
        entries, fragment = [], ""
        for place in self._places:
            # The link to a shared deal stays in the address bar for as long as it is played.
            if place.fragment is not None and not is_deal(fragment):
                fragment = place.fragment
            entries.append(HistoryEntry(place.address, fragment))
        return tuple(entries)

    def push(self, place: Place) -> None:
        self._places.append(place)

    def open(self, address: str) -> bool:
        place = place_at(address, Surroundings(self._profile, self._device, self.table))
        if place:
            self.push(place)
        return place is not None

    def back(self) -> None:
        if len(self._places) > 1:
            self._places.pop()

    def back_to(self, kind: type[TablePlace]) -> None:
        while not isinstance(self._places[-1], kind):
            self.back()

    def go_to_game(self, slot: Slot) -> RecordedTable:
        self.back_to(RecordedTable)
        if slot == Solo.slot:
            self.back_to(Solo)
        elif isinstance(self.table, Solo):
            self.open(slot)
        assert isinstance(self.table, RecordedTable)
        return self.table

    def return_to(self, addresses: Sequence[str]) -> None:
        """Places that are still on the trail stay exactly as they are. The rest are rebuilt."""
        kept = 1
        for place, address in zip(self._places[1:], addresses[1:], strict=False):
            if place.address != address:
                break
            kept += 1
        del self._places[kept:]
        for address in addresses[kept:]:
            if not self.open(address):
                break

    def follow(self, fragment: str) -> None:
        """A fragment that is not ours changes nothing."""
        name = named_in(fragment)
        if name == "two-players":
            table = self.go_to_game("two-players")
            if table.play.game.over:
                table.start(*table.last_choices())
        elif name:
            self.back_to(RecordedTable if name == "statistics" else TablePlace)
            self.open(name)
        elif is_deal(fragment):
            self.back_to(RecordedTable)
            self._places += places_of_deal(fragment, self._profile, self._device)
        elif not fragment:
            self.back_to(Solo)
