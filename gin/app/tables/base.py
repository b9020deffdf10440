"""What every table does. It can keep nothing: a table that is on the record adds that."""

from collections.abc import Sequence

from gin.app import ordering
from gin.app.blocks import Block
from gin.app.cast import Cast
from gin.app.intents import Discard, Intent, Knock, MoveCard, PlayMove, Select, SortBy, Undo
from gin.app.places import Job, Next, Place
from gin.app.play import Play
from gin.app.rows import Spot
from gin.app.screen import PracticeBar
from gin.engine.cards import Card
from gin.engine.sheet import Seat
from gin.saves.documents import Order
from gin.text.messages import Message


class TablePlace(Place):
    offers_help = True  # Hint and Undo.
    practice: PracticeBar | None = None

    def __init__(self, play: Play) -> None:
        self.play = play

    @property
    def seat(self) -> Seat:
        """Whose cards lie at the near side."""
        return self.play.match.people[0]

    @property
    def cast(self) -> Cast:
        return Cast(self.play.match.players, self.seat, self.seat)

    @property
    def order(self) -> Order:
        raise NotImplementedError

    def keep_order(self, order: Order) -> None:
        raise NotImplementedError

    @property
    def spots(self) -> tuple[Spot, ...]:
        match = self.play.match
        return ordering.ordered(match.game.hand.held[self.seat], self.order, match.hand_id)

    @property
    def has_own_order(self) -> bool:
        return self.order.hand == self.play.match.hand_id

    @property
    def awaits_move(self) -> bool:
        """From a person who can see their cards."""
        playing = not self.play.game.hand.over and not self.play.level_to_move
        return playing and self.cast.viewer is not None

    @property
    def undo_point(self) -> int | None:
        return self.play.undo_point(self.seat) if self.offers_help else None

    @property
    def tip(self) -> Message | None:
        return None

    @property
    def tips_to_come(self) -> bool:
        return False

    @property
    def tally(self) -> Sequence[int] | None:
        """By seat, the games won between these players."""
        return None

    def handover(self) -> Sequence[Block]:
        return ()

    def handle(self, intent: Intent) -> Next:
        play = self.play
        if self.has_own_order:  # Fixes the place of a card just drawn, before another comes.
            held = play.game.hand.held[self.seat]
            self.keep_order(ordering.with_new_cards(held, self.order, play.match.hand_id))
        match intent:
            case Select(card):
                play.select(card)
            case PlayMove(move):
                play.attempt(move)
            case Discard(focused):
                self._select_if_none(focused)
                play.attempt(play.discard_move)
            case Knock(focused):
                self._select_if_none(focused)
                play.attempt(play.knock_move)
            case Undo() if self.undo_point is not None:
                play.rewind(self.undo_point)
            case MoveCard(card, index) if (held := play.game.hand.held[self.seat]) >> card & 1:
                hand_id = play.match.hand_id
                self.keep_order(ordering.with_card_at(index, card, held, self.order, hand_id))
            case SortBy(sort):
                self.keep_order(ordering.sorted_by(sort, self.order))
        return None

    def jobs(self) -> list[Job]:
        match = self.play.match
        key = self, match.hand_id, len(match.game.hand.moves)
        return [Job(key, self.play.move_computer, paced=True)] if self.play.level_to_move else []

    def _select_if_none(self, card: Card | None) -> None:
        if self.play.selected is None and card is not None:
            self.play.select(card)
