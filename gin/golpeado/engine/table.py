"""The public state of a hand: all that an onlooker behind no player would know."""

from typing import NamedTuple

from gin.core.cards import Card, Cards, count, to_set
from gin.core.moves import Action, Event, Phase, Seat
from gin.golpeado.engine.rules import HAND_SIZE, MOST_RESHUFFLES, Rules
from gin.golpeado.engine.sheet import Sheet


class Table(NamedTuple):
    sheet: Sheet  # As it stood before this hand.
    dealer: Seat
    turn: Seat  # Once the hand is over, who knocked, or is taken to have.
    phase: Phase
    stock: int
    pile: tuple[Card, ...]
    laid: tuple[tuple[Cards, ...], ...]  # By seat, the melds that lie face up.
    events: tuple[Event, ...] = ()
    reshuffles: tuple[int, ...] = ()  # For each, how many moves came before it.
    recycled: Cards = 0  # What the latest one put in the stock.

    @classmethod
    def dealt(cls, sheet: Sheet, dealer: Seat) -> "Table":
        seats = len(sheet.totals)
        stock = count(sheet.rules.cards) - HAND_SIZE * seats - 1
        return cls(sheet, dealer, sheet.after(dealer), Phase.DISCARD, stock, (), ((),) * seats)

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def upcard(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def first_upcard(self) -> None:
        return None

    @property
    def last_turn(self) -> bool:
        """Whether the hands are shown after this discard."""
        return not self.stock and len(self.reshuffles) == MOST_RESHUFFLES

    def after(self, action: Action, discard: Card | None = None, meld: Cards = 0) -> "Table":
        """The table once the player to move has made a legal move."""
        turn, phase, stock, pile, laid, events, reshuffles, recycled = self[2:]
        card = self.upcard if action in (Action.TAKE, Action.DRAW) else discard
        events = (*events, Event(turn, action, card))
        if action is Action.TAKE:
            phase, pile = Phase.DISCARD, pile[:-1]
            laid = (*laid[:turn], (*laid[turn], meld), *laid[turn + 1 :])
        elif action is Action.DRAW:
            phase, stock = Phase.DISCARD, stock - 1
        elif discard is None:
            phase = Phase.OVER
        else:
            turn, pile = self.sheet.after(turn), (*pile, discard)
            phase = Phase.OVER if self.last_turn else Phase.DRAW
            if not stock and not self.last_turn:
                stock, recycled, pile = len(pile) - 1, to_set(pile[:-1]), pile[-1:]
                reshuffles = (*reshuffles, len(events))
        return Table(*self[:2], turn, phase, stock, pile, laid, events, reshuffles, recycled)
