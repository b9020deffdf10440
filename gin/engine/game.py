"""A game: its rules, its decks and its moves. Everything else follows from those."""

from typing import NamedTuple

from gin.engine.deck import Deck
from gin.engine.hand import Hand
from gin.engine.moves import IllegalMoveError, Move, Refusal
from gin.engine.rules import Rules
from gin.engine.sheet import Seat, Sheet


class Game(NamedTuple):
    sheet: Sheet
    earlier: tuple[Hand, ...]
    hand: Hand  # The hand in play, or the one that has just ended.

    @classmethod
    def start(cls, rules: Rules, dealer: Seat, deck: Deck) -> "Game":
        sheet = Sheet.blank(rules)
        return cls(sheet, (), Hand.deal(sheet, (), dealer, deck))

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def hands(self) -> tuple[Hand, ...]:
        return (*self.earlier, self.hand)

    @property
    def over(self) -> bool:
        return self.sheet.over

    def apply(self, move: Move) -> "Game":
        hand = self.hand.apply(move)
        return Game(self.sheet.add(hand.win) if hand.over else self.sheet, self.earlier, hand)

    def rewound(self, moves: int) -> "Game":
        """The game before that move of the current hand, counting from 0."""
        return Game(self.hand.table.sheet, self.earlier, self.hand.positions()[moves])

    def deal(self, deck: Deck) -> "Game":
        """Begins the next hand."""
        if self.over:
            raise IllegalMoveError("deal", Refusal.GAME_OVER)
        if not self.hand.over:
            raise IllegalMoveError("deal", Refusal.HAND_NOT_OVER)
        table = self.hand.table
        endings = (*table.endings, table.ending(table.turn if self.hand.showdown else None))
        dealer = self.sheet.next_dealer(table.dealer)
        return Game(self.sheet, self.hands, Hand.deal(self.sheet, endings, dealer, deck))
