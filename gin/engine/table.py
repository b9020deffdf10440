"""The public state of a hand: all that an onlooker behind neither player would know."""

from typing import NamedTuple

from gin.core.cards import Card, Cards
from gin.core.french import ALL_CARDS
from gin.core.moves import MOST_TAKES_IN_A_ROW, Action, Event, Phase, Seat
from gin.engine.rules import HAND_SIZE, LAST_STOCK_CARDS, Rules
from gin.engine.sheet import Sheet

DEALT_CARDS = 2 * HAND_SIZE + 1


class Ending(NamedTuple):
    """How an earlier hand of this game ended. Its points are on the sheet."""

    knocker: Seat | None  # None for a void hand.
    turns: int  # How many the defender had.


_FIRST_PHASE = {"free": Phase.DRAW, "offer": Phase.OFFER, "eleven": Phase.DISCARD}


class Table(NamedTuple):
    sheet: Sheet  # As it stood before this hand.
    endings: tuple[Ending, ...]
    dealer: Seat
    first_upcard: Card | None
    turn: Seat  # Once the hand is over, who moved last.
    phase: Phase
    stock: int
    pile: tuple[Card, ...]
    shown: Cards = 0  # Cards taken from the pile and still held, by either player.
    takes_in_a_row: int = 0
    events: tuple[Event, ...] = ()

    @classmethod
    def dealt(
        cls, sheet: Sheet, endings: tuple[Ending, ...], dealer: Seat, upcard: Card | None
    ) -> "Table":
        phase = _FIRST_PHASE[sheet.rules.opening]
        pile = () if upcard is None else (upcard,)
        return cls(
            sheet, endings, dealer, upcard, 1 - dealer, phase, len(ALL_CARDS) - DEALT_CARDS, pile
        )

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def knock_limit(self) -> int:
        return self.rules.limit_for(self.first_upcard)

    @property
    def multiplier(self) -> int:
        return self.rules.multiplier_for(self.first_upcard)

    @property
    def laid(self) -> tuple[()]:
        return ()

    @property
    def upcard(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def reshuffles(self) -> tuple[int, ...]:
        """Gin's discards never become a new stock."""
        return ()

    @property
    def just_taken(self) -> Card | None:
        last = self.events[-1] if self.events else None
        return last.card if last and last.action is Action.TAKE else None

    @property
    def both_passed(self) -> bool:
        return self.phase is Phase.DRAW and [e.action for e in self.events[-1:]] == [Action.PASS]

    @property
    def last_turn(self) -> bool:
        """Whether a plain discard now makes the hand void."""
        return self.stock <= LAST_STOCK_CARDS or self.takes_in_a_row >= MOST_TAKES_IN_A_ROW

    def ending(self, knocker: Seat | None) -> Ending:
        turns = sum(e.action is Action.DISCARD and e.seat != knocker for e in self.events)
        return Ending(knocker, turns)

    def after(self, action: Action, discard: Card | None = None) -> "Table":
        """The table once the player to move has made a legal move."""
        turn, phase, stock, pile, shown, takes, events = self[4:]
        card = discard
        if action is Action.PASS:
            card, phase = pile[-1], Phase.DRAW if turn == self.dealer else Phase.OFFER
            turn = 1 - turn
        elif action is Action.TAKE:
            card, phase = pile[-1], Phase.DISCARD
            pile, shown, takes = pile[:-1], shown | 1 << card, takes + 1
        elif action is Action.DRAW:
            card, phase, stock, takes = pile[-1], Phase.DISCARD, stock - 1, 0
        else:
            if card is not None:
                pile, shown = (*pile, card), shown & ~(1 << card)
            plays_on = action is Action.DISCARD and not self.last_turn
            turn, phase = (1 - turn, Phase.DRAW) if plays_on else (turn, Phase.OVER)
        events = (*events, Event(self.turn, action, card))
        return Table._make((*self[:4], turn, phase, stock, pile, shown, takes, events))
