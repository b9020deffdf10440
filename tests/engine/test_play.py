"""The rules of a hand, one test each."""

from dataclasses import replace

import pytest

from gin.core.french import card_name, parse_card, parse_cards
from gin.core.moves import DRAW, TAKE, Action, IllegalMoveError, Move, Phase, Refusal
from gin.engine.deck import shuffle
from gin.engine.melds import deadwood
from gin.engine.moves import GinRefusal
from gin.engine.rules import RULE_SETS, STANDARD, Rules
from gin.engine.sheet import Win
from tests.helpers import JUNK, mover, play, position

GIN_WITH_5C = "2c 3c 4c 7d 8d 9d Jh Js Jc Ks"
OFFER = Rules(opening="offer")
OKLAHOMA = RULE_SETS["oklahoma"]


def refused(game, move):
    with pytest.raises(IllegalMoveError) as error:
        play(game, move)
    return error.value.reason


def throw_drawn_cards(game, until_stock):
    while game.hand.table.stock > until_stock:
        game = game.apply(DRAW)
        game = game.apply(Move(Action.DISCARD, game.hand.drawn))
    return game


def test_ten_cards_each_one_turned_up_and_31_in_the_stock():
    hand = position().hand
    assert [cards.bit_count() for cards in hand.held] == [10, 10]
    assert hand.table.pile == (parse_card("9d"),)
    assert len(hand.stock) == 31


def test_the_non_dealer_moves_first():
    table = position().hand.table
    assert (table.dealer, table.turn, table.phase) == (1, 0, Phase.DRAW)


def test_a_turn_is_one_draw_then_one_discard():
    game = position()
    assert refused(game, "discard Ks") == Refusal.DRAW_FIRST
    assert refused(play(game, "draw"), "take") == Refusal.ALREADY_DREW
    assert refused(play(game, "draw"), "discard Kc") == Refusal.NOT_HELD
    assert play(game, "draw", "discard Ks").hand.table.turn == 1
    assert game.hand.view(1).refusal(DRAW) == Refusal.NOT_YOUR_TURN


@pytest.mark.parametrize("move", ["discard 9d", "knock 9d"])
def test_the_card_just_taken_may_not_be_discarded(move):
    assert refused(play(position(), "take"), move) == Refusal.JUST_TAKEN


def test_a_taken_card_may_be_discarded_on_a_later_turn():
    game = play(position(), "take", "discard Ks", "draw", "discard Kc", "draw", "discard 9d")
    assert game.hand.table.upcard == parse_card("9d")


def test_a_card_drawn_from_the_stock_may_be_discarded():
    game = play(position(then="9d 5s"), "draw", "discard 5s")
    assert game.hand.table.upcard == parse_card("5s")


@pytest.mark.parametrize(("cards", "points"), [("As 2s 3s", 0), ("Qs Ks As", 21), ("Ks As 2s", 13)])
def test_the_ace_is_always_low(cards, points):
    assert deadwood(parse_cards(cards)) == points


def test_deadwood_counts_aces_one_and_court_cards_ten():
    cards = ["Ac", "7d", "Th", "Js", "Qc", "Kd"]
    assert [deadwood(parse_cards(card)) for card in cards] == [1, 7, 10, 10, 10, 10]


def test_a_knock_needs_ten_or_less_after_the_discard():
    game = play(position(), "take")
    assert play(game, "knock Ah").hand.showdown.knocker.deadwood == 10
    assert refused(game, "knock 2c") == GinRefusal.OVER_LIMIT


def test_nobody_has_to_knock_even_with_gin():
    game = play(position(GIN_WITH_5C, then="5c"), "take")
    assert play(game, "knock Ks").hand.showdown.kind == "gin"
    assert not play(game, "discard Ks").hand.over


def test_any_layout_within_the_limit_is_legal():
    game = play(position(GIN_WITH_5C, then="5c"), "take")
    held_back = play(game, "knock Ks / 2c 3c 4c / 7d 8d 9d / Jc Jh Js").hand.showdown
    assert (held_back.kind, held_back.knocker.deadwood) == ("knock", 5)
    assert refused(game, "knock Ks / 2c 3c 4c 5c / 7d 8d 9d") == GinRefusal.OVER_LIMIT


@pytest.mark.parametrize("melds", ["2c 3c 5c", "2c 3c 4c / 3c 4c 5c", "Ac 2c 3c", "Ks"])
def test_a_layout_holds_only_the_knockers_own_separate_melds(melds):
    game = play(position(GIN_WITH_5C, then="5c"), "take")
    assert refused(game, f"knock Ks / {melds}") == Refusal.BAD_LAYOUT


def test_the_hand_is_void_when_two_stock_cards_remain():
    assert not throw_drawn_cards(position(), 3).hand.over
    game = throw_drawn_cards(position(), 2)
    assert game.hand.over
    assert game.sheet.hands == (None,)
    assert refused(game, "draw") == Refusal.HAND_OVER


def test_whoever_draws_the_third_last_card_may_still_knock():
    game = throw_drawn_cards(position(GIN_WITH_5C, then="5c"), 3).apply(DRAW)
    assert play(game, f"knock {card_name(game.hand.drawn)}").hand.win.seat == 0


def test_the_same_dealer_deals_again_after_a_void_hand():
    assert throw_drawn_cards(position(), 2).deal(shuffle("next")).hand.table.dealer == 1


def take_and_throw(game, times):
    for _ in range(times):
        game = game.apply(TAKE)
        game = game.apply(next(m for m in mover(game).legal_moves() if m.action is Action.DISCARD))
    return game


def test_fifty_takes_in_a_row_void_the_hand():
    almost = take_and_throw(position(), 49)
    assert not almost.hand.over
    assert take_and_throw(almost, 1).sheet.hands == (None,)
    assert not take_and_throw(throw_drawn_cards(almost, 30), 49).hand.over


@pytest.mark.parametrize(
    ("rule", "dealers"), [("alternate", "00"), ("winner", "01"), ("loser", "10")]
)
def test_next_dealer(rule, dealers):
    game = position(second="Ac Ad As 5h 6h 7h 9s Ts 8s 2d", rules=Rules(next_dealer=rule))
    won, undercut = play(game, "take", "knock Ks"), play(game, "take", "knock Ah")
    assert (won.hand.win.seat, undercut.hand.win.seat) == (0, 1)
    assert "".join(str(g.deal(shuffle("")).hand.table.dealer) for g in (won, undercut)) == dealers


def test_a_hand_is_dealt_only_between_hands_of_an_open_game():
    with pytest.raises(IllegalMoveError, match="hand not over"):
        position().deal(shuffle(""))
    with pytest.raises(IllegalMoveError, match="game over"):
        play(position(rules=Rules(target=10)), "take", "knock Ks").deal(shuffle(""))


def test_a_free_opening_has_no_offer():
    assert refused(position(), "pass") == GinRefusal.NO_OFFER


def test_the_offer_goes_to_the_non_dealer_then_the_dealer():
    game = position(rules=OFFER)
    assert refused(game, "draw") == GinRefusal.ANSWER_OFFER
    assert play(game, "take").hand.held[0] >> parse_card("9d") & 1
    taken_by_dealer = play(game, "pass", "take", "discard Kc")
    assert taken_by_dealer.hand.held[1] >> parse_card("9d") & 1
    assert mover(taken_by_dealer).legal_moves() == [TAKE, DRAW]


def test_when_both_pass_the_non_dealer_must_draw_from_the_stock():
    game = play(position(rules=OFFER), "pass", "pass")
    assert (mover(game).seat, mover(game).legal_moves()) == (0, [DRAW])
    assert refused(game, "take") == GinRefusal.BOTH_PASSED


def test_the_eleven_card_opening_has_no_upcard_and_begins_with_a_discard():
    game = position(rules=Rules(opening="eleven"))
    table = game.hand.table
    assert [cards.bit_count() for cards in game.hand.held] == [11, 10]
    assert (table.pile, table.stock, table.phase) == ((), 31, Phase.DISCARD)
    assert play(game, "discard 9d").hand.table.turn == 1


@pytest.mark.parametrize(("upcard", "limit"), [("Ad", 0), ("2d", 2), ("9d", 9), ("Qd", 10)])
def test_the_first_upcard_sets_the_limit_and_an_ace_means_gin_only(upcard, limit):
    game = play(position(then=upcard, rules=OKLAHOMA), "take", "discard Ks")
    assert game.hand.table.knock_limit == limit


def test_a_knock_above_the_upcard_limit_is_refused():
    assert refused(play(position(rules=OKLAHOMA), "take"), "knock Ah") == GinRefusal.OVER_LIMIT


def test_straight_gin_allows_gin_only():
    game = play(position(rules=RULE_SETS["straight"]), "take")
    assert refused(game, "knock Ks") == GinRefusal.OVER_LIMIT


@pytest.mark.parametrize(("upcard", "times"), [("5s", 2), ("5d", 1)])
def test_a_spade_upcard_doubles_the_whole_score_bonus_included(upcard, times):
    game = position(GIN_WITH_5C, then=f"{upcard} 5c", rules=OKLAHOMA)
    game = play(game, "pass", "pass", "draw", "knock Ks")
    assert game.hand.win == Win(0, (25 + deadwood(parse_cards(JUNK))) * times)


def test_big_gin_ends_the_hand_without_a_discard_or_layoffs():
    hand = "2c 3c 4c 5c 7d 8d 9d Jh Js Jc"
    assert refused(play(position(hand, then="6d"), "take"), "big-gin") == GinRefusal.NO_BIG_GIN
    rules = replace(STANDARD, big_gin=True)
    assert refused(play(position(hand, then="Ad", rules=rules), "take"), "big-gin")
    game = play(position(hand, then="5d 6c", rules=rules), "draw", "big-gin")
    assert game.hand.win == Win(0, 31 + deadwood(parse_cards(JUNK)))
    assert game.hand.table.pile == (parse_card("5d"),)
