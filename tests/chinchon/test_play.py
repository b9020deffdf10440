from dataclasses import replace
from hashlib import sha256

import pytest

from gin.chinchon.engine.deck import shuffle
from gin.chinchon.engine.game import Game
from gin.chinchon.engine.moves import parse_move
from gin.chinchon.engine.rules import RULE_SETS, SPAIN
from gin.core.cards import to_set
from gin.core.moves import DRAW, TAKE, Action, Move
from gin.core.spanish import card_name
from tests.chinchon.helpers import JUNK, NEAR_CLOSE, play, position, thrown_back

CONGA = RULE_SETS["conga"]
THIRD, FOURTH = "3e 2e 4c 6o 10c 11b 12b", "3o 5o 6c 11c 1e 10e 6b"


def refusal(game, move):
    return game.hand.view(game.hand.table.turn).refusal(parse_move(move))


def test_the_card_just_taken_may_not_be_thrown_back():
    assert refusal(play(position(then="5c"), "take"), "discard 5c") == "just-taken"


def test_nobody_closes_until_everyone_has_had_a_turn():
    game = position(JUNK, THIRD, NEAR_CLOSE, then="6b 5b 7b 5c 3o 4o 4b")
    game = play(thrown_back(game, 2), "draw")
    assert refusal(game, "close 12c") == "first-lap"
    game = play(thrown_back(play(game, "discard 12c"), 2), "draw")
    assert refusal(game, "close 5c") is None


def test_conga_may_close_at_once():
    game = play(position(then="5c", rules=CONGA), "take", "close 12c")
    assert game.sheet.totals == (5, 46)


@pytest.mark.parametrize(
    ("drawn", "thrown", "total", "reason"),
    [
        ("5c", "12c", 95, None),
        ("5c", "12c", 96, "would-go-out"),
        ("4b", "12c", 100, None),
        ("6c", "12c", 0, "over-limit"),
        ("5c", "1b", 0, "too-many-loose"),
    ],
)
def test_a_refused_close_names_its_cause(drawn, thrown, total, reason):
    game = position(then=f"6b 5o 4o {drawn}", totals=(total, 0))
    assert refusal(play(thrown_back(game, 2), "draw"), f"close {thrown}") == reason


def test_play_and_the_deal_skip_whoever_is_out():
    rules = replace(CONGA, reentries=0)
    game = position(NEAR_CLOSE, JUNK, THIRD, FOURTH, then="5c", rules=rules, totals=(96, 90, 0, 0))
    game = play(game, "take", "close 12c")
    assert game.sheet.out == (True, True, False, False)
    hand = game.deal(shuffle("next", rules)).hand
    assert (hand.table.dealer, hand.table.turn, hand.table.stock) == (2, 3, 35)
    assert [cards.bit_count() for cards in hand.held] == [0, 0, 7, 7]


def test_the_discards_become_the_stock_in_an_order_that_follows_from_the_seed():
    before = thrown_back(Game.start(SPAIN, 4, 0, shuffle("seed", SPAIN)), 10)
    hand = thrown_back(before).hand
    assert (hand.table.stock, len(hand.table.pile), hand.table.reshuffles) == (11, 1, (22,))
    assert to_set(hand.stock) == to_set(before.hand.table.pile) == hand.table.recycled
    digests = [sha256(f"seed:1:{card_name(card)}".encode()).digest() for card in hand.stock]
    assert digests == sorted(digests)


def test_a_hand_is_void_only_after_fifty_reshuffles_and_is_dealt_again():
    game = thrown_back(Game.start(SPAIN, 4, 2, shuffle("seed", SPAIN)), 51 * 11 - 1)
    assert (game.hand.over, len(game.hand.table.reshuffles)) == (False, 50)
    game = thrown_back(game)
    assert (game.hand.over, game.sheet.hands) == (True, (None,))
    assert game.deal(shuffle("next", SPAIN)).hand.table.dealer == 2


def test_fifty_takes_in_a_row_make_the_hand_void():
    game, takes = position(), 0
    while not game.hand.over:
        game, takes = game.apply(TAKE), takes + 1
        view = game.hand.view(game.hand.table.turn)
        game = game.apply(next(m for m in view.legal_moves() if m.action is Action.DISCARD))
    assert (takes, game.sheet.hands) == (50, (None,))


def test_a_chinchon_wins_the_game_for_a_player_far_behind():
    game = position("1b 2b 3b 4b 5b 6b 12c", JUNK, then="5c 5o 4o 7b", totals=(99, -20))
    game = thrown_back(game, 2).apply(DRAW)
    game = game.apply(Move(Action.KNOCK, parse_move("discard 12c").card))
    assert (game.sheet.winner, game.sheet.totals) == (0, (99, -20))
