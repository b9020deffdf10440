"""A game of gin."""

from gin.core.deck import Deck
from gin.core.game import BaseGame
from gin.core.moves import Seat
from gin.engine.hand import Hand
from gin.engine.rules import Rules
from gin.engine.sheet import Sheet


class Game(BaseGame[Rules, Sheet, Hand]):
    @classmethod
    def start(cls, rules: Rules, dealer: Seat, deck: Deck) -> "Game":
        sheet = Sheet.blank(rules)
        return cls(sheet, (), Hand.deal(sheet, (), dealer, deck))
