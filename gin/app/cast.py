"""What each seat is called: "you", a level, or a name."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from gin.engine.sheet import Seat
from gin.games.seats import Computer, Person, Player
from gin.text.messages import Message, Series, TypedName, Wording, say

if TYPE_CHECKING:
    from gin.text.keys import Key


class Cast(NamedTuple):
    players: tuple[Player, ...]
    viewer: Seat | None  # Whose draws may be named.
    you: Seat | None  # Nobody is "you" while several people look on, or while Expert is watched.

    @property
    def seats(self) -> range:
        return range(len(self.players))

    def role(self, seat: Seat) -> Literal["you", "computer", "named"]:
        if seat == self.you:
            return "you"
        rivals = [s for s in self.seats if isinstance(self.players[s], Computer)]
        return "computer" if [s for s in rivals if s != self.viewer] == [seat] else "named"

    def name(self, seat: Seat) -> Wording:
        """Within a sentence."""
        player = self.players[seat]
        if isinstance(player, Person):
            return TypedName(player.name) or say("seat.name", "player", n=seat + 1)
        if self.players.count(player) == 1 or len(self.players) == 2:
            return say("seat.name", player.level)
        place = self.players[: seat + 1].count(player)
        return say("seat.twin", level=say("level", player.level), n=place)

    def label(self, seat: Seat, room: Literal["caption", "column", "narrow"] = "column") -> Wording:
        """Over a score or a hand. Several people keep their names, whoever is looking."""
        player, role = self.players[seat], self.role(seat)
        alone = sum(isinstance(other, Person) for other in self.players) == 1
        if (role == "you" and alone) or (role == "computer" and room == "narrow"):
            return say("seat.narrow", role)
        if isinstance(player, Computer):
            name = self.name(seat)
            is_twin = isinstance(name, Message) and name.key == "seat.twin"
            return name if is_twin else say("level", player.level)
        return (room != "caption" and self._initials(seat)) or self.name(seat)

    def _initials(self, seat: Seat) -> str:
        """Where names begin alike, and would look the same once cut to fit a column."""
        names = [player.name if isinstance(player, Person) else "" for player in self.players]
        alike = [name for name in names if name[:3].casefold() == names[seat][:3].casefold()]
        short = {name: "".join(word[0] for word in name.split()).upper() for name in alike}
        distinct = len(set(short.values())) == len(alike) > 1 and len(short[names[seat]]) > 1
        return short[names[seat]] if distinct else ""

    def say(self, key: "Key", seat: Seat, /, **values: object) -> Message:
        """A sentence about that seat, in the second person or the third."""
        return say(key, "you" if seat == self.you else "other", name=self.name(seat), **values)

    def figures(self, by_seat: Iterable[tuple[Seat, int]]) -> Wording:
        return Series(tuple(self.say("spoken.figure", seat, n=n) for seat, n in by_seat), ", ")
