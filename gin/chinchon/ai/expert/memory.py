"""What a seat has seen of the table and of each rival, reduced to whole numbers."""

from typing import NamedTuple

from gin.chinchon.ai.solver import Terms, terms_for
from gin.chinchon.engine.view import View
from gin.core.cards import Cards, to_set
from gin.core.moves import Seat
from gin.core.rivals import seen_of

_RECENT = 2  # Turns. An old refusal says little, since the hand has changed.
_LAYOFFS = ("none", "closer", "any")


class Sight(NamedTuple):
    terms: Terms
    hand: Cards  # With the top discard, while I may take it.
    shown: Cards  # Those of my cards that the others saw me take.
    unseen: Cards
    known: Cards
    pile: Cards
    surely_held: Cards  # Unseen, and not among the discards that became the stock.
    stock: int
    drawn: int  # 1 if this turn has taken a card from the stock.
    reshuffles: int
    players: int
    turns: int  # How many I have had.
    room: int  # The points that I can take and stay in.
    layoffs: int
    first_lap_close: bool


class Rival(NamedTuple):
    is_next: bool  # They are offered my discard.
    is_previous: bool  # I am offered theirs.
    room: int
    known: Cards
    last_taken: Cards
    thrown: Cards
    recently_thrown: Cards
    last_thrown: Cards
    passed: Cards
    recently_passed: Cards
    turns: int
    takes: int
    turns_since_take: int
    last_cost: int  # Of their last discard, and of the two before it.
    second_cost: int
    third_cost: int


def sight_of(view: View) -> Sight:
    table, rules = view.table, view.table.rules
    players, unseen = table.sheet.out.count(False), view.unseen
    drawing = not len(table.events) % 2
    return Sight(
        terms_for(rules, view.total),
        view.cards | 1 << table.pile[-1] if drawing else view.cards,
        table.shown[view.seat],
        unseen,
        view.known,
        to_set(table.pile),
        unseen & ~table.recycled if table.reshuffles else 0,
        table.stock,
        int(not drawing and table.just_taken is None),
        len(table.reshuffles),
        players,
        len(table.events) // (2 * players),
        rules.out_over - view.total,
        _LAYOFFS.index(rules.layoffs),
        rules.first_lap_close,
    )


def rivals_of(view: View) -> dict[Seat, Rival]:
    """In turn from the next player."""
    seats = view.table.sheet.in_turn_from(view.seat)[1:]
    return {seat: _rival(view, seat, seat == seats[0], seat == seats[-1]) for seat in seats}


def _rival(view: View, rival: Seat, is_next: bool, is_previous: bool) -> Rival:
    table, rules = view.table, view.table.rules
    thrown, passed, last_taken, takes, since_take = seen_of(rival, table.events)
    last, second, third, *_ = *map(rules.cost, thrown[:-4:-1]), 0, 0, 0
    return Rival(
        is_next,
        is_previous,
        rules.out_over - table.sheet.totals[rival],
        table.shown[rival],
        last_taken & table.shown[rival],
        to_set(thrown),
        to_set(thrown[-_RECENT:]),
        to_set(thrown[-1:]),
        to_set(passed),
        to_set(passed[-_RECENT:]),
        len(thrown),
        takes,
        since_take,
        last,
        second,
        third,
    )
