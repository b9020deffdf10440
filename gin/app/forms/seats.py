"""Who is to sit at a new game: two seats by two plain choices, or more, seat by seat."""

from collections.abc import Sequence

from gin.app.blocks import Block, Choice, Group, Option, Text
from gin.app.forms.names import NamesForm
from gin.app.intents import DialogIntent, Intent
from gin.app.profile.rivals import record
from gin.core.moves import Seat
from gin.core.options import GameName
from gin.games.registry import AnyKind
from gin.games.seats import Computer, Person, Player, strongest_level
from gin.saves.documents import Statistics
from gin.text.messages import Message, Series, say


class ChooseGame(DialogIntent):
    game: GameName


class SetSeats(DialogIntent):
    count: int


class SetPlayer(DialogIntent):
    seat: Seat
    player: Player


class TypeName(DialogIntent):
    seat: Seat
    text: str = ""


class SeatsForm:
    def __init__(
        self, kind: AnyKind, solo: Sequence[Player], shared: Sequence[Player], alone: bool
    ) -> None:
        """It begins as one of the game's two tables last sat, and offers the other's too."""
        self._kind, self._names = kind, NamesForm(solo if alone else shared)
        self._names.seated[0] = Person()
        self._names.typed = NamesForm(shared).typed
        self._computer = Computer(strongest_level(solo) or kind.default_level)

    @property
    def people(self) -> int:
        return sum(isinstance(player, Person) for player in self._names.seated)

    @property
    def players(self) -> tuple[Player, ...]:
        """A person who plays alone needs no name."""
        alone = (Person() if isinstance(p, Person) else p for p in self._names.seated)
        return tuple(alone) if self.people == 1 else self._names.players

    @property
    def fault(self) -> Message | None:
        return self._names.fault

    def handle(self, intent: Intent) -> None:
        seated = self._names.seated
        match intent:
            case SetSeats(count):
                seated[:] = [*seated, *[self._computer] * count][:count]
            case SetPlayer(seat, player) if seat < len(seated):
                seated[seat] = player
                self._computer = player if isinstance(player, Computer) else self._computer
            case TypeName(seat, text):
                self._names.typed[seat] = text

    def first_choice(self) -> Block:
        counts, seated = self._kind.seat_counts, self._names.seated
        if len(counts) > 1:
            sizes = [Option(f"seats-{n}", str(n), SetSeats(n)) for n in counts]
            return Choice("seats", say("setup.players"), sizes, f"seats-{len(seated)}", "segments")
        modes: dict[str, Player] = {"solo": self._computer, "two-players": Person()}
        options = [Option(m, say("setup.mode", m), SetPlayer(1, p)) for m, p in modes.items()]
        chosen = "solo" if self.people == 1 else "two-players"
        return Choice("mode", say("setup.players"), options, chosen, "segments")

    def details(self, statistics: Statistics) -> Block:
        shared = [Text(say("setup.shared"), "note"), *self._names.fields(TypeName)]
        names = shared if self.people > 1 else []
        if len(self._kind.seat_counts) > 1:
            seats = map(self._seat_choice, range(1, len(self._names.seated)))
            return Group("plain", [*seats, *names])
        if names:
            return Group("plain", names)
        level = self._computer.level
        about = Series((say("level.about", level), record(statistics, level)))
        choice = Choice("level", say("setup.level"), self._levels(1), level, "segments")
        return Group("plain", [choice, Text(about, "note", id="level-about")])

    def _levels(self, seat: Seat) -> list[Option]:
        levels = self._kind.levels
        return [
            Option(each, say("level", each), SetPlayer(seat, Computer(each))) for each in levels
        ]

    def _seat_choice(self, seat: Seat) -> Block:
        player, person = self._names.seated[seat], SetPlayer(seat, Person())
        options = [*self._levels(seat), Option("person", say("setup.person"), person)]
        chosen = player.level if isinstance(player, Computer) else "person"
        is_new = isinstance(player, Computer) and player not in self._names.seated[:seat]
        about = say("level.about", chosen) if is_new else None
        return Choice(
            f"seat-{seat + 1}", say("seat.name", "player", n=seat + 1), options, chosen, about=about
        )
