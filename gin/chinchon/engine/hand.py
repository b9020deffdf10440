"""One hand, from the deal to the showdown, hidden cards included."""

from itertools import accumulate
from typing import NamedTuple

from gin.chinchon.engine.melds import layout_of
from gin.chinchon.engine.moves import format_move
from gin.chinchon.engine.rules import HAND_SIZE
from gin.chinchon.engine.sheet import Result, Sheet
from gin.chinchon.engine.showdown import Showdown, Shown, score_showdown
from gin.chinchon.engine.table import Table
from gin.chinchon.engine.view import View
from gin.core.cards import Card, Cards, to_set
from gin.core.deck import Deck, restocked
from gin.core.moves import Action, IllegalMoveError, Move, Phase, Seat
from gin.core.spanish import SPANISH


class Hand(NamedTuple):
    table: Table
    deck: Deck
    held: tuple[Cards, ...]  # By seat. A player who is out holds nothing.
    stock: tuple[Card, ...]  # The top card comes first.
    moves: tuple[Move, ...] = ()  # A close is kept with its layout, so that it replays for ever.
    draws: tuple[Card, ...] = ()  # Every card drawn from the stock so far, in order.
    drawn: Card | None = None  # What the player to move has just drawn or taken.
    showdown: Showdown | None = None
    declined: tuple[Seat, ...] = ()  # Who then chose not to re-enter.

    @classmethod
    def deal(cls, sheet: Sheet, dealer: Seat, deck: Deck) -> "Hand":
        """Deals one card at a time, from the dealer's right; the next is the upcard."""
        seats, held = sheet.in_turn_from(dealer + 1), [0] * len(sheet.out)
        dealt = HAND_SIZE * len(seats)
        for place, seat in enumerate(seats):
            held[seat] = to_set(deck.order[place : dealt : len(seats)])
        table = Table.dealt(sheet, dealer, deck.order[dealt])
        return cls(table, deck, tuple(held), deck.order[dealt + 1 :])

    @property
    def over(self) -> bool:
        return self.table.phase is Phase.OVER

    @property
    def shown(self) -> dict[Seat, Shown]:
        """Each player's cards at the showdown, in turn from the closer."""
        seats = self.table.sheet.in_turn_from(self.table.turn)
        return dict(zip(seats, self.showdown.hands, strict=True)) if self.showdown else {}

    @property
    def result(self) -> Result | None:
        """None while the hand goes on, and for a void hand."""
        if self.showdown is None:
            return None
        shown, seats = self.shown, range(len(self.held))
        points = tuple(shown[seat].points if seat in shown else 0 for seat in seats)
        return Result(points, self.table.turn if self.showdown.wins_game else None, self.declined)

    @property
    def sheet_after(self) -> Sheet:
        return self.table.sheet.add(self.result)

    def next_hand(self, deck: Deck) -> "Hand":
        sheet = self.sheet_after
        return Hand.deal(sheet, sheet.next_dealer(self.table.dealer), deck)

    def view(self, seat: Seat) -> View:
        return View(self.table, seat, self.held[seat])

    def positions(self) -> list["Hand"]:
        """The hand before each of its moves, and then as it stands."""
        dealt = Hand.deal(self.table.sheet, self.table.dealer, self.deck)
        *before, _ = accumulate(self.moves, Hand.apply, initial=dealt)
        return [*before, self]  # It may have been voided early.

    def apply(self, move: Move) -> "Hand":
        """The hand after a move by the player whose turn it is. Its events are on its table."""
        table, stock, draws, seat = self.table, self.stock, self.draws, self.table.turn
        view = self.view(seat)
        if reason := view.refusal(move):
            raise IllegalMoveError(format_move(move), reason)

        moved = table.pile[-1] if move.card is None else move.card
        if move.action is Action.DRAW:
            moved, stock, draws = stock[0], stock[1:], (*draws, stock[0])
        held = (*self.held[:seat], view.cards ^ 1 << moved, *self.held[seat + 1 :])

        showdown = None
        if move.action is Action.KNOCK:
            melds = move.melds or view.knock_layouts(moved)[0].melds
            move, layout = move._replace(melds=melds), layout_of(held[seat], melds, table.rules)
            assert layout
            others = [held[other] for other in table.sheet.in_turn_from(seat)[1:]]
            showdown = score_showdown(table.rules, layout, others)

        after = table.after(move.action, move.card)
        if after.reshuffles != table.reshuffles:
            stock = restocked(self.deck, len(after.reshuffles), SPANISH, after.recycled)
        drawn = moved if move.card is None else None
        return Hand(after, self.deck, held, stock, (*self.moves, move), draws, drawn, showdown)
