"""What is the same, in every game, of a position that a person describes."""

from collections.abc import Sequence

from gin.core.cards import Card, Pack
from gin.core.moves import Action, Event
from gin.core.states import AnyView

UNKNOWN_DRAW = Event(0, Action.DRAW, None)  # In real play, a draw names the upcard declined.


class SetupError(ValueError):
    """No hand could reach the position. `cause` and `facts` say why, for any language."""

    def __init__(self, message: str, cause: str, **facts: int) -> None:
        super().__init__(message)
        self.cause, self.facts = cause, facts


def is_described(view: AnyView) -> bool:
    """Its order of play is then a guess, which no reason may cite."""
    return UNKNOWN_DRAW in view.table.events


def check_each_once(cards: Sequence[Card], pack: Pack) -> None:
    for card in cards:
        if cards.count(card) > 1:
            raise SetupError(f"{pack.card_name(card)} is in two places", "twice", card=card)
