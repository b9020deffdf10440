"""Who is playing with real cards, and under which rules."""

from collections.abc import Callable, Sequence

from gin.app.blocks import Block, Choice, Group, Option
from gin.app.display.rule_sets import nearest_set
from gin.app.display.seating import Seating
from gin.app.forms.names import NamesForm
from gin.app.forms.rules import RulesForm
from gin.app.forms.seats import ChooseGame, SetSeats, TypeName
from gin.app.intents import DialogIntent, Intent
from gin.core.moves import Seat
from gin.core.options import GameName, Options
from gin.games.registry import GAMES, kind_named
from gin.games.seats import Person
from gin.saves.documents import Name
from gin.saves.pad import PadGame
from gin.text.messages import Dialect, Message, say


class ChooseDealer(DialogIntent):
    seat: Seat


class PadSetup:
    def __init__(
        self, game: GameName, names: Sequence[str], rules: Callable[[GameName], Options]
    ) -> None:
        """`rules` gives those to begin with, for each game that is looked at."""
        self._usual_rules, self._forms = rules, dict[GameName, RulesForm]()
        self._names, self._dealer = NamesForm([Person(name) for name in names]), 0
        self._choose(game)

    @property
    def dialect(self) -> Dialect:
        return Dialect(self._game, self._rules.rule_set)

    @property
    def fault(self) -> Message | None:
        return self._rules.fault[1] if self._rules.fault else self._names.fault

    def game(self, now: int) -> PadGame:
        names = tuple(
            Name(player.name) for player in self._names.players if isinstance(player, Person)
        )
        usual, chosen = kind_named(self._game).default_rules.options(), self._rules.rules.options()
        changed = {option: value for option, value in chosen.items() if value != usual[option]}
        return PadGame(self._game, changed, names, self._dealer, now)

    def handle(self, intent: Intent) -> None:
        match intent:
            case ChooseGame(game):
                self._choose(game)
            case SetSeats(count):
                self._seat(count)
            case TypeName(seat, text):
                self._names.typed[seat] = text
            case ChooseDealer(seat):
                self._dealer = seat
            case _:
                self._rules.handle(intent)

    def blocks(self) -> list[Block]:
        seating = Seating(self._names.players, None, None)
        counts = range(2, kind_named(self._game).pad.MOST_PLAYERS + 1)
        games = [Option(game, say("game", game), ChooseGame(game)) for game in GAMES]
        sizes = [Option(f"seats-{n}", str(n), SetSeats(n)) for n in counts]
        size = Choice(
            "seats", say("setup.players"), sizes, f"seats-{len(seating.players)}", "segments"
        )
        dealers = [
            Option(str(seat), seating.name(seat), ChooseDealer(seat)) for seat in seating.seats
        ]
        dealer = Choice("dealer", say("pad.first-dealer"), dealers, str(self._dealer))
        return [
            Choice("game", say("setup.game"), games, self._game, "segments"),
            Group("stack", [size] if len(counts) > 1 else []),
            Group("plain", [*self._names.fields(TypeName), dealer]),
            *self._rules.blocks(),
            self._rules.remarks(),
        ]

    def _choose(self, game: GameName) -> None:
        if game not in self._forms:
            rules = self._usual_rules(game)
            self._forms[game] = RulesForm(nearest_set(rules), rules)
        self._game, self._rules = game, self._forms[game]
        self._seat(min(len(self._names.seated), kind_named(game).pad.MOST_PLAYERS))

    def _seat(self, count: int) -> None:
        self._names.seated[:] = [Person()] * count
        self._dealer = self._dealer if self._dealer < count else 0
