"""The game against the computer."""

from dataclasses import replace

from gin.app.intents import CloseTip, Intent
from gin.app.places import Next
from gin.app.rivals import short_record
from gin.app.tables.recorded import RecordedTable
from gin.app.tips import TIPS, next_tip
from gin.games.seats import strongest_level
from gin.games.states import AnyGame
from gin.text.messages import Message


class Solo(RecordedTable):
    fragment = ""
    _tip_closed_at: AnyGame | None = None  # The next tip waits for the next move.

    @property
    def address(self) -> str:
        return self.slot

    @property
    def record(self) -> Message | None:
        level = strongest_level(self.play.match.players)
        return short_record(self.ledger.statistics, level) if level else None

    @property
    def tips_to_come(self) -> bool:
        """Gin has lessons in their place."""
        return self._profile.settings.tips and self.slot != "gin" and not self.onlooking

    @property
    def tip(self) -> Message | None:
        return due[1] if (due := self._tip_due()) else None

    def handle(self, intent: Intent) -> Next:
        due, before = self._tip_due(), self.play.game
        following = super().handle(intent)
        if due and (isinstance(intent, CloseTip) or self.play.game is not before):
            self._tip_closed_at = before
            self._profile.mark_told(due[0])
            if set(TIPS) <= set(self._profile.settings.told):
                self._profile.change_settings(replace(self._profile.settings, tips=False))
        return following

    def _tip_due(self) -> tuple[str, Message] | None:
        if self.tips_to_come and self.awaits_move and self.play.game is not self._tip_closed_at:
            return next_tip(self.play.view, self._profile.settings.told)
        return None
