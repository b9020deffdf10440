"""What one seat can see, and the moves that it may make."""

from typing import NamedTuple

from gin.chinchon.engine.closing import (
    CloseRefusal,
    close_refusal,
    closing_layouts,
    nearest_to_closing,
)
from gin.chinchon.engine.melds import Layout, layout_of
from gin.chinchon.engine.table import Table
from gin.core.cards import Card, Cards, each, to_set
from gin.core.moves import DRAW, TAKE, Action, Move, Phase, Refusal, Seat


class View(NamedTuple):
    """Nothing here leads to another hand, the stock or the seed."""

    table: Table
    seat: Seat
    cards: Cards

    @property
    def total(self) -> int:
        return self.table.sheet.totals[self.seat]

    @property
    def known(self) -> Cards:
        """The cards that the others were seen to take, and still hold."""
        return sum(self.table.shown) & ~self.cards

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the stock or in another hand."""
        table = self.table
        return table.rules.cards & ~(self.cards | sum(table.shown) | to_set(table.pile))

    @property
    def discardable(self) -> Cards:
        taken = self.table.just_taken
        return self.cards if taken is None else self.cards & ~(1 << taken)

    def knock_layouts(self, discard: Card) -> list[Layout]:
        """The ways to close with this discard, the default first."""
        kept, live = self.cards ^ 1 << discard, self.unseen | self.known
        return closing_layouts(kept, self.table.rules, self.total, live)

    def legal_moves(self) -> list[Move]:
        """Every move, with closes in their default layout."""
        throws = (
            Move(a, card) for a in (Action.DISCARD, Action.KNOCK) for card in each(self.cards)
        )
        return [move for move in (TAKE, DRAW, *throws) if self.refusal(move) is None]

    def refusal(self, move: Move) -> Refusal | CloseRefusal | None:
        """Why the move is illegal, if it is: the one check behind asking and doing."""
        table, draws = self.table, move in (TAKE, DRAW)
        if table.phase is Phase.OVER:
            return Refusal.HAND_OVER
        if table.turn != self.seat:
            return Refusal.NOT_YOUR_TURN
        if table.phase is Phase.DRAW:
            return None if draws else Refusal.DRAW_FIRST
        if move.action not in (Action.DISCARD, Action.KNOCK):
            return Refusal.ALREADY_DREW
        if move.action is Action.KNOCK and table.too_soon_to_close:
            return CloseRefusal.FIRST_LAP
        if move.card is None or not self.cards >> move.card & 1:
            return Refusal.NOT_HELD
        if not self.discardable >> move.card & 1:
            return Refusal.JUST_TAKEN
        if move.action is Action.DISCARD:
            return None if move.melds is None else Refusal.BAD_LAYOUT
        kept, rules = self.cards ^ 1 << move.card, table.rules
        if move.melds is None:
            return close_refusal(nearest_to_closing(kept, rules), rules, self.total)
        layout = layout_of(kept, move.melds, rules)
        return close_refusal(layout, rules, self.total) if layout else Refusal.BAD_LAYOUT
