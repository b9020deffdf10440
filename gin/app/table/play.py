"""A game being played: its moves, the card picked up, and the computer's turns."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from gin.core.cards import Card
from gin.core.game import AnyGame
from gin.core.moves import Action, Move, Phase, Refusal, Seat
from gin.core.states import AnyLayout, AnyView
from gin.core.thinking import Level, Thought
from gin.games.match import Match
from gin.games.registry import kind_of
from gin.games.seats import Computer


class Ending(NamedTuple):
    """What a player would make by ending the hand."""

    kind: str  # A case of `button.knock`. The plainest is "knock".
    score: int = 0


def _after_computer(match: Match) -> Thought[Match]:
    hand = match.game.hand
    player = match.players[hand.table.turn]
    if not isinstance(player, Computer) or hand.over:
        return match
    # Seeded by the position in the game, so a reload repeats the move; never by the deck.
    chance = Random(f"{match.hand_id}:{len(hand.moves)}")
    view = hand.view(hand.table.turn)
    if player.rating:
        move = yield from match.kind.study.play_at(player.rating, view, chance)
    else:
        move = yield from match.kind.think(player.level, view, chance)
    return match._replace(game=match.game.apply(move))


class Play:
    """It knows nothing of saves: whoever wants the game kept passes `keep`."""

    def __init__(self, match: Match, keep: Callable[[Match], None] = lambda match: None) -> None:
        self.match, self._keep = match, keep
        self.selected: Card | None = None
        self.refused: StrEnum | None = None  # Why the last attempt did nothing.
        self.queried: Move | None = None  # It waits to be repeated.
        self.attempts = 0  # So that the same refusal twice is told twice.

    @property
    def game(self) -> AnyGame:
        return self.match.game

    @property
    def view(self) -> AnyView:
        """Of the seat whose turn it is."""
        return self.game.hand.view(self.game.hand.table.turn)

    @property
    def level_to_move(self) -> Level | None:
        player = self.match.players[self.game.hand.table.turn]
        return player.level if isinstance(player, Computer) and not self.game.hand.over else None

    @property
    def discard_move(self) -> Move:
        return Move(Action.DISCARD, self.selected)

    @property
    def knock_move(self) -> Move:
        return kind_of(self.game.rules).turn.knock_move(self.view, self.selected)

    @property
    def takes(self) -> list[Move]:
        """A person's ways to take the discard now, which differ in the meld that they lay."""
        is_due = not self.level_to_move and self.game.hand.table.phase is not Phase.DISCARD
        return [m for m in self.view.legal_moves() if m.action is Action.TAKE] if is_due else []

    @property
    def knock_layouts(self) -> Sequence[AnyLayout]:
        move = self.knock_move
        if move.card is None or self.refusal(move):
            return []
        return self.view.knock_layouts(move.card)

    @property
    def giving_up(self) -> Ending | None:
        """What the move just tried would give up, while the player is being asked about it."""
        move = self.queried
        return self._given_up_by(move) if move and move.card == self.selected else None

    def undo_point(self, seat: Seat) -> int | None:
        """How many moves came before the seat's last turn. A showdown cannot be unseen."""
        events = self.game.hand.table.events
        own = [index for index, event in enumerate(events) if event.seat == seat]
        if not own or self.game.hand.over:
            return None
        return own[-1] - 1 if own[-1] - 1 in own else own[-1]

    def refusal(self, move: Move) -> StrEnum | None:
        """Why a person may not make this move now."""
        return Refusal.NOT_YOUR_TURN if self.level_to_move else self.view.refusal(move)

    def select(self, card: Card | None) -> None:
        self.attempts += 1
        self.refused = None if card is None else self.refusal(Move(Action.DISCARD, card))
        # The card just taken can be picked up, to be told why it cannot be thrown.
        self.selected = card if self.refused in (None, Refusal.JUST_TAKEN) else None

    def accepts(self, move: Move) -> bool:
        """Whether a person's attempt is to go ahead. If not, `refused` or `giving_up` says why."""
        self.attempts += 1
        self.refused = self.refusal(move)
        if self.refused:
            return False
        plain = move.plain
        if plain != self.queried and self._given_up_by(move):
            self.selected, self.queried = move.card, plain
            return False
        self.queried = None
        return True

    def make(self, move: Move) -> None:
        self.change(self.match._replace(game=self.game.apply(move)))

    def _given_up_by(self, move: Move) -> Ending | None:
        """An ending too good to be given up by a slip of the thumb."""
        if move.card is None:
            return None
        view, turn = self.view, kind_of(self.game.rules).turn
        best = turn.ending(view, turn.best_discard(view))
        made = turn.ending(view, move.card) if move.action is Action.KNOCK else None
        return best if best and best.kind != "knock" and best != made else None

    def rewind(self, moves: int) -> None:
        self.change(self.match._replace(game=self.game.rewound(moves)).with_help())

    def note_assistance(self) -> None:
        self.change(self.match.with_help())

    def move_computer(self) -> Thought[None]:
        match = self.match
        moved = yield from _after_computer(match)
        if self.match is match:  # An undo or a new game may have come meanwhile.
            self.change(moved)

    def finish_hand(self) -> Thought[None]:
        """Of computers alone. They make the same moves as when they are watched."""
        start = match = self.match
        while not match.game.hand.over:
            match = yield from _after_computer(match)
            yield
        if self.match is start:
            self.change(match)

    def change(self, match: Match) -> None:
        self.match, self.selected, self.refused, self.queried = match, None, None, None
        self._keep(match)
