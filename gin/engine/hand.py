"""One hand, from the deal to the showdown, hidden cards included."""

from itertools import accumulate
from typing import NamedTuple

from gin.core.cards import Card, Cards, to_set
from gin.core.deck import Deck
from gin.core.moves import Action, IllegalMoveError, Move, Phase, Seat
from gin.engine.melds import Layout, arrange
from gin.engine.sheet import Sheet, Win
from gin.engine.showdown import Showdown, score_showdown
from gin.engine.table import DEALT_CARDS, Ending, Table
from gin.engine.view import View


def places_dealt(seat: Seat, dealer: Seat) -> range:
    """Where a seat's ten cards lie in the deck: one card at a time, from the non-dealer on."""
    return range(seat == dealer, DEALT_CARDS - 1, 2)


def dealt_to(seat: Seat, dealer: Seat, deck: Deck) -> Cards:
    return to_set(deck.order[place] for place in places_dealt(seat, dealer))


class Hand(NamedTuple):
    table: Table
    deck: Deck
    held: tuple[Cards, Cards]
    moves: tuple[Move, ...] = ()  # A knock is kept with its layout, so that it replays for ever.
    drawn: Card | None = None  # What the player to move has just drawn or taken.
    showdown: Showdown | None = None

    @classmethod
    def deal(cls, sheet: Sheet, endings: tuple[Ending, ...], dealer: Seat, deck: Deck) -> "Hand":
        """The card after the two hands is the upcard, or the non-dealer's eleventh."""
        first, second = (dealt_to(seat, dealer, deck) for seat in (1 - dealer, dealer))
        extra = deck.order[DEALT_CARDS - 1]
        upcard: Card | None = extra
        if sheet.rules.opening == "eleven":
            first, upcard = first | 1 << extra, None
        held = (first, second) if dealer else (second, first)
        return cls(Table.dealt(sheet, endings, dealer, upcard), deck, held)

    @property
    def stock(self) -> tuple[Card, ...]:
        """The top card comes first."""
        return self.deck.order[-self.table.stock :]

    @property
    def draws(self) -> tuple[Card, ...]:
        """Every card drawn from the stock so far, in order."""
        return self.deck.order[DEALT_CARDS : -self.table.stock]

    @property
    def declined(self) -> tuple[Seat, ...]:
        """Nobody goes out of a game of gin, so nobody declines to come back."""
        return ()

    @property
    def over(self) -> bool:
        return self.table.phase is Phase.OVER

    @property
    def win(self) -> Win | None:
        """None while the hand goes on, and for a void hand."""
        return self.showdown.reckoning.win(self.table.turn) if self.showdown else None

    @property
    def sheet_after(self) -> Sheet:
        return self.table.sheet.add(self.win)

    def next_hand(self, deck: Deck) -> "Hand":
        table, sheet = self.table, self.sheet_after
        endings = (*table.endings, table.ending(table.turn if self.showdown else None))
        return Hand.deal(sheet, endings, sheet.next_dealer(table.dealer), deck)

    def view(self, seat: Seat) -> View:
        return View(self.table, seat, self.held[seat])

    def positions(self) -> list["Hand"]:
        """The hand before each of its moves, and then as it stands."""
        table = self.table
        dealt = Hand.deal(table.sheet, table.endings, table.dealer, self.deck)
        return [*accumulate(self.moves, Hand.apply, initial=dealt)]

    def apply(self, move: Move) -> "Hand":
        """The hand after a move by the player whose turn it is. Its events are on its table."""
        table = self.table
        view = self.view(table.turn)
        if reason := view.refusal(move):
            raise IllegalMoveError(move, reason)

        drawn = None
        if move.action is Action.TAKE:
            drawn = table.upcard
        elif move.action is Action.DRAW:
            drawn = self.deck.order[-table.stock]
        moved = move.card if drawn is None else drawn
        mine = view.cards if moved is None else view.cards ^ 1 << moved
        theirs = self.held[1 - view.seat]

        showdown = None
        if move.action is Action.KNOCK and move.card is not None:
            melds = move.melds or view.knock_layouts(move.card)[0].melds
            move = move._replace(melds=melds)
            layout = Layout(melds, mine ^ sum(melds))
            showdown = score_showdown(table.rules, layout, theirs, table.multiplier)
        elif move.action is Action.BIG_GIN:
            showdown = score_showdown(table.rules, arrange(mine), theirs, table.multiplier)

        held = (theirs, mine) if view.seat else (mine, theirs)
        after = table.after(move.action, move.card)
        return Hand(after, self.deck, held, (*self.moves, move), drawn, showdown)
