"""The game against the computer."""

from collections.abc import Sequence

from gin.app.blocks import Block
from gin.app.intents import CloseTip, Intent, MoveCard
from gin.app.place import Next
from gin.app.profile.rivals import short_record
from gin.app.table.recorded import RecordedTable
from gin.core.moves import Phase
from gin.games.seats import strongest
from gin.text.messages import Message, say

_SETTLED_IN = 8  # Moves into a hand.


class Solo(RecordedTable):
    fragment = ""
    _next_step: tuple[str, Block] | None = None  # With the id of the game that it follows.

    @property
    def address(self) -> str:
        return self.slot

    @property
    def record(self) -> Message | None:
        rival = strongest(self.play.match.players)
        if rival and rival.rating:
            return say("rival.rated", n=rival.rating)
        return short_record(self.ledger.statistics, rival.name) if rival else None

    @property
    def tip(self) -> Message | None:
        """Once, since no lesson teaches it."""
        settings, table = self._profile.settings, self.play.game.hand.table
        is_due = self.awaits_move and table.phase is Phase.DISCARD and table.events[_SETTLED_IN:]
        return say("tip") if is_due and settings.tips and "drag" not in settings.told else None

    def suggest(self, step: Block | None) -> None:
        self._next_step = (self.play.match.id, step) if step else None

    def postscript(self) -> Sequence[Block]:
        step = self._next_step
        return [step[1]] if step and step[0] == self.play.match.id else []

    def handle(self, intent: Intent) -> Next:
        tip, before = self.tip, self.play.game
        following = super().handle(intent)
        if tip and (isinstance(intent, CloseTip | MoveCard) or self.play.game is not before):
            self._profile.mark_told("drag")
        return following
