"""What each seat is called: "you", "the computer", or a name."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from gin.engine.sheet import Seat
from gin.games.seats import Computer, Person, Player
from gin.text.messages import Message, Series, TypedName, Wording, say

if TYPE_CHECKING:
    from gin.text.keys import Key


class Cast(NamedTuple):
    players: tuple[Player, ...]
    viewer: Seat | None  # Whose draws may be named.
    you: Seat | None  # Nobody is "you" while two people look on, or while Expert is watched.

    def role(self, seat: Seat) -> Literal["you", "computer", "named"]:
        if seat == self.you:
            return "you"
        computer = isinstance(self.players[seat], Computer) and seat != self.viewer
        return "computer" if computer else "named"

    def name(self, seat: Seat) -> Wording:
        """Within a sentence."""
        player = self.players[seat]
        if isinstance(player, Person):
            return TypedName(player.name) or say("seat.name", "player", n=seat + 1)
        return say("seat.name", "expert" if seat == self.viewer else "computer")

    def label(
        self, seat: Seat, key: Literal["seat.caption", "seat.column", "seat.narrow"] = "seat.column"
    ) -> Wording:
        """Over a score or a hand. Two people keep their names, whoever is looking."""
        player, role = self.players[seat], self.role(seat)
        if role != "named" and any(isinstance(other, Computer) for other in self.players):
            return say(key, role)
        return say("level", player.level) if isinstance(player, Computer) else self.name(seat)

    def say(self, key: "Key", seat: Seat, /, **values: object) -> Message:
        """A sentence about that seat, in the second person or the third."""
        return say(key, "you" if seat == self.you else "other", name=self.name(seat), **values)

    def figures(self, by_seat: tuple[int, ...]) -> Wording:
        spoken = (self.say("spoken.figure", seat, n=n) for seat, n in enumerate(by_seat))
        return Series(tuple(spoken), ", ")
