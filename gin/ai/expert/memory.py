"""What a seat has seen of its opponent, reduced to whole numbers."""

from typing import NamedTuple

from gin.core.cards import Cards, to_set
from gin.core.french import ALL_CARDS
from gin.core.rivals import seen_of
from gin.engine.cards import value_of
from gin.engine.table import DEALT_CARDS
from gin.engine.view import View

_FULL_STOCK = len(ALL_CARDS) - DEALT_CARDS
_RECENT = 3  # Turns. An old refusal says little, since the hand has changed.
_EARLY_TURNS = 4  # Everyone knocks this early. Later, only those who do not play for gin.


class Habits(NamedTuple):
    """How the opponent ended the earlier hands of this game."""

    hands: int
    early_knocks: int
    late_knocks: int
    late_gins: int
    long_defences: int


class Memory(NamedTuple):
    hand: Cards
    shown: Cards  # Those of my cards that the opponent saw me take.
    unseen: Cards
    known: Cards
    last_taken: Cards
    thrown: Cards
    recently_thrown: Cards
    last_thrown: Cards
    passed: Cards
    recently_passed: Cards
    stock: int
    limit: int
    big_gin_extra: int  # What big gin would pay above gin.
    turns: int
    takes: int
    turns_since_take: int
    last_value: int  # Of the opponent's last discard, and of the two before it.
    second_value: int
    third_value: int
    lowest_value: int
    habits: Habits


def _habits(view: View) -> Habits:
    """Judged from the score alone, which is all that the bot protocol reveals."""
    table = view.table
    early = late = gins = defences = 0
    for (knocker, turns), win in zip(table.endings, table.sheet.hands, strict=True):
        if win is None or knocker == view.seat:
            defences += turns > 2 * _EARLY_TURNS
        elif turns <= _EARLY_TURNS:
            early += 1
        elif win.seat == knocker and win.points >= table.rules.gin_bonus:
            gins += 1
        else:
            late += 1
    return Habits(len(table.endings), early, late, gins, defences)


def remember(view: View) -> Memory:
    table, rules = view.table, view.table.rules
    thrown, passed, last_taken, takes, since_take = seen_of(1 - view.seat, table.events)
    values = [0, 0, 0, *map(value_of, thrown)]
    return Memory(
        hand=view.cards,
        shown=view.cards & table.shown,
        unseen=view.unseen,
        known=view.known,
        last_taken=last_taken & view.known,
        thrown=to_set(thrown),
        recently_thrown=to_set(thrown[-_RECENT:]),
        last_thrown=to_set(thrown[-1:]),
        passed=to_set(passed),
        recently_passed=to_set(passed[-_RECENT:]),
        stock=table.stock,
        limit=table.knock_limit,
        big_gin_extra=max(0, rules.big_gin_bonus - rules.gin_bonus) if rules.big_gin else 0,
        turns=max(len(thrown), (_FULL_STOCK - table.stock) // 2),  # If discards were left out.
        takes=takes,
        turns_since_take=since_take,
        last_value=values[-1],
        second_value=values[-2],
        third_value=values[-3],
        lowest_value=min(values[3:], default=10),
        habits=_habits(view),
    )
