"""What one seat can see, and the moves that it may make."""

from typing import NamedTuple

from gin.core.cards import Card, Cards, each, to_set
from gin.core.french import FULL_DECK
from gin.core.moves import BIG_GIN, DRAW, PASS, TAKE, Action, Move, Phase, Refusal, Seat
from gin.engine.knocks import knock_layouts
from gin.engine.melds import Layout, deadwood, is_meld, points_of
from gin.engine.moves import GinRefusal
from gin.engine.table import Table


class View(NamedTuple):
    """Nothing here leads to the other hand, the stock or the seed."""

    table: Table
    seat: Seat
    cards: Cards

    @property
    def known(self) -> Cards:
        """The cards that the opponent was seen to take, and still holds."""
        return self.table.shown & ~self.cards

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the stock or in the other hand."""
        return FULL_DECK & ~(self.cards | self.table.shown | to_set(self.table.pile))

    @property
    def discardable(self) -> Cards:
        taken = self.table.just_taken
        return self.cards if taken is None else self.cards & ~(1 << taken)

    def knock_layouts(self, discard: Card) -> list[Layout]:
        """The ways to knock with this discard, the default first."""
        kept = self.cards ^ 1 << discard
        return knock_layouts(kept, self.table.knock_limit, self.unseen, self.known)

    def legal_moves(self) -> list[Move]:
        """Every move, with knocks in their default layout."""
        moves = [PASS, TAKE, DRAW, BIG_GIN]
        moves += [
            Move(a, card) for a in (Action.DISCARD, Action.KNOCK) for card in each(self.cards)
        ]
        return [move for move in moves if self.refusal(move) is None]

    def refusal(self, move: Move) -> Refusal | GinRefusal | None:
        """Why the move is illegal, if it is: the one check behind asking and doing."""
        table = self.table
        if table.phase is Phase.OVER:
            return Refusal.HAND_OVER
        if table.turn != self.seat:
            return Refusal.NOT_YOUR_TURN
        if move.melds is not None and move.action is not Action.KNOCK:
            return Refusal.BAD_LAYOUT
        if move.card is not None and move.action not in (Action.DISCARD, Action.KNOCK):
            return Refusal.NOT_HELD
        if table.phase is Phase.DISCARD:
            return self._discard_refusal(move)
        if table.phase is Phase.OFFER:
            return None if move in (PASS, TAKE) else GinRefusal.ANSWER_OFFER
        if move == TAKE:
            return GinRefusal.BOTH_PASSED if table.both_passed else None
        if move == PASS:
            return GinRefusal.NO_OFFER
        return None if move == DRAW else Refusal.DRAW_FIRST

    def _discard_refusal(self, move: Move) -> Refusal | GinRefusal | None:
        if move in (PASS, TAKE, DRAW):
            return Refusal.ALREADY_DREW
        if move == BIG_GIN:
            allowed = self.table.rules.big_gin and not deadwood(self.cards)
            return None if allowed else GinRefusal.NO_BIG_GIN
        if move.card is None or not self.cards >> move.card & 1:
            return Refusal.NOT_HELD
        if not self.discardable >> move.card & 1:
            return Refusal.JUST_TAKEN
        if move.action is Action.DISCARD:
            return None
        loose = self.cards ^ 1 << move.card
        for meld in move.melds or ():
            if meld & ~loose or not is_meld(meld):
                return Refusal.BAD_LAYOUT
            loose ^= meld
        points = deadwood(loose) if move.melds is None else points_of(loose)
        return GinRefusal.OVER_LIMIT if points > self.table.knock_limit else None
