"""What each seat is called: "you", a level, or a name."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from gin.app.display.short_names import short_names
from gin.core.moves import Seat
from gin.games.seats import Computer, Person, Player
from gin.text.messages import Message, Series, TypedName, Wording, say

if TYPE_CHECKING:
    from gin.text.keys import Key

_MASCOTS = ("fox", "owl", "hare")
_LETTERS = {"column": 5, "narrow": 3}  # Of a name, that are sure to show.


class Seating(NamedTuple):
    players: tuple[Player, ...]
    viewer: Seat | None  # Whose draws may be named.
    you: Seat | None  # Nobody is "you" while several people look on, or while Expert is watched.
    in_full: bool = False  # For plain text, where no name is cut to fit.

    @property
    def seats(self) -> range:
        return range(len(self.players))

    def role(self, seat: Seat) -> Literal["you", "computer", "named"]:
        if seat == self.you:
            return "you"
        return "computer" if self._rivals == [seat] else "named"

    def emblem(self, seat: Seat) -> str | None:
        """A computer goes by its level, or by an animal where there are several."""
        player = self.players[seat]
        if not isinstance(player, Computer):
            return None
        is_one_of_several = seat in self._rivals and len(self._rivals) > 1
        return _MASCOTS[self._rivals.index(seat)] if is_one_of_several else player.name

    @property
    def _rivals(self) -> list[Seat]:
        return [s for s in self.seats if isinstance(self.players[s], Computer) and s != self.viewer]

    def name(self, seat: Seat) -> Wording:
        """Within a sentence."""
        player = self.players[seat]
        if isinstance(player, Person):
            return TypedName(player.name) or say("seat.name", "player", n=seat + 1)
        return say("seat.name", self.emblem(seat))

    def label(self, seat: Seat, room: Literal["caption", "column", "narrow"] = "column") -> Wording:
        """Over a score or a hand. Several people keep their names, whoever is looking."""
        player, role = self.players[seat], self.role(seat)
        alone = sum(isinstance(other, Person) for other in self.players) == 1
        if (role == "you" and alone) or (role == "computer" and room == "narrow"):
            return say("seat.narrow", role)
        if isinstance(player, Computer):
            is_mascot = self.emblem(seat) in _MASCOTS
            return self.name(seat) if is_mascot else say("level", player.name)
        names = [other.name if isinstance(other, Person) else "" for other in self.players]
        if room == "caption" or self.in_full or not player.name:
            return self.name(seat)
        return TypedName(short_names(names, _LETTERS[room])[seat])

    def say(self, key: "Key", seat: Seat, /, **values: object) -> Message:
        """A sentence about that seat, in the second person or the third."""
        return say(key, "you" if seat == self.you else "other", name=self.name(seat), **values)

    def figures(self, by_seat: Iterable[tuple[Seat, int]]) -> Wording:
        return Series(tuple(self.say("spoken.figure", seat, n=n) for seat, n in by_seat), ", ")
