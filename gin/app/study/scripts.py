"""What a lesson is made of: prepared deals, and the steps that lead through each."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gin.app.links import READER
from gin.engine.cards import ALL_CARDS, Card, each, parse_card, parse_cards
from gin.engine.deck import Deck
from gin.engine.game import Game
from gin.engine.hand import places_dealt
from gin.engine.moves import DRAW, Action, Move, parse_move
from gin.engine.rules import STANDARD


def _scripted(text: str) -> Iterator[tuple[Move, Card | None]]:
    """Moves, with what each draws. `draw 5h` names its card, and `5h` draws and throws it."""
    for item in filter(None, text.split(", ")):
        match item.split():
            case ["draw", card]:
                yield DRAW, parse_card(card)
            case [card] if card != "take":
                yield DRAW, parse_card(card)
                yield Move(Action.DISCARD, parse_card(card)), None
            case _:
                yield parse_move(item), None


def moves_in(text: str) -> list[Move]:
    return [move for move, _ in _scripted(text)]


class Step(NamedTuple):
    """Its sentence may name the cards in `shows`, which are lit."""

    answers: str = ""  # Any of these moves. With none, the step is only read.
    reply: str = ""  # The opponent's turn.
    shows: Mapping[str, str] = {}
    asks: bool = False  # The answer is not lit until it has been missed.


class Scene(NamedTuple):
    mine: str
    theirs: str
    upcard: str
    earlier: str  # The moves before the first step, beginning with the player's.
    steps: tuple[Step, ...]

    def game(self) -> Game:
        dealer, dealt = 1 - READER, dict[int, Card]()
        for seat, cards in ((READER, self.mine), (dealer, self.theirs)):
            dealt |= dict(zip(places_dealt(seat, dealer), each(parse_cards(cards)), strict=True))
        script = [self.earlier, *(text for step in self.steps for text in step[:2])]
        draws = (card for text in script for _, card in _scripted(text) if card is not None)
        order = [*(dealt[place] for place in sorted(dealt)), parse_card(self.upcard), *draws]
        deck = Deck("", (*order, *(card for card in ALL_CARDS if card not in order)))
        game = Game.start(STANDARD, dealer, deck)
        for move in moves_in(self.earlier):
            game = game.apply(move)
        return game
