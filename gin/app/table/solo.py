"""The game against the computer."""

from gin.app.intents import CloseTip, Intent, MoveCard
from gin.app.place import Next
from gin.app.profile.rivals import short_record
from gin.app.table.recorded import RecordedTable
from gin.core.moves import Phase
from gin.games.seats import strongest_level
from gin.text.messages import Message, say

_SETTLED_IN = 8  # Moves into a hand.


class Solo(RecordedTable):
    fragment = ""

    @property
    def address(self) -> str:
        return self.slot

    @property
    def record(self) -> Message | None:
        level = strongest_level(self.play.match.players)
        return short_record(self.ledger.statistics, level) if level else None

    @property
    def tip(self) -> Message | None:
        """Once, since no lesson teaches it."""
        settings, table = self._profile.settings, self.play.game.hand.table
        is_due = self.awaits_move and table.phase is Phase.DISCARD and table.events[_SETTLED_IN:]
        return say("tip") if is_due and settings.tips and "drag" not in settings.told else None

    def handle(self, intent: Intent) -> Next:
        tip, before = self.tip, self.play.game
        following = super().handle(intent)
        if tip and (isinstance(intent, CloseTip | MoveCard) or self.play.game is not before):
            self._profile.mark_told("drag")
        return following
