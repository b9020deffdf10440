"""What a seat has seen of its opponent, reduced to whole numbers."""

from typing import NamedTuple

from gin.engine.cards import Cards, value_of
from gin.engine.moves import Action
from gin.engine.view import View

_RECENT = 3  # Turns. An old refusal says little, since the hand has changed.
_EARLY_TURNS = 4  # Everyone knocks this early. Later, only those who do not play for gin.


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
    turns: int
    takes: int
    turns_since_take: int
    last_value: int  # Of the opponent's last discard, and of the two before it.
    second_value: int
    third_value: int
    lowest_value: int
    # The opponent's habits, from the earlier hands of this game.
    hands: int
    early_knocks: int
    late_knocks: int
    late_gins: int
    long_defences: int


def _habits(view: View) -> tuple[int, int, int, int, int]:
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
    return len(table.endings), early, late, gins, defences


def remember(view: View) -> Memory:
    table = view.table
    thrown: list[Cards] = []
    passed: list[Cards] = []
    values = [0, 0, 0]
    last_taken = takes = since_take = 0
    me, take, discard = view.seat, Action.TAKE, Action.DISCARD  # Look-ups that training would feel.
    for seat, action, card in table.events:
        if seat == me or card is None:
            continue
        if action is take:
            last_taken, takes, since_take = 1 << card, takes + 1, 0
        elif action is discard:
            thrown.append(1 << card)
            values.append(value_of(card))
        else:
            passed.append(1 << card)
            since_take += 1
    return Memory(
        view.cards,
        view.cards & table.shown,
        view.unseen,
        view.known,
        last_taken & view.known,
        sum(set(thrown)),
        sum(set(thrown[-_RECENT:])),
        sum(thrown[-1:]),
        sum(set(passed)),
        sum(set(passed[-_RECENT:])),
        table.stock,
        table.knock_limit,
        len(thrown),
        takes,
        since_take,
        values[-1],
        values[-2],
        values[-3],
        min(values[3:], default=10),
        *_habits(view),
    )
