"""Moves, their notation, how a table sees them, and the reasons that any game has to refuse one."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from gin.core.cards import Card, Cards, NotationError, Pack
from gin.core.french import FRENCH

Seat: TypeAlias = int  # From 0.

MOST_TAKES_IN_A_ROW = 50  # The hand is then void, so that none is endless.


class Phase(StrEnum):
    OFFER = "offer"
    DRAW = "draw"  # The start of a turn, whatever the game allows there.
    DISCARD = "discard"
    OVER = "over"


class Action(StrEnum):
    PASS = "pass"  # Decline the opening offer.
    TAKE = "take"  # From the discard pile.
    DRAW = "draw"  # From the stock.
    DISCARD = "discard"
    KNOCK = "knock"  # To end the hand, whatever the game calls it.
    BIG_GIN = "big-gin"


class Move(NamedTuple):
    action: Action
    card: Card | None = None  # The one that is thrown, if any is.
    melds: tuple[Cards, ...] | None = None  # Those that it lays down. None asks for the default.

    @property
    def plain(self) -> "Move":
        """Without a knock's layout, which is no part of the decision to knock."""
        return self._replace(melds=None) if self.action is Action.KNOCK else self

    @property
    def ends_hand(self) -> bool:
        return self.action in (Action.KNOCK, Action.BIG_GIN)

    def __str__(self) -> str:
        """With French cards. Shared code asks the game's own `Notation` instead."""
        return _written(self, self.action, FRENCH)


PASS, TAKE, DRAW = Move(Action.PASS), Move(Action.TAKE), Move(Action.DRAW)
BIG_GIN = Move(Action.BIG_GIN)


def _written(move: Move, word: str, pack: Pack) -> str:
    head = word if move.card is None else f"{word} {pack.card_name(move.card)}"
    return " / ".join([head, *map(pack.format_cards, move.melds or ())])


class Notation(NamedTuple):
    """How one game writes its moves. A form is a word, then `CARD` or `/ MELDS` if it has them.

    >>> forms = {Action.TAKE: "take / MELDS", Action.KNOCK: "knock"}
    >>> [str(Notation(FRENCH, forms).parse(text)) for text in ("Take / 4c 2c 3c", "knock")]
    ['take / 2c 3c 4c', 'knock']
    """

    pack: Pack
    forms: Mapping[Action, str]

    def format(self, move: Move) -> str:
        return _written(move, self.forms.get(move.action, move.action).split()[0], self.pack)

    def parse(self, text: str) -> Move:
        head, *melds = text.split("/")
        words = head.lower().split()
        for action, form in self.forms.items():
            fits = len(words) == 1 + ("CARD" in form) and ("MELDS" in form or not melds)
            if fits and words[0] == form.split()[0]:
                card = self.pack.parse_card(words[1]) if words[1:] else None
                return Move(action, card, tuple(map(self.pack.parse_cards, melds)) or None)
        raise NotationError(f"{text[:40]!r} is not a move")


class Event(NamedTuple):
    """A move as the whole table sees it."""

    seat: Seat
    action: Action
    card: Card | None  # The card taken or discarded; for a pass or a draw, the upcard declined.


class Refusal(StrEnum):
    """A game adds its own, in an enumeration of its own."""

    HAND_OVER = "hand-over"
    HAND_NOT_OVER = "hand-not-over"
    GAME_OVER = "game-over"
    NOT_YOUR_TURN = "not-your-turn"
    DRAW_FIRST = "draw-first"
    ALREADY_DREW = "already-drew"
    NOT_HELD = "not-held"
    JUST_TAKEN = "just-taken"
    BAD_LAYOUT = "bad-layout"


class IllegalMoveError(ValueError):
    """A well-formed move that the rules forbid here."""

    def __init__(self, attempt: object, reason: StrEnum) -> None:
        super().__init__(f"'{attempt}' is illegal: {reason.replace('-', ' ')}")
        self.reason = reason
