"""Moves are gin's, with `KNOCK` for closing. Only their notation is Chinchón's own."""

from gin.chinchon.engine.cards import card_name, format_cards, parse_card, parse_cards
from gin.engine.cards import NotationError
from gin.engine.moves import Action, Move


def format_move(move: Move) -> str:
    word = "close" if move.action is Action.KNOCK else move.action.value
    head = word if move.card is None else f"{word} {card_name(move.card)}"
    return " / ".join([head, *map(format_cards, move.melds or ())])


def parse_move(text: str) -> Move:
    """The inverse of `format_move`.

    >>> format_move(parse_move("Close 12B / 6o 7o 10o / 3c 3e j1"))
    'close 12b / 6o 7o 10o / 3c 3e J1'
    """
    head, *melds = text.split("/")
    match head.lower().split():
        case ["take" | "draw" as action] if not melds:
            return Move(Action(action))
        case ["discard", card] if not melds:
            return Move(Action.DISCARD, parse_card(card))
        case ["close", card]:
            return Move(Action.KNOCK, parse_card(card), tuple(map(parse_cards, melds)) or None)
    raise NotationError(f"{text[:40]!r} is not a move")
