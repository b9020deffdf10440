"""A position from a review, tried again."""

from gin.app.intents import Intent, PlayHint
from gin.app.places import Next
from gin.app.tables.practice import Practice


class Retry(Practice):
    """The first move is held back and judged, with the position still on the table."""

    def handle(self, intent: Intent) -> Next:
        before, judged = self.play.match, self.counsel.tried if self.counsel else None
        following = super().handle(intent)
        moves, given = self.play.game.hand.moves, self._script.given
        tries = len(before.game.hand.moves) == given < len(moves) and not isinstance(
            intent, PlayHint
        )
        if tries and moves[-1] != judged:  # The same move twice is meant.
            self.play.change(before)
            self._consult(moves[-1])
        return following
