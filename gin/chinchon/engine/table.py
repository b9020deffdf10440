"""The public state of a hand: all that an onlooker behind no player would know."""

from typing import NamedTuple

from gin.chinchon.engine.rules import HAND_SIZE, MOST_RESHUFFLES, Rules
from gin.chinchon.engine.sheet import Sheet
from gin.core.cards import Card, Cards, to_set
from gin.core.moves import MOST_TAKES_IN_A_ROW, Action, Event, Phase, Seat


class Table(NamedTuple):
    sheet: Sheet  # As it stood before this hand.
    dealer: Seat
    first_upcard: Card
    turn: Seat  # Once the hand is over, who moved last.
    phase: Phase
    stock: int
    pile: tuple[Card, ...]
    shown: tuple[Cards, ...]  # By seat, the cards taken from the pile and still held.
    takes_in_a_row: int = 0
    events: tuple[Event, ...] = ()
    reshuffles: tuple[int, ...] = ()  # For each, how many moves came before it.
    recycled: Cards = 0  # What the latest one put in the stock.

    @classmethod
    def dealt(cls, sheet: Sheet, dealer: Seat, upcard: Card) -> "Table":
        stock = sheet.rules.pack - HAND_SIZE * sheet.out.count(False) - 1
        shown = (0,) * len(sheet.out)
        return cls(sheet, dealer, upcard, sheet.after(dealer), Phase.DRAW, stock, (upcard,), shown)

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def laid(self) -> tuple[()]:
        return ()

    @property
    def upcard(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def just_taken(self) -> Card | None:
        last = self.events[-1] if self.events else None
        return last.card if last and last.action is Action.TAKE else None

    @property
    def too_soon_to_close(self) -> bool:
        first_lap = len(self.events) // 2 < self.sheet.out.count(False)
        return first_lap and not self.rules.first_lap_close

    @property
    def last_turn(self) -> bool:
        """Whether a plain discard now makes the hand void."""
        spent = not self.stock and len(self.reshuffles) == MOST_RESHUFFLES
        return spent or self.takes_in_a_row >= MOST_TAKES_IN_A_ROW

    def after(self, action: Action, discard: Card | None = None) -> "Table":
        """The table once the player to move has made a legal move."""
        turn, phase, stock, pile, shown, takes, events, reshuffles, recycled = self[3:]
        card = pile[-1] if discard is None else discard
        events, mine = (*events, Event(turn, action, card)), shown[turn]
        if action is Action.TAKE:
            phase, pile, mine, takes = Phase.DISCARD, pile[:-1], mine | 1 << card, takes + 1
        elif action is Action.DRAW:
            phase, stock, takes = Phase.DISCARD, stock - 1, 0
        else:
            phase, pile, mine = Phase.OVER, (*pile, card), mine & ~(1 << card)
        shown = (*shown[:turn], mine, *shown[turn + 1 :])
        if action is Action.DISCARD and not self.last_turn:
            turn, phase = self.sheet.after(turn), Phase.DRAW
            if not stock:
                stock, recycled, pile = len(pile) - 1, to_set(pile[:-1]), pile[-1:]
                reshuffles = (*reshuffles, len(events))
        changed = turn, phase, stock, pile, shown, takes, events, reshuffles, recycled
        return Table._make(self[:3] + changed)
