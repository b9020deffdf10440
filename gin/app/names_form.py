"""The fields in which two people type their names."""

from collections.abc import Callable, Sequence

from gin.app.blocks import Block, Entry
from gin.app.intents import Intent
from gin.app.tallies import are_distinct
from gin.engine.sheet import Seat
from gin.games.seats import Person, Player, person_named
from gin.text.messages import Message, say


class NamesForm:
    def __init__(self, players: Sequence[Player]) -> None:
        self.typed = [player.name for player in players if isinstance(player, Person)]

    @property
    def people(self) -> tuple[Person, ...]:
        return tuple(map(person_named, self.typed))

    @property
    def fault(self) -> Message | None:
        return None if are_distinct(self.people) else say("players.same")

    def fields(self, typing: Callable[[Seat], Intent]) -> list[Block]:
        return [
            Entry(
                f"name-{seat + 1}",
                say("players.name", n=seat + 1),
                text,
                typing(seat),
                invalid=self.fault is not None,
                placeholder=say("seat.name", "player", n=seat + 1),
            )
            for seat, text in enumerate(self.typed)
        ]
