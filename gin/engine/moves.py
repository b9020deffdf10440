"""Moves, their notation, and the reasons for refusing one."""

from enum import StrEnum
from typing import NamedTuple

from gin.engine.cards import (
    Card,
    Cards,
    NotationError,
    card_name,
    format_cards,
    parse_card,
    parse_cards,
)


class Action(StrEnum):
    PASS = "pass"  # Decline the opening offer.
    TAKE = "take"  # From the discard pile.
    DRAW = "draw"  # From the stock.
    DISCARD = "discard"
    KNOCK = "knock"  # Gin too.
    BIG_GIN = "big-gin"


class Move(NamedTuple):
    action: Action
    card: Card | None = None
    melds: tuple[Cards, ...] | None = None  # A knock's layout. None asks for the default.

    def __str__(self) -> str:
        head = self.action.value if self.card is None else f"{self.action} {card_name(self.card)}"
        return " / ".join([head, *map(format_cards, self.melds or ())])


PASS, TAKE, DRAW = Move(Action.PASS), Move(Action.TAKE), Move(Action.DRAW)
BIG_GIN = Move(Action.BIG_GIN)


def parse_move(text: str) -> Move:
    """The inverse of `str(move)`.

    >>> str(parse_move("knock ks / 2c 3c 4c / 7d 8d 9d / Jc Jh Js"))
    'knock Ks / 2c 3c 4c / 7d 8d 9d / Jc Jh Js'
    """
    head, *melds = text.split("/")
    match head.lower().split():
        case ["pass" | "take" | "draw" | "big-gin" as action] if not melds:
            return Move(Action(action))
        case ["discard", card] if not melds:
            return Move(Action.DISCARD, parse_card(card))
        case ["knock", card]:
            return Move(Action.KNOCK, parse_card(card), tuple(map(parse_cards, melds)) or None)
    raise NotationError(f"{text[:40]!r} is not a move")


class Refusal(StrEnum):
    HAND_OVER = "hand-over"
    HAND_NOT_OVER = "hand-not-over"
    GAME_OVER = "game-over"
    NOT_YOUR_TURN = "not-your-turn"
    ANSWER_OFFER = "answer-offer"
    NO_OFFER = "no-offer"
    BOTH_PASSED = "both-passed"
    DRAW_FIRST = "draw-first"
    ALREADY_DREW = "already-drew"
    NOT_HELD = "not-held"
    JUST_TAKEN = "just-taken"
    OVER_LIMIT = "over-limit"
    BAD_LAYOUT = "bad-layout"
    NO_BIG_GIN = "no-big-gin"


class IllegalMoveError(ValueError):
    """A well-formed move that the rules forbid here."""

    def __init__(self, attempt: object, reason: StrEnum) -> None:
        super().__init__(f"'{attempt}' is illegal: {reason.replace('-', ' ')}")
        self.reason = reason
