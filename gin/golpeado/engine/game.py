"""A game of Golpeado."""

from gin.core.deck import Deck
from gin.core.game import BaseGame
from gin.core.moves import Seat
from gin.golpeado.engine.hand import Hand
from gin.golpeado.engine.rules import Rules
from gin.golpeado.engine.sheet import Sheet


class Game(BaseGame[Rules, Sheet, Hand]):
    @classmethod
    def start(cls, rules: Rules, seats: int, dealer: Seat, deck: Deck) -> "Game":
        sheet = Sheet.blank(rules, seats)
        return cls(sheet, (), Hand.deal(sheet, dealer, deck))
