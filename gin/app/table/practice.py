"""One hand off the record. It is given no profile, so it has no way to change one."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from gin.app.intents import Back, CloseTip, GoOn, Intent
from gin.app.links import READER, fragment
from gin.app.place import Next
from gin.app.screen import PracticeBar
from gin.app.table.base import TablePlace
from gin.app.table.play import Play
from gin.core.game import AnyGame
from gin.core.moves import Seat
from gin.core.thinking import Level, Thought
from gin.games.match import Match, written_moves
from gin.games.seats import Computer, Person, Player
from gin.saves.documents import Help, Sort
from gin.text.messages import Message, say

Mode: TypeAlias = Literal["replay", "swap", "watch", "retry", "link"]


class Script(NamedTuple):
    """How a hand is to be played off the record."""

    mode: Mode
    level: Level  # Of the other seats.
    sort: Sort
    given: int  # How many of the first moves are not the player's to undo.
    real_moves: tuple[str, ...] = ()  # Repeated by the computer, while the player repeats theirs.


class Unrecorded(TablePlace):
    introduction: Message | None = None  # Shown until the player moves.

    @property
    def seat(self) -> Seat:
        return READER

    @property
    def tip(self) -> Message | None:
        return None if self.play.match.has_begun or self.play.game.hand.over else self.introduction

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, CloseTip):
            self.introduction = None
        return super().handle(intent)


class Practice(Unrecorded):
    near_player: Player = Person()

    def __init__(
        self, script: Script, game: AnyGame, keep: Callable[[Match], None] = lambda match: None
    ) -> None:
        mode, self._script = script.mode, script
        players = self.near_player, *[Computer(script.level)] * (len(game.hand.held) - 1)
        seen_before = () if mode == "link" else (Help(0, 0),)
        match = Match(f"{mode}:0:{game.hand.deck.seed}", players, game, helped=seen_before)
        super().__init__(Play(match, keep), script.sort)
        self.practice = PracticeBar(
            mode, "game" if mode == "link" else "review", say("practice.label", mode)
        )
        start = game.hand.positions()[script.given]
        shared = fragment(start, READER, bool(script.given), script.level)
        self.fragment = shared if mode == "link" else "replay"

    @property
    def address(self) -> str:
        mode, level, _, given, real_moves = self._script
        link = fragment(self.play.game.hand, READER, with_moves=True)
        return f"practice?{mode}:{level}:{self._order.sort}:{given}:{'|'.join([link, *real_moves])}"

    @property
    def undo_point(self) -> int | None:
        point, given = super().undo_point, self._script.given
        if point is None or len(self.play.game.hand.moves) == given:
            return None
        return max(point, given)

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, GoOn) and self.play.game.hand.over:
            return Back()
        return super().handle(intent)

    def _move_computer(self) -> Thought[None]:
        kind, real = self.play.match.kind, self._script.real_moves
        made = written_moves(self.play.game.hand)
        if len(made) < len(real) and real[: len(made)] == made:
            self.play.make(kind.notation.parse(real[len(made)]))
        else:
            yield from super()._move_computer()
