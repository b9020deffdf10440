"""A game: its rules, its decks and its moves. Everything else follows from those."""

from typing import Generic, NamedTuple, Self, TypeAlias, TypeVar, cast

from gin.core.deck import Deck
from gin.core.moves import IllegalMoveError, Move, Refusal, Seat
from gin.core.options import Options
from gin.core.states import AnyHand, AnySheet

_Rules = TypeVar("_Rules", bound=Options, covariant=True)
_Sheet = TypeVar("_Sheet", bound=AnySheet, covariant=True)
_Hand = TypeVar("_Hand", bound=AnyHand, covariant=True)


class BaseGame(NamedTuple, Generic[_Rules, _Sheet, _Hand]):
    sheet: _Sheet
    earlier: tuple[_Hand, ...]
    hand: _Hand  # The hand in play, or the one that has just ended.

    @property
    def rules(self) -> _Rules:
        return cast(_Rules, self.sheet.rules)

    @property
    def hands(self) -> tuple[_Hand, ...]:
        return (*self.earlier, self.hand)

    @property
    def over(self) -> bool:
        return self.sheet.over

    def apply(self, move: Move) -> Self:
        hand = self.hand.apply(move)
        sheet = cast(_Sheet, hand.sheet_after) if hand.over else self.sheet
        return type(self)(sheet, self.earlier, hand)

    def rewound(self, moves: int) -> Self:
        """The game before that move of the current hand, counting from 0."""
        return type(self)(
            cast(_Sheet, self.hand.table.sheet), self.earlier, self.hand.positions()[moves]
        )

    def voided_early(self) -> Self:
        """With its hand void, if a record or a link has it so by a rule that has since changed."""
        return self

    @property
    def returning(self) -> list[Seat]:
        """Who has gone out with the hand just ended and come back in, unless they now decline."""
        return []

    def declining(self, seat: Seat) -> Self:
        raise IllegalMoveError("decline", Refusal.HAND_NOT_OVER)

    def deal(self, deck: Deck) -> Self:
        """Begins the next hand."""
        if self.over:
            raise IllegalMoveError("deal", Refusal.GAME_OVER)
        if not self.hand.over:
            raise IllegalMoveError("deal", Refusal.HAND_NOT_OVER)
        return type(self)(self.sheet, self.hands, self.hand.next_hand(deck))


AnyGame: TypeAlias = BaseGame[Options, AnySheet, AnyHand]
