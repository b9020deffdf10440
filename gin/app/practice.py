"""One hand off the record. It borrows the table, and leaves the game and statistics alone."""

from dataclasses import replace
from random import Random
from typing import Literal, TypeAlias

from gin.ai.levels import think
from gin.ai.player import Thought
from gin.app.advice import verdict_message
from gin.app.session import Session
from gin.coach.grading import grade
from gin.engine.game import Game
from gin.engine.hand import Hand
from gin.engine.moves import Move
from gin.saves.documents import Settings
from gin.saves.records import HUMAN, Match
from gin.text.catalogue import Message

Mode: TypeAlias = Literal["replay", "swap", "watch", "retry", "link"]


def fresh_deal(hand: Hand, swap: bool = False) -> Game:
    return Game.start(hand.table.rules, hand.table.dealer ^ swap, hand.deck)


class Practice(Session):
    def __init__(self, real: Session, match: Match, mode: Mode) -> None:
        self._real = real.real
        self.mode = mode
        self._start = match.game.hand
        self._judged: Move | None = None
        self._verdict: Message | None = None
        self.store, self.statistics = real.store, real.statistics
        self.settings = replace(real.settings, tips=False)
        self.attempts = real.attempts
        self._commit(match._replace(id=f"{mode}:{real.attempts}:{match.id}"))

    @property
    def real(self) -> Session:
        return self._real

    @property
    def computer_to_move(self) -> bool:
        if self.mode == "watch":
            return not self.game.hand.over
        return super().computer_to_move

    def move_computer(self) -> Thought[None]:
        match = self.match
        if match.game.hand.table.turn != HUMAN:
            yield from super().move_computer()
            return
        move = yield from think("expert", self.view, Random(0))
        if self.match is match:
            self._advance(match.game.apply(move))

    @property
    def undo_point(self) -> int | None:
        point, first = super().undo_point, len(self._start.moves)
        if point is None or self.mode == "watch" or len(self.game.hand.moves) == first:
            return None
        return max(point, first)

    @property
    def _attempt(self) -> Move | None:
        """The move that was tried again, until the player makes another."""
        hand, first = self.game.hand, len(self._start.moves)
        mine = sum(event.seat == HUMAN for event in hand.table.events[first:])
        return hand.moves[first] if self.mode == "retry" and mine == 1 else None

    @property
    def tip(self) -> Message | None:
        return self._verdict if self._attempt and self._attempt == self._judged else None

    def dismiss_tip(self) -> None:
        self._verdict = None

    def judging(self) -> Thought[None] | None:
        """The grading of a new attempt, handed out once."""
        if self._attempt in (None, self._judged):
            return None
        self._judged, self._verdict = self._attempt, None
        return self._judge()

    def _judge(self) -> Thought[None]:
        if move := self._judged:
            decision = yield from grade(self._start.view(HUMAN), move)
            if move == self._judged:
                self._verdict = verdict_message(decision, self._start.table)

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        kept = self._real.settings
        self.real.change_settings(replace(settings, own_order=kept.own_order, tips=kept.tips))

    def _commit(self, match: Match) -> None:
        self.match, self.selected, self.refused = match, None, None
