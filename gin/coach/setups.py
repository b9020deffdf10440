"""A position as a person describes it, and a view that fits it."""

from typing import NamedTuple

from gin.core.cards import Card, Cards, each, to_set
from gin.core.coach.described import UNKNOWN_DRAW, SetupError, check_each_once
from gin.core.french import ALL_CARDS, FRENCH
from gin.core.moves import Action, Event, Phase
from gin.engine.rules import HAND_SIZE, LAST_STOCK_CARDS, STANDARD, Rules
from gin.engine.sheet import Column, Sheet
from gin.engine.table import Table
from gin.engine.view import View

_ME, _THEM = 0, 1


def guessed_events(pile: tuple[Card, ...], known: Cards) -> tuple[Event, ...]:
    """The opponent's moves, if the top discard is theirs and the players took turns."""
    events = [
        Event(_THEM, Action.DRAW if (len(pile) - at) % 2 == 0 else Action.DISCARD, card)
        for at, card in enumerate(pile)
        if at or len(pile) % 2 == 0  # Nobody threw the first upcard.
    ]
    middle = len(events) // 2
    events[middle:middle] = [Event(_THEM, Action.TAKE, card) for card in each(known)]
    return (*events, UNKNOWN_DRAW)


class Setup(NamedTuple):
    hand: Cards = 0  # Ten are about to draw, and eleven to discard.
    pile: tuple[Card, ...] = ()  # From bottom to top.
    known: Cards = 0  # What the opponent was seen to take, and still holds.
    stock: int | None = None  # Needed only if discards are left out.
    score: tuple[int, int] = (0, 0)
    rules: Rules = STANDARD
    first_upcard: Card | None = None  # By default, the bottom of the pile.

    @classmethod
    def of(cls, view: View) -> "Setup":
        """All of the view but the order of play."""
        table, seat = view.table, view.seat
        points = next(column.points for column in table.sheet.columns if column.closer is None)
        score = points[seat], points[1 - seat]
        first = table.first_upcard if table.rules.reads_upcard else None
        return cls(view.cards, table.pile, view.known, None, score, table.rules, first)

    def view(self) -> View:
        """Raises `SetupError`."""
        self._check_cards()
        phase = Phase.DRAW if self.hand.bit_count() == HAND_SIZE else Phase.DISCARD
        first = next(iter(self.pile), None) if self.first_upcard is None else self.first_upcard
        table = Table.dealt(self._sheet(), (), _THEM, first)
        stock = self._stock(phase)
        pile = self._pile(stock)
        table = table._replace(phase=phase, stock=stock, pile=pile, shown=self.known)
        return View(table._replace(events=guessed_events(pile, self.known)), _ME, self.hand)

    def _pile(self, stock: int) -> tuple[Card, ...]:
        """A first upcard that is named, and listed nowhere, is one of the discards left out."""
        first, placed = self.first_upcard, self.hand | to_set(self.pile)
        is_whole = placed.bit_count() + HAND_SIZE + stock == len(ALL_CARDS)
        if first is None or is_whole or (placed | self.known) >> first & 1:
            return self.pile
        return (first, *self.pile)

    def _check_cards(self) -> None:
        if (size := self.hand.bit_count()) not in (HAND_SIZE, HAND_SIZE + 1):
            raise SetupError(f"the hand has {size} cards, not 10 or 11", "hand", n=size)
        if (taken := self.known.bit_count()) > HAND_SIZE:
            raise SetupError(f"the opponent holds 10 cards, not {taken}", "known", n=taken)
        check_each_once([*each(self.hand), *self.pile, *each(self.known)], FRENCH)
        if size == HAND_SIZE and not self.pile:
            raise SetupError(
                "ten cards ask where to draw, so the pile needs its top card", "upcard"
            )
        if self.rules.reads_upcard and not self.pile and self.first_upcard is None:
            message = "these rules depend on the first upcard: give it, or the whole pile"
            raise SetupError(message, "first-upcard")

    def _stock(self, phase: Phase) -> int:
        most = len(ALL_CARDS) - HAND_SIZE - (self.hand | to_set(self.pile)).bit_count()
        least, discards = LAST_STOCK_CARDS + (phase is Phase.DRAW), len(self.pile)
        if most < least:
            raise SetupError(f"a hand ends before {discards} discards", "pile", n=discards)
        if self.stock is not None and not least <= self.stock <= most:
            message = f"with these cards the stock holds from {least} to {most}, not {self.stock}"
            raise SetupError(message, "stock", low=least, high=most)
        if self.stock is None:  # Unless eleven were dealt, an upcard was turned and left out.
            return most - (not self.pile and self.rules.opening != "eleven")
        return self.stock

    def _sheet(self) -> Sheet:
        highest = self.rules.target - 1
        if not all(0 <= points <= highest for points in self.score):
            raise SetupError(f"each score is from 0 to {highest}", "score", high=highest)
        sheet, (mine, theirs) = Sheet.blank(self.rules), self.score
        first = Column(points=self.score, hands_won=(int(mine > 0), int(theirs > 0)))
        return sheet._replace(columns=(first, *sheet.columns[1:]))
