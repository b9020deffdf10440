"""What a lesson is made of: prepared deals, and the steps that lead through each."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from gin.app.links import READER
from gin.core.cards import Card, each, to_set
from gin.core.deck import Deck
from gin.core.game import AnyGame
from gin.core.moves import DRAW, Action, Move, Notation
from gin.core.options import Options
from gin.games.registry import kind_of


def _scripted(text: str, notation: Notation) -> Iterator[tuple[Move, Card | None]]:
    """Moves, with what each draws. `draw 5h` names its card, and `5h` draws and throws it."""
    parse_card = notation.pack.parse_card
    for item in filter(None, text.split(", ")):
        match item.split():
            case ["draw", card]:
                yield DRAW, parse_card(card)
            case [card] if card not in ("take", "knock"):
                yield DRAW, parse_card(card)
                yield Move(Action.DISCARD, parse_card(card)), None
            case _:
                yield notation.parse(item), None


def moves_in(text: str, notation: Notation) -> list[Move]:
    return [move for move, _ in _scripted(text, notation)]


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
    before: str = ""  # The earlier hands, as in a link.

    def game(self, rules: Options) -> AnyGame:
        """The opponent deals, one card at a time."""
        kind = kind_of(rules)
        pack, notation = kind.pack, kind.notation
        hands = (each(pack.parse_cards(cards)) for cards in (self.mine, self.theirs))
        order = [*chain(*zip(*hands, strict=True)), pack.parse_card(self.upcard)]
        for text in (self.earlier, *(text for step in self.steps for text in step[:2])):
            order += (card for _, card in _scripted(text, notation) if card is not None)
        deck = Deck("", (*order, *each(rules.cards & ~to_set(order))))
        setting = {"seats": "2", "dealer": str(1 - READER), "before": self.before}
        game = kind.links.read_setting(setting, rules, deck)
        for move in moves_in(self.earlier, notation):
            game = game.apply(move)
        return game
