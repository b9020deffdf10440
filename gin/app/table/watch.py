"""A hand played by Expert, to be watched."""

from collections.abc import Sequence

from gin.app.blocks import Block, Button, Group, Text
from gin.app.display.seating import Seating
from gin.app.intents import AskHint, Intent, PlayHint, TableIntent
from gin.app.links import READER
from gin.app.place import Job, Next
from gin.app.table.practice import Practice
from gin.app.table.status import news
from gin.core.moves import Action, Phase
from gin.core.thinking import Thought
from gin.games.seats import Computer
from gin.text.messages import say

_TIME_TO_READ = 5.0  # Seconds.


class Pause(TableIntent):
    paused: bool


class Watch(Practice):
    """Expert plays the near seat, and gives its reason before each move."""

    near_player = Computer("expert")
    offers_help = False
    _paused = False

    @property
    def seating(self) -> Seating:
        return Seating(self.play.match.players, READER, None)

    @property
    def is_watched(self) -> bool:
        return True

    def coach(self) -> Sequence[Block]:
        hand, hint = self.play.game.hand, self.hint
        if hand.over:
            return ()
        # What the last player took would otherwise be gone before it could be read.
        last_turn = hand.table.events[-2:]
        took = any(event.seat != READER and event.action is Action.TAKE for event in last_turn)
        latest: list[Block] = [Text(news(hand.table, hand.drawn, self.seating) or "")]
        said = (
            [*(latest if took and hand.table.phase is Phase.DRAW else []), *hint.said()]
            if hint
            else latest
        )
        return [Group("says", said)]

    def choices(self) -> Sequence[Button]:
        ready, paused = bool(self.hint and self.hint.advice), self._paused
        step = Button("step", say("watch", "step"), PlayHint(), "primary", enabled=ready)
        pause = Button("pause", say("watch", "resume" if paused else "pause"), Pause(not paused))
        return super().choices() or [pause, step]

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, Pause):
            self._paused = intent.paused
        return None if isinstance(intent, AskHint) else super().handle(intent)

    def jobs(self) -> list[Job]:
        hand = self.play.game.hand
        if hand.over or hand.table.turn != READER:
            return super().jobs()
        hint = self.hint or self._consult()
        if hint.advice and not self._paused:
            return [Job((hint, "play"), self._play_advice, wait=_TIME_TO_READ)]
        return hint.jobs()

    def _play_advice(self) -> Thought[None]:
        yield
        self.handle(PlayHint())
