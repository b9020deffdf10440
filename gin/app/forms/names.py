"""The fields in which people type their names."""

from collections.abc import Callable, Sequence

from gin.app.blocks import Block, Entry
from gin.app.intents import Intent
from gin.app.profile.tallies import are_distinct
from gin.core.moves import Seat
from gin.games.seats import Person, Player, person_named
from gin.text.messages import Message, say


class NamesForm:
    def __init__(self, players: Sequence[Player]) -> None:
        self.seated = list(players)
        self.typed = {seat: p.name for seat, p in enumerate(players) if isinstance(p, Person)}

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(
            person_named(self.typed.get(seat, "")) if isinstance(player, Person) else player
            for seat, player in enumerate(self.seated)
        )

    @property
    def fault(self) -> Message | None:
        return None if are_distinct(self.players) else say("players.same")

    def fields(self, typing: Callable[[Seat], Intent]) -> list[Block]:
        return [
            Entry(
                f"name-{seat + 1}",
                say("players.name", n=seat + 1),
                self.typed.get(seat, ""),
                typing(seat),
                invalid=self.fault is not None,
                placeholder=say("seat.name", "player", n=seat + 1),
            )
            for seat, player in enumerate(self.seated)
            if isinstance(player, Person)
        ]
