"""Several people at one device. Between their turns, no hand is on the screen."""

from collections.abc import Callable, Sequence

from gin.app.blocks import Block, Button, Group, Text
from gin.app.display.seating import Seating
from gin.app.forms.names import NamesForm
from gin.app.intents import GoOn, Intent, NewGame, Rename
from gin.app.place import Next
from gin.app.profile.profile import Choices, Profile
from gin.app.profile.tallies import tally_message, wins_of
from gin.app.table.narration import log
from gin.app.table.recorded import RecordedTable
from gin.app.table.status import just_reshuffled, last_turn, news, turn_message
from gin.core.moves import Seat
from gin.saves.documents import Slot
from gin.text.messages import Message, Wording, say


class Shared(RecordedTable):
    offers_help = False

    def __init__(self, slot: Slot, profile: Profile, random_bytes: Callable[[int], bytes]) -> None:
        super().__init__(slot, profile, random_bytes)
        # Never saved, so that a reload comes back to the handover.
        self._revealed_to: tuple[str, Seat] | None = None
        self._ask_names()

    @property
    def address(self) -> str:
        return "two-players"

    def start(self, choices: Choices | None = None) -> None:
        super().start(choices)
        self._ask_names()

    @property
    def seat(self) -> Seat:
        """While computers play, the device stays with the last person who had it."""
        hand, people = self.play.game.hand, self.play.match.people
        if hand.table.turn in people:
            return hand.table.turn
        movers = [event.seat for event in hand.table.events if event.seat in people]
        return movers[-1] if movers else max(people, key=lambda seat: bool(hand.held[seat]))

    @property
    def seating(self) -> Seating:
        players = self.play.match.players
        if self.play.game.hand.over or self.onlooking:
            return Seating(players, self.seat, None)
        viewer = self.seat if self._revealed else None
        return Seating(players, viewer, viewer)

    @property
    def tally(self) -> Sequence[int] | None:
        wins = wins_of(self.ledger.tallies, self.play.match.players)
        return wins if any(wins) else None

    def handover(self) -> Sequence[Block]:
        if not self._changing_hands:
            return ()
        hand, seating, fault = self.play.game.hand, self.seating, self._fault
        name = seating.name(self.seat)
        title = say("handover.title" if hand.moves else "handover.first", name=name)
        blocks: list[Block] = [*map(Text, self._happened(seating)), Text(title, "h2")]
        if not self.play.match.has_begun:
            if self._naming:
                warning = Text(fault or "", "warning", "alert")
                blocks.append(Group("plain", [*self._names.fields(Rename), warning], id="names"))
            if self.tally:
                blocks.append(Text(tally_message(self.tally, seating), "note"))
        return [
            *blocks,
            Button("reveal", say("handover.reveal"), GoOn(), "primary", enabled=fault is None),
            Text(say("handover.private", name=name), "note"),
        ]

    def handle(self, intent: Intent) -> Next:
        unseen = self.seating.viewer is None
        if unseen and not self._changing_hands and not isinstance(intent, NewGame):
            return None
        if not unseen or isinstance(intent, NewGame):
            following = super().handle(intent)
            if not self._keeps_device:
                self._revealed_to = None
            return following
        match intent:
            case GoOn() if self._fault is None:
                self._revealed_to = self.play.match.hand_id, self.seat
            case Rename(seat, text) if not self.play.match.has_begun and seat in self._names.typed:
                self._names.typed[seat] = text
                if self._names.fault is None:
                    players, last = self._names.players, self._profile.last_choices(self.slot)
                    self.play.change(self.play.match._replace(players=players))
                    self._profile.remember(self.slot, last._replace(players=players))
        return None

    @property
    def _fault(self) -> Message | None:
        return None if self.play.match.has_begun else self._names.fault

    @property
    def _revealed(self) -> bool:
        return self._revealed_to == (self.play.match.hand_id, self.seat)

    @property
    def _keeps_device(self) -> bool:
        """The turn is still theirs, or no other person is left to hide the cards from."""
        hand = self.play.game.hand
        holders = [seat for seat in self.play.match.people if hand.held[seat]]
        return self._revealed and (hand.table.turn == self.seat or len(holders) == 1)

    @property
    def _changing_hands(self) -> bool:
        return not (self._revealed or self.play.game.hand.over or self.play.level_to_move)

    def _happened(self, seating: Seating) -> list[Wording]:
        """In public, since this player's last turn."""
        hand, count = self.play.game.hand, len(seating.players)
        earlier = (last_turn(hand.table, (self.seat + step) % count) for step in range(1, count))
        turns: list[Wording] = [turn_message(*turn, seating) for turn in earlier if turn]
        if just_reshuffled(hand.table):
            return [*turns, say("news.reshuffle")]
        latest = news(hand.table, None, seating) if hand.moves else log(hand, seating)[0]
        return turns if latest is None or latest in turns else [*turns, latest]

    def _ask_names(self) -> None:
        """On the first handover, unless the new-game dialog has had them all already."""
        self._names = NamesForm(self.play.match.players)
        self._naming = not all(self._names.typed.values())
