"""Two people at one device. Between their turns, neither hand is on the screen."""

from collections.abc import Callable, Sequence

from gin.app.blocks import Block, Button, Group, Text
from gin.app.cast import Cast
from gin.app.intents import GoOn, Intent, NewGame, Rename
from gin.app.names_form import NamesForm
from gin.app.narration import log
from gin.app.places import Next
from gin.app.profile import Profile
from gin.app.results import tally_message
from gin.app.status import news
from gin.app.tables.recorded import RecordedTable
from gin.app.tallies import wins_of
from gin.engine.rules import STANDARD, Rules
from gin.engine.sheet import Seat
from gin.games.gin import SEATS
from gin.games.seats import Person, Player
from gin.text.messages import say


class TwoPlayers(RecordedTable):
    slot = "two-players"
    fragment = "two-players"
    offers_help = False

    def __init__(self, profile: Profile, random_bytes: Callable[[int], bytes]) -> None:
        super().__init__(profile, random_bytes)
        # Never saved, so that a reload comes back to the handover.
        self._revealed_to: tuple[str, Seat] | None = None
        self._ask_names()

    @property
    def address(self) -> str:
        return self.slot

    def last_choices(self) -> tuple[tuple[Player, ...], Rules]:
        last = self._profile.matches.get(self.slot)
        return (last.players, last.game.rules) if last else ((Person(),) * len(SEATS), STANDARD)

    def start(self, players: tuple[Player, ...], rules: Rules) -> None:
        super().start(players, rules)
        self._ask_names()

    @property
    def seat(self) -> Seat:
        return self.play.game.hand.table.turn

    @property
    def cast(self) -> Cast:
        players = self.play.match.players
        if self.play.game.hand.over:
            return Cast(players, self.seat, None)
        viewer = None if self._changing_hands else self.seat
        return Cast(players, viewer, viewer)

    @property
    def tally(self) -> Sequence[int] | None:
        wins = wins_of(self._profile.tallies, self.play.match.players)
        return wins if any(wins) else None

    def handover(self) -> Sequence[Block]:
        if not self._changing_hands:
            return ()
        hand, cast, fault = self.play.game.hand, self.cast, self._names.fault
        name = cast.name(self.seat)
        happened = news(hand.table, None, cast) if hand.moves else log(hand, cast)[0]
        title = say("handover.title" if hand.moves else "handover.first", name=name)
        blocks: list[Block] = [Text(happened or ""), Text(title, "h2")]
        if not self.play.match.has_begun:
            if self._naming:
                warning = Text(fault or "", "warning", "alert")
                blocks.append(Group("plain", [*self._names.fields(Rename), warning], id="names"))
            if self.tally:
                blocks.append(Text(tally_message(self.tally, cast), "note"))
        return [
            *blocks,
            Button("reveal", say("handover.reveal"), GoOn(), "primary", enabled=fault is None),
            Text(say("handover.private", name=name), "note"),
        ]

    def handle(self, intent: Intent) -> Next:
        if not self._changing_hands or isinstance(intent, NewGame):
            following = super().handle(intent)
            if self._changing_hands:
                self._revealed_to = None
            return following
        match intent:
            case GoOn() if self._names.fault is None:
                self._revealed_to = self.play.match.hand_id, self.seat
            case Rename(seat, text) if not self.play.match.has_begun:
                self._names.typed[seat] = text
                if self._names.fault is None:
                    self.play.change(self.play.match._replace(players=self._names.people))
        return None

    @property
    def _changing_hands(self) -> bool:
        revealed = self._revealed_to == (self.play.match.hand_id, self.seat)
        return not revealed and not self.play.game.hand.over

    def _ask_names(self) -> None:
        """On the first handover, unless the new-game dialog has had both already."""
        self._names = NamesForm(self.play.match.players)
        self._naming = not all(self._names.typed)
