"""What every table does. It can keep nothing: a table that is on the record adds that."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gin.app import intents
from gin.app.blocks import Block, Button, Light, Spot
from gin.app.display.seating import Seating
from gin.app.intents import Intent
from gin.app.place import Job, Next, Place
from gin.app.screen import PracticeBar
from gin.app.table import ordering
from gin.app.table.play import Play
from gin.core.cards import Card
from gin.core.moves import TAKE, Action, Move, Seat
from gin.core.states import open_melds
from gin.core.thinking import Thought
from gin.saves.documents import Order, Sort
from gin.text.messages import Message, say

if TYPE_CHECKING:
    from gin.app.table.hint import Hint

_TIME_TO_SEE = 0.5  # Seconds for each move that is watched, even with no animation.


class TablePlace(Place):
    offers_help = True  # Hint and Undo.
    practice: PracticeBar | None = None
    is_stacked = False  # Its deck has no seed, so there is nothing to check, review or share.
    ends_games = True  # Or else a hand that ends its game is shown as any other.
    hands_before = 0  # In a duel, each of whose hands is a game of its own.
    shows_memory = False  # Whatever the setting.
    skipping = False  # To the result of a game that only computers are still in.

    def __init__(self, play: Play, sort: Sort = "melds") -> None:
        self.play, self._order = play, Order(sort)
        self.fingerprints_seen: dict[str, str] = {}  # By hand, while it was still being played.
        self._hint: Hint | None = None

    @property
    def seat(self) -> Seat:
        """Whose cards lie at the near side."""
        return self.play.match.people[0]

    @property
    def seating(self) -> Seating:
        return Seating(self.play.match.players, self.seat, self.seat)

    @property
    def order(self) -> Order:
        return self._order

    def keep_order(self, order: Order) -> None:
        self._order = order

    @property
    def holding(self) -> ordering.Holding:
        match, hand = self.play.match, self.play.game.hand
        cards = hand.held[self.seat] & ~sum(laid := open_melds(hand.table))
        return ordering.Holding(cards, match.game.rules, match.hand_id, laid)

    @property
    def spots(self) -> tuple[Spot, ...]:
        return self.holding.ordered(self.order)

    @property
    def has_own_order(self) -> bool:
        return self.order.hand == self.play.match.hand_id

    @property
    def awaits_move(self) -> bool:
        """From a person who can see their cards."""
        playing = not self.play.game.hand.over and not self.play.level_to_move
        return playing and self.seating.viewer is not None

    @property
    def undo_point(self) -> int | None:
        return self.play.undo_point(self.seat) if self.offers_help else None

    @property
    def onlooking(self) -> bool:
        return False

    @property
    def returning(self) -> list[Seat]:
        """The people who may yet decline to re-enter."""
        return [seat for seat in self.play.game.returning if seat in self.play.match.people]

    @property
    def is_watched(self) -> bool:
        """Nobody has a turn at which the table would stop."""
        return self.onlooking

    @property
    def tip(self) -> Message | None:
        return None

    @property
    def offer(self) -> tuple[Message, Button] | None:
        """Somewhere that the player might rather be."""
        return None

    @property
    def tally(self) -> Sequence[int] | None:
        """The games that each of these people has won against the others."""
        return None

    @property
    def record(self) -> Message | None:
        """The player's games won and lost against the level at this table."""
        return None

    @property
    def hint(self) -> "Hint | None":
        return self._hint if self._hint and self._hint.game is self.play.game else None

    @property
    def lights(self) -> dict[Card, Light]:
        return self.hint.lights if self.hint else {}

    @property
    def lit_pile(self) -> Action | None:
        return self.hint.best.action if self.hint and self.hint.best else None

    def menu_target(self, place: str) -> str:
        """Where the menu's entry for that place leads, from here."""
        return place

    def remarks(self) -> Sequence[Block]:
        """Beneath the title and the arithmetic of a result, in place of its own notes."""
        return ()

    def postscript(self) -> Sequence[Block]:
        """After a result."""
        return ()

    def coach(self) -> Sequence[Block]:
        """It gives way to a refusal, which needs the same room."""
        shown = self.hint and not (self.play.refused or self.play.giving_up)
        return self.hint.blocks() if shown and self.hint else ()

    def choices(self) -> Sequence[Button]:
        """The large buttons, while they are not those of a turn."""
        if not self.play.game.hand.over:
            return ()
        review = (
            []
            if self.is_stacked
            else [Button("review", say("button.review"), intents.Open("review"))]
        )
        return [*review, *self._ways_on()]

    def _ways_on(self) -> list[Button]:
        """After a hand."""
        assert self.practice
        if self.practice.onward:
            return [Button("onward", self.practice.onward, intents.GoOn(), "primary")]
        return [
            Button("leave", say("practice.leave", self.practice.origin), intents.Back(), "primary")
        ]

    def handover(self) -> Sequence[Block]:
        return ()

    def handle(self, intent: Intent) -> Next:
        play = self.play
        if self.has_own_order:  # Fixes the place of a card just drawn, before another comes.
            self.keep_order(self.holding.with_new_cards(self.order))
        match intent:
            case intents.Select(card):
                play.select(card)
            case intents.PlayMove(move) if move == TAKE and play.takes:
                if play.takes[1:]:
                    return intents.Open("takes")
                self._attempt(play.takes[0])
            case intents.PlayMove(move):
                self._attempt(move)
            case intents.Discard(focused):
                self._select_if_none(focused)
                self._attempt(play.discard_move)
            case intents.Knock(focused):
                self._select_if_none(focused)
                self._attempt(play.knock_move)
            case intents.AskHint() if self.coach():
                self._hint = None
            case intents.AskHint() if self.offers_help and self.awaits_move:
                play.note_assistance()
                play.select(None)
                self._consult()
            case intents.PlayHint() if self.hint and self.hint.advised:
                play.make(self.hint.advised)
            case intents.Undo() if self.undo_point is not None:
                play.rewind(self.undo_point)
            case intents.MoveCard(card, index, row) if self.holding.cards >> card & 1:
                self.keep_order(self.holding.with_card_at(index, card, self.order, row))
            case intents.SortBy(sort):
                self.keep_order(ordering.sorted_by(sort, self.order))
        return None

    def jobs(self) -> list[Job]:
        if not self.play.level_to_move:
            return self.hint.jobs() if self.hint else []
        match = self.play.match
        key = self, match.hand_id, len(match.game.hand.moves)
        wait = _TIME_TO_SEE if self.is_watched else 0
        return [Job(key, self._move_computer, paced=True, wait=wait)]

    def _attempt(self, move: Move) -> None:
        if self.play.accepts(move):
            self._make(move)

    def _make(self, move: Move) -> None:
        """A person's legal move, which a table may hold back to judge it."""
        self.play.make(move)

    def _move_computer(self) -> Thought[None]:
        return self.play.move_computer()

    def _consult(self, tried: Move | None = None) -> "Hint":
        from gin.app.table.hint import Hint

        self._hint = Hint(self.play, tried)
        return self._hint

    def _select_if_none(self, card: Card | None) -> None:
        if self.play.selected is None and card is not None:
            self.play.select(card)
