"""Who is to sit at a new game: two seats by two plain choices, or more, seat by seat."""

from collections.abc import Sequence

from gin.app.blocks import Block, Choice, Group, Option, Text
from gin.app.forms.names import NamesForm
from gin.app.intents import DialogIntent, Intent
from gin.app.profile.rivals import about, record
from gin.core.moves import Seat
from gin.core.options import GameName
from gin.games.registry import AnyKind
from gin.games.seats import Computer, Person, Player, strongest
from gin.saves.documents import Statistics
from gin.text.messages import Message, Series, say


class ChooseGame(DialogIntent):
    game: GameName


class SetSeats(DialogIntent):
    count: int


class SetMode(DialogIntent):
    mode: str


class SetPlayer(DialogIntent):
    seat: Seat
    player: Player


class TypeName(DialogIntent):
    seat: Seat
    text: str = ""


class SeatsForm:
    def __init__(
        self,
        kind: AnyKind,
        solo: Sequence[Player],
        shared: Sequence[Player],
        alone: bool,
        even: Computer | None,
    ) -> None:
        """It begins as one of the game's two tables last sat, and offers the other's too."""
        self._kind, self._names = kind, NamesForm(solo if alone else shared)
        self._names.seated[0] = Person()
        self._names.typed = NamesForm(shared).typed
        self._computer = strongest(solo) or Computer(kind.default_level)
        self._even, self._meant_even, self.is_duel = even, set[Seat](), False
        self._seat_rivals()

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
                seated[:], self.is_duel = [*seated, *[self._computer] * count][:count], False
            case SetMode(mode):
                seated[1:] = [Person() if mode == "two-players" else self._computer]
                self.is_duel = mode == "duel" and "duels" in self._kind.offers
            case SetPlayer(seat, player) if seat < len(seated):
                seated[seat] = player
                self._meant_even.discard(seat)
                self._computer = player if isinstance(player, Computer) else self._computer
            case TypeName(seat, text):
                self._names.typed[seat] = text
        self._seat_rivals()

    def first_choice(self) -> Block:
        counts, seated, label = self._kind.seat_counts, self._names.seated, say("setup.players")
        duel = ["duel"] if "duels" in self._kind.offers else []
        modes = duel if counts[1:] else ["solo", "two-players", *duel]
        options = [Option(mode, say("setup.mode", mode), SetMode(mode)) for mode in modes]
        if counts[1:]:
            sizes = [Option(f"seats-{n}", str(n), SetSeats(n)) for n in counts]
            chosen = "duel" if self.is_duel else f"seats-{len(seated)}"
            return Choice("seats", label, [*sizes, *options], chosen, "segments")
        chosen = "duel" if self.is_duel else "solo" if self.people == 1 else "two-players"
        return Choice("mode", label, options, chosen, "segments")

    def details(self, statistics: Statistics) -> Block:
        shared = [Text(say("setup.shared"), "note"), *self._names.fields(TypeName)]
        names, rival = shared if self.people > 1 else [], self._names.seated[1]
        if self._kind.seat_counts[1:] and not self.is_duel:
            seats = map(self._seat_choice, range(1, len(self._names.seated)))
            return Group("plain", [*seats, *names])
        if isinstance(rival, Person):
            return Group("plain", names)
        style = Series((about(rival), record(statistics, rival.name)))
        choice = Choice("level", say("setup.level"), self._levels(1), rival.name, "segments")
        note = Text(say("setup.duel") if self.is_duel else style, "note", id="level-about")
        return Group("plain", [choice, note])

    @property
    def _even_match(self) -> Computer | None:
        """A rating says how strong someone is in a game for two. A duel needs a fixed level."""
        return None if self._names.seated[2:] or self.is_duel else self._even

    def _seat_rivals(self) -> None:
        """The even match yields to its nearest level where it cannot sit, and then comes back."""
        for seat, player in enumerate(self._names.seated):
            if isinstance(player, Computer) and (player.rating or seat in self._meant_even):
                self._meant_even.add(seat)
                self._names.seated[seat] = self._even_match or Computer(player.level)

    def _levels(self, seat: Seat) -> list[Option]:
        rivals = filter(None, (*map(Computer, self._kind.levels), self._even_match))
        return [Option(r.name, say("level", r.name), SetPlayer(seat, r)) for r in rivals]

    def _seat_choice(self, seat: Seat) -> Block:
        player, person = self._names.seated[seat], SetPlayer(seat, Person())
        options = [*self._levels(seat), Option("person", say("setup.person"), person)]
        name, label = f"seat-{seat + 1}", say("seat.name", "player", n=seat + 1)
        if isinstance(player, Person):
            return Choice(name, label, options, "person")
        style = None if player in self._names.seated[:seat] else about(player)
        return Choice(name, label, options, player.name, about=style)
