"""One hand off the record. It is given no profile, so it has no way to change one."""

from typing import Literal, TypeAlias, get_args

from gin.ai.levels import Level
from gin.ai.player import Thought
from gin.app.cast import Cast
from gin.app.intents import Back, CloseTip, GoOn, Intent
from gin.app.links import READER, fragment, read_position
from gin.app.places import Job, Next
from gin.app.play import Play
from gin.app.screen import PracticeBar
from gin.app.tables.base import TablePlace
from gin.engine.moves import Move
from gin.engine.sheet import Seat
from gin.games.kinds import kind_of
from gin.games.match import Match
from gin.games.seats import Computer, Person
from gin.games.states import AnyGame
from gin.saves.documents import Order, Sort
from gin.text.messages import Message

Mode: TypeAlias = Literal["replay", "swap", "watch", "retry", "link"]


class Practice(TablePlace):
    def __init__(
        self, mode: Mode, game: AnyGame, level: Level, sort: Sort, given: int | None = None
    ) -> None:
        """The first `given` moves, by default all so far, are not the player's to undo."""
        near = Computer("expert") if mode == "watch" else Person()
        players = near, *[Computer(level)] * (len(game.hand.held) - 1)
        super().__init__(Play(Match(f"{mode}:0:{game.hand.deck.seed}", players, game)))
        self._mode, self._level, self._order = mode, level, Order(sort)
        self._given = len(game.hand.moves) if given is None else given
        self._start = game.hand.positions()[self._given]
        self._verdicts: dict[Move, Message | None] = {}
        self.offers_help = mode != "watch"
        self.practice = PracticeBar(mode, "game" if mode == "link" else "review")
        shared = fragment(self._start, READER, with_moves=bool(self._given))
        self.fragment = shared if mode == "link" else "replay"

    @classmethod
    def at(cls, details: str) -> "Practice":
        """From what follows the `?` of its address. Raises ValueError if that is not one."""
        mode, level, sort, given, link = details.split(":", 4)
        [known_mode] = (name for name in get_args(Mode) if name == mode)
        [known_sort] = (name for name in get_args(Sort) if name == sort)
        game = read_position(link)
        [known_level] = (name for name in kind_of(game.rules).levels if name == level)
        return cls(known_mode, game, known_level, known_sort, min(int(given), len(game.hand.moves)))

    @property
    def address(self) -> str:
        link = fragment(self.play.game.hand, READER, with_moves=True)
        return f"practice?{self._mode}:{self._level}:{self._order.sort}:{self._given}:{link}"

    @property
    def seat(self) -> Seat:
        return READER

    @property
    def cast(self) -> Cast:
        return Cast(self.play.match.players, READER, None if self._mode == "watch" else READER)

    @property
    def order(self) -> Order:
        return self._order

    @property
    def is_watched(self) -> bool:
        return self._mode == "watch"

    def keep_order(self, order: Order) -> None:
        self._order = order

    @property
    def undo_point(self) -> int | None:
        point = super().undo_point
        if point is None or len(self.play.game.hand.moves) == self._given:
            return None
        return max(point, self._given)

    @property
    def tips_to_come(self) -> bool:
        return self._mode == "retry"

    @property
    def tip(self) -> Message | None:
        return self._verdicts.get(self._attempt) if self._attempt else None

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, GoOn) and self.play.game.hand.over:
            return Back()
        if isinstance(intent, CloseTip) and self._attempt:
            self._verdicts[self._attempt] = None
        following = super().handle(intent)
        if self._attempt is None:
            self._verdicts.clear()
        return following

    def jobs(self) -> list[Job]:
        move = self._attempt
        judging = [Job((self, move), self._judge)] if move and move not in self._verdicts else []
        return judging + super().jobs()

    @property
    def _attempt(self) -> Move | None:
        """The move that was tried again, until the player makes another."""
        hand = self.play.game.hand
        own = sum(event.seat == READER for event in hand.table.events[self._given :])
        return hand.moves[self._given] if self._mode == "retry" and own == 1 else None

    def _judge(self) -> Thought[None]:
        from gin.app.advice import retry_message

        if move := self._attempt:
            decision = yield from self.play.match.kind.coach().grade(self._start.view(READER), move)
            self._verdicts[move] = retry_message(decision, self._start.view(READER))
