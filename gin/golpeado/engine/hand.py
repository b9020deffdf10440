"""One hand, from the deal to the showdown, hidden cards included."""

from itertools import accumulate
from typing import NamedTuple

from gin.core.cards import Card, Cards, to_set
from gin.core.deck import Deck, restocked
from gin.core.french import FRENCH
from gin.core.moves import DRAW, Action, IllegalMoveError, Move, Phase, Seat
from gin.core.states import open_melds
from gin.golpeado.engine.rules import HAND_SIZE
from gin.golpeado.engine.sheet import Sheet
from gin.golpeado.engine.showdown import Instant, Showdown, score_showdown
from gin.golpeado.engine.table import Table
from gin.golpeado.engine.view import View


class Hand(NamedTuple):
    table: Table
    deck: Deck
    held: tuple[Cards, ...]  # By seat, with its face-up melds.
    stock: tuple[Card, ...]  # The top card comes first.
    moves: tuple[Move, ...] = ()
    draws: tuple[Card, ...] = ()  # Every card drawn from the stock so far, in order.
    drawn: Card | None = None  # What the player to move has just drawn.
    showdown: Showdown | None = None

    @classmethod
    def deal(cls, sheet: Sheet, dealer: Seat, deck: Deck) -> "Hand":
        """One card at a time, from the player after the dealer, who so gets an eighth."""
        seats, held = sheet.in_turn_from(dealer + 1), [0] * len(sheet.totals)
        dealt = HAND_SIZE * len(seats) + 1
        for place, seat in enumerate(seats):
            held[seat] = to_set(deck.order[place : dealt : len(seats)])
        return cls(Table.dealt(sheet, dealer), deck, tuple(held), deck.order[dealt:])

    @property
    def over(self) -> bool:
        return self.table.phase is Phase.OVER

    @property
    def declined(self) -> tuple[Seat, ...]:
        return ()

    @property
    def in_turn(self) -> list[Seat]:
        """The order of the showdown."""
        return self.table.sheet.in_turn_from(self.table.turn)

    @property
    def sheet_after(self) -> Sheet:
        assert self.showdown
        return self.table.sheet.add(self.showdown.chips, self.table.turn)

    def next_hand(self, deck: Deck) -> "Hand":
        sheet = self.sheet_after
        return Hand.deal(sheet, sheet.next_dealer(self.table.dealer), deck)

    def view(self, seat: Seat) -> View:
        return View(self.table, seat, self.held[seat])

    def positions(self) -> list["Hand"]:
        """The hand before each of its moves, and then as it stands."""
        dealt = Hand.deal(self.table.sheet, self.table.dealer, self.deck)
        return [*accumulate(self.moves, Hand.apply, initial=dealt)]

    def apply(self, move: Move) -> "Hand":
        """The hand after a move by the player whose turn it is."""
        table, stock, draws, seat = self.table, self.stock, self.draws, self.table.turn
        if reason := self.view(seat).refusal(move):
            raise IllegalMoveError(move, reason)

        moved, drawn = table.upcard if move.action is Action.TAKE else move.card, None
        if move.action is Action.DRAW:
            moved = drawn = stock[0]
            stock, draws = stock[1:], (*draws, drawn)
        cards = self.held[seat] if moved is None else self.held[seat] ^ 1 << moved
        held = (*self.held[:seat], cards, *self.held[seat + 1 :])

        after = table.after(move.action, move.card, sum(move.melds or ()))
        if after.reshuffles != table.reshuffles:
            stock = restocked(self.deck, len(after.reshuffles), FRENCH, after.recycled)
        hand = Hand(after, self.deck, held, stock, (*self.moves, move), draws, drawn)
        return hand.shown(knocked=move.ends_hand) if hand.over else hand

    def shown(self, knocked: bool, at_once: bool = True) -> "Hand":
        """Without `at_once`, it is won on the counts whatever anyone holds."""
        hands, laid = [self.held[seat] for seat in self.in_turn], open_melds(self.table)
        instant = self._instant_win() if at_once else None
        showdown = score_showdown(self.table.rules, hands, laid, knocked, instant)
        return self._replace(showdown=showdown)

    def _instant_win(self) -> tuple[Instant, int] | None:
        """One that was dealt came before one that was drawn, though it waited for its turn."""
        just_drew = DRAW in self.moves[-2:]
        places = sorted(range(len(self.held)), key=lambda place: just_drew and not place)
        wins = ((self.view(self.in_turn[place]).instant_win, place) for place in places)
        return next(((kind, place) for kind, place in wins if kind), None)
