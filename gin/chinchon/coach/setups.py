"""A position as a person describes it, and a view that fits it."""

from typing import NamedTuple

from gin.chinchon.engine.rules import HAND_SIZE, SEAT_COUNTS, SPAIN, Rules
from gin.chinchon.engine.sheet import Sheet
from gin.chinchon.engine.table import Table
from gin.chinchon.engine.view import View
from gin.core.cards import Card, Cards, count, each, lowest, to_set
from gin.core.coach.described import UNKNOWN_DRAW, SetupError, check_each_once
from gin.core.moves import Action, Event, Phase
from gin.core.spanish import SPANISH, card_name

_ME = 0
_LOWEST_TOTAL = -999


class Setup(NamedTuple):
    hand: Cards = 0  # Seven are about to draw, and eight to discard.
    pile: tuple[Card, ...] = ()  # All of it, from bottom to top.
    known: tuple[Cards, ...] = (0,)  # What each rival was seen to take, in turn from the next.
    totals: tuple[int, ...] = (0, 0)  # Mine, and then theirs.
    rules: Rules = SPAIN

    @classmethod
    def of(cls, view: View) -> "Setup":
        """All of the view but the order of play."""
        table, seats = view.table, view.table.sheet.in_turn_from(view.seat)
        known, totals = (table.shown[s] for s in seats[1:]), (table.sheet.totals[s] for s in seats)
        return cls(view.cards, table.pile, tuple(known), tuple(totals), table.rules)

    def view(self) -> View:
        """The first lap is taken to be over. Raises `SetupError`."""
        self._check()
        seats, has_drawn = len(self.totals), count(self.hand) > HAND_SIZE
        stock = self.rules.pack - HAND_SIZE * seats - has_drawn - len(self.pile)
        if stock < (0 if has_drawn else 1):
            message = f"the stock would have been reshuffled before {len(self.pile)} discards"
            raise SetupError(message, "pile", n=len(self.pile))
        sheet = Sheet.blank(self.rules, seats)._replace(totals=self.totals)
        table = Table.dealt(sheet, seats - 1, (self.pile or each(self.hand))[0])._replace(
            phase=Phase.DISCARD if has_drawn else Phase.DRAW,
            stock=stock,
            pile=self.pile,
            shown=(0, *self.known),
            events=(*self._guessed_turns(), *([UNKNOWN_DRAW] if has_drawn else [])),
        )
        return View(table, _ME, self.hand)

    def _guessed_turns(self) -> list[Event]:
        """Two events each, with the top discard thrown by the player before me."""
        seats, events = len(self.totals), list[Event]()
        for seat, cards in enumerate(self.known, 1):
            events += (
                event for c in each(cards) for event in (Event(seat, Action.TAKE, c), UNKNOWN_DRAW)
            )
        for at, card in enumerate(self.pile[1:], 1):
            seat = (at - len(self.pile)) % seats
            events += Event(seat, Action.DRAW, self.pile[at - 1]), Event(seat, Action.DISCARD, card)
        return [UNKNOWN_DRAW] * max(2, 2 * seats - len(events)) + events

    def _check(self) -> None:
        if (size := count(self.hand)) not in (HAND_SIZE, HAND_SIZE + 1):
            raise SetupError(f"the hand has {size} cards, not 7 or 8", "hand", n=size)
        if (seats := len(self.totals)) not in SEAT_COUNTS or len(self.known) != seats - 1:
            raise SetupError("there are two to four players, each with a total", "seats")
        if (taken := max(map(count, self.known))) > HAND_SIZE:
            raise SetupError(f"a rival holds 7 cards, not {taken}", "known", n=taken)
        listed = [*each(self.hand), *self.pile, *(c for cards in self.known for c in each(cards))]
        check_each_once(listed, SPANISH)
        if strangers := to_set(listed) & ~self.rules.cards:
            card = lowest(strangers)
            raise SetupError(f"{card_name(card)} is not in this pack", "pack", card=card)
        if size == HAND_SIZE and not self.pile:
            raise SetupError(
                "seven cards ask where to draw, so the pile needs its top card", "upcard"
            )
        if not all(_LOWEST_TOTAL <= total <= self.rules.out_over for total in self.totals):
            message = f"each total is a whole number, of {self.rules.out_over} at most"
            raise SetupError(message, "score", high=self.rules.out_over)
