"""The table for each mode of practice."""

from gin.app.table.practice import Practice, Script
from gin.app.table.watch import Watch
from gin.core.game import AnyGame
from gin.core.moves import Move


class Retry(Practice):
    """A position from a review, tried again."""

    def _make(self, move: Move) -> None:
        """The first move is judged with its position on the table. Made twice, it is meant."""
        is_first = len(self.play.game.hand.moves) == self._script.given
        if is_first and move != (self.hint and self.hint.tried):
            self._consult(move)
        else:
            self.play.make(move)


def practice(script: Script, game: AnyGame) -> Practice:
    return {"retry": Retry, "watch": Watch}.get(script.mode, Practice)(script, game)
