"""The game against the computer."""

from dataclasses import replace

from gin.app.intents import CloseTip, Intent, MoveCard
from gin.app.place import Next
from gin.app.profile.rivals import short_record
from gin.app.table.recorded import RecordedTable
from gin.app.table.tips import FIRST_STEPS, TIPS, next_tip
from gin.core.game import AnyGame
from gin.games.seats import strongest_level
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
    def tip(self) -> Message | None:
        return due[1] if (due := self._tip_due()) else None

    def handle(self, intent: Intent) -> Next:
        due, before = self._tip_due(), self.play.game
        following = super().handle(intent)
        if due and (isinstance(intent, CloseTip | MoveCard) or self.play.game is not before):
            self._tip_closed_at = before
            self._profile.mark_told(due[0])
            if set(TIPS) <= set(self._profile.settings.told):
                self._profile.change_settings(replace(self._profile.settings, tips=False))
        return following

    def _tip_due(self) -> tuple[str, Message] | None:
        settings = self._profile.settings
        if not (settings.tips and self.awaits_move) or self.play.game is self._tip_closed_at:
            return None
        taught = FIRST_STEPS if "lessons" in self.play.match.kind.offers else ()
        return next_tip(self.play.view, (*settings.told, *taught))
