"""A game of Chinchón."""

from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.rules import Rules
from gin.chinchon.engine.sheet import Sheet
from gin.core.deck import Deck
from gin.core.game import BaseGame
from gin.core.moves import Phase, Seat


class Game(BaseGame[Rules, Sheet, Hand]):
    @classmethod
    def start(cls, rules: Rules, seats: int, dealer: Seat, deck: Deck) -> "Game":
        sheet = Sheet.blank(rules, seats)
        return cls(sheet, (), Hand.deal(sheet, dealer, deck))

    def voided_early(self) -> "Game":
        """With its hand void, if the stock has just run out for the third time.

        That was the rule when saves of format 2 and their links were made.
        """
        hand, table = self.hand, self.hand.table
        if table.reshuffles[2:] != (len(hand.moves),):
            return self
        before = hand.positions()[-2].table
        pile = (*before.pile, *table.pile)
        void = before._replace(phase=Phase.OVER, pile=pile, shown=table.shown, events=table.events)
        return Game(self.sheet.add(None), self.earlier, hand._replace(table=void, stock=()))

    @property
    def returning(self) -> list[Seat]:
        return self.sheet.returning(self.hand.table.sheet)

    def declining(self, seat: Seat) -> "Game":
        if seat not in self.returning:
            return super().declining(seat)
        hand = self.hand._replace(declined=(*self.hand.declined, seat))
        return Game(hand.sheet_after, self.earlier, hand)
