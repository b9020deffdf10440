"""Random legal games under random options."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gin.ai.heuristic import heuristic
from gin.core.cards import each
from gin.core.french import ALL_CARDS
from gin.core.moves import Action, IllegalMoveError, Move
from gin.games.match import record_of, replay
from gin.saves.codec import decode, encode
from gin.saves.documents import GameRecord
from tests.helpers import any_rules, mover, random_move, states
from tests.scenes import solo

EVERY_MOVE = [Move(action, card) for action in Action for card in (None, *ALL_CARDS)]
LONGEST_HAND = 2 + 2 * 29 * 50  # Two passes, and at most fifty turns for each stock card.


def erratic(view, chance):
    """Purely random play almost never reaches a knock, so the games would be all void hands."""
    return random_move(view, chance) if chance.random() < 0.25 else heuristic(view, chance)


def check_cards(hand):
    cards = [*each(hand.held[0]), *each(hand.held[1]), *hand.stock, *hand.table.pile]
    assert sorted(cards) == list(ALL_CARDS)
    assert len(hand.moves) <= LONGEST_HAND


def check_moves(game):
    listed = mover(game).legal_moves()
    assert bool(listed) != game.hand.over
    for move in EVERY_MOVE:
        if move in listed:
            assert len(game.apply(move).hand.table.events) == len(game.hand.table.events) + 1
        else:
            with pytest.raises(IllegalMoveError):
                game.apply(move)


def check_sheet(game):
    rules, sheet = game.rules, game.sheet
    assert sheet.hands == tuple(hand.win for hand in game.hands)
    totals = [0, 0]
    for column in sheet.columns:
        assert all(
            entry in (None, win) for entry, win in zip(column.entries, sheet.hands, strict=True)
        )
        wins = [[win.points for win in column.entries if win and win.seat == s] for s in (0, 1)]
        closing, other = wins[column.closer], wins[1 - column.closer]
        assert sum(closing[:-1]) < rules.target <= sum(closing)
        assert sum(other) < rules.target
        doubled = "nothing" if other else rules.shutout
        totals[column.closer] += (
            sum(closing) * (2 if doubled in ("points", "both", "everything") else 1)
            + rules.game_bonus * (2 if doubled in ("bonus", "both", "everything") else 1)
            + len(closing) * rules.hand_bonus * (2 if doubled == "everything" else 1)
        )
        totals[1 - column.closer] += sum(other) + len(other) * rules.hand_bonus
    assert sheet.totals == tuple(totals)
    assert totals[sheet.winner] == max(totals)


@settings(max_examples=40)
@given(any_rules(), st.integers(0, 2**32))
def test_random_games_keep_every_invariant(rules, seed):
    chance = Random(seed)
    for game in states(rules, [erratic, erratic], chance):
        check_cards(game.hand)
        if chance.random() < 0.03 or game.over or not (game.earlier or game.hand.moves):
            check_moves(game)
            match = solo(game)
            assert replay(decode(GameRecord, encode(record_of(match)))) == match
    check_sheet(game)
