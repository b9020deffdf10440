"""What one seat can see, and the moves that it may make."""

from typing import NamedTuple

from gin.core.cards import Card, Cards, each, to_set
from gin.core.french import FULL_DECK
from gin.core.moves import DRAW, TAKE, Action, Move, Phase, Refusal, Seat
from gin.core.states import open_melds
from gin.golpeado.engine.melds import Layout, arrange, melds_in
from gin.golpeado.engine.moves import KNOCK, OwnRefusal
from gin.golpeado.engine.showdown import Instant, instant_win, may_knock
from gin.golpeado.engine.table import Table


class View(NamedTuple):
    """Nothing here leads to another hand, the stock or the seed."""

    table: Table
    seat: Seat
    cards: Cards  # With those that it has laid face up.

    @property
    def hidden(self) -> Cards:
        return self.cards & ~sum(self.table.laid[self.seat])

    @property
    def known(self) -> Cards:
        """The others' face-up cards."""
        return sum(open_melds(self.table)) & ~self.cards

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the stock or in another hand."""
        return FULL_DECK & ~(self.cards | self.known | to_set(self.table.pile))

    @property
    def to_come(self) -> Cards:
        """What a draw may bring. With every card in sight, the pile is about to be the stock."""
        return self.unseen or to_set(self.table.pile)

    @property
    def layout(self) -> Layout:
        return arrange(self.cards, self.table.rules, open_melds(self.table))

    @property
    def instant_win(self) -> Instant | None:
        """It has won already, so the only move is to show it."""
        table = self.table
        if table.reshuffles:
            return None
        return instant_win(self.cards, table.laid[self.seat], table.rules)

    def knock_layouts(self, discard: Card) -> list[Layout]:
        """A knock throws no card, and its layout gives nothing away."""
        return []

    def legal_moves(self) -> list[Move]:
        takes = (Move(Action.TAKE, None, (meld,)) for meld in self._melds_with_upcard())
        throws = (Move(Action.DISCARD, card) for card in each(self.hidden))
        moves = throws if self.table.phase is Phase.DISCARD else (*takes, DRAW)
        return [move for move in (*moves, KNOCK) if self.refusal(move) is None]

    def refusal(self, move: Move) -> Refusal | OwnRefusal | None:
        """Why the move is illegal, if it is: the one check behind asking and doing."""
        table = self.table
        if table.phase is Phase.OVER:
            return Refusal.HAND_OVER
        if table.turn != self.seat:
            return Refusal.NOT_YOUR_TURN
        if self.instant_win:
            return None if move == KNOCK else OwnRefusal.ALREADY_WON
        if table.phase is Phase.DISCARD:
            return self._refusal_after_drawing(move)
        if move == KNOCK:
            return (
                None if may_knock(self.hidden, table.laid[self.seat]) else OwnRefusal.NEEDS_A_MELD
            )
        if move._replace(melds=None) == TAKE:
            return self._refusal_of_take(move)
        return None if move == DRAW else Refusal.DRAW_FIRST

    def _melds_with_upcard(self) -> list[Cards]:
        upcard = to_set(self.table.pile[-1:])
        return [meld for meld in melds_in(self.hidden | upcard) if meld & upcard]

    def _refusal_of_take(self, move: Move) -> Refusal | OwnRefusal | None:
        melds = self._melds_with_upcard()
        allowed = [(meld,) for meld in melds if self.hidden & ~meld]
        if move.melds in allowed:
            return None
        if move.melds is None and allowed:
            return OwnRefusal.WHICH_MELD
        if move.melds is None and not melds:
            return OwnRefusal.MAKES_NO_MELD
        is_whole_hand = move.melds is None or move.melds in [(meld,) for meld in melds]
        return OwnRefusal.NOTHING_TO_DISCARD if is_whole_hand else Refusal.BAD_LAYOUT

    def _refusal_after_drawing(self, move: Move) -> Refusal | OwnRefusal | None:
        if move.action is not Action.DISCARD:
            if not self.table.events:
                return OwnRefusal.DISCARD_FIRST
            return OwnRefusal.KNOCK_BEFORE_DRAWING if move.ends_hand else Refusal.ALREADY_DREW
        if move.card is None or not self.hidden >> move.card & 1:
            return Refusal.NOT_HELD
        return None if move.melds is None else Refusal.BAD_LAYOUT
