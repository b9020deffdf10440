from random import Random
from statistics import fmean, stdev

import pytest

from gin.ai.heuristic import heuristic
from gin.app.games.gin.figures import DEALT, dealt
from gin.app.links import read_link
from gin.app.profile import chance as card_counts
from gin.coach.advice import advise
from gin.coach.grading import choices, grade
from gin.coach.luck import luck
from gin.core.cards import to_set
from gin.core.deck import fingerprint
from gin.core.french import ALL_CARDS, FRENCH, parse_card
from gin.core.moves import DRAW
from gin.core.thinking import conclude
from gin.engine.deck import shuffle
from gin.engine.melds import deadwood, outs
from gin.engine.moves import parse_move
from gin.engine.rules import STANDARD
from gin.lab.arena import game_states
from gin.lab.gin.players import named_player
from gin.saves.documents import CardsReceived
from tests.ai.test_expert import at_score
from tests.ai.test_fair_play import with_other_hidden_cards
from tests.helpers import JUNK, NEAR_GIN, mover, play, position


def finished_hands(level, seed, rules=STANDARD):
    *_, game = game_states([named_player(level), heuristic], rules, seed)
    return game.hands


def graded(game, move):
    return conclude(grade(mover(game), parse_move(move)))


def test_breaking_a_meld_is_a_blunder_and_passing_up_gin_too():
    assert graded(play(position(), "take"), "discard 3c").grade == "blunder"
    gin = play(position("2c 3c 4c 7d 8d 9d Jh Js Jc Ks", then="5c"), "take")
    missed = graded(gin, "discard 8d")
    assert (missed.grade, missed.kind, str(missed.best)) == ("blunder", "knocks", "knock Ks")


def test_a_move_that_is_right_for_the_score_is_not_marked_wrong():
    ahead = play(at_score(98, 90), "take")
    assert graded(ahead, "knock Ks").cost == 0
    assert graded(ahead, "discard Ks").cost > graded(play(position(), "take"), "discard Ks").cost


def test_expert_is_charged_nothing_and_a_beginner_plenty():
    def costs(level):
        made = choices(finished_hands(level, "rate")[0], 0)
        return sum(conclude(grade(view, move)).cost for _, view, move in made)

    assert costs("expert") == 0
    assert costs("beginner") > 2


def test_hidden_cards_change_no_hint_and_no_grade():
    hand = finished_hands("casual", "hidden")[0]
    for before, move in list(zip(hand.positions(), hand.moves, strict=False))[:12]:
        other, seat = with_other_hidden_cards(before, Random(0)), before.table.turn
        assert other.held != before.held
        assert conclude(advise(other.view(seat))) == conclude(advise(before.view(seat)))
        assert conclude(grade(other.view(seat), move)) == conclude(grade(before.view(seat), move))


def test_a_card_that_needs_one_from_another_meld_is_not_said_not_to_meld():
    seed = "a29e7e8a1f5d5929fc1e3c42241a19d79f68e9c18324d7a99f18285ece64dfa3"
    view = mover(read_link(f"deal={seed}&dealer=1&end=1"))
    assert outs(view.cards) >> view.table.upcard & 1
    assert "no-meld" not in [reason.code for reason in conclude(advise(view)).reasons]


def test_luck_is_the_deal_and_the_draws_and_what_one_gains_the_other_loses():
    def after_drawing(card):
        return position(then=f"Qd {card}").apply(DRAW).hand

    good, bad = (conclude(luck(after_drawing(card), 0)) for card in ("9d", "Kh"))
    assert good.own_draws > 0 > bad.own_draws
    assert good.deal == bad.deal > 10
    assert conclude(luck(after_drawing("9d"), 1)).total == pytest.approx(-good.total, abs=3)
    assert conclude(luck(position(JUNK, NEAR_GIN, "Qd").hand, 0)).deal == -good.deal


def test_the_fingerprint_is_what_the_shell_recipe_gives():
    assert fingerprint(shuffle("00" * 32), FRENCH) == "5390839161dda182"


def test_the_figures_for_a_random_deal():
    chance = Random(0)
    points = [deadwood(to_set(chance.sample(ALL_CARDS, 10))) for _ in range(30_000)]
    assert fmean(points) == pytest.approx(DEALT[0], abs=0.25)
    assert stdev(points) == pytest.approx(DEALT[1], abs=0.25)


def test_a_players_record_counts_their_own_deal_and_draws():
    hand = position(then="Qd 9d").apply(DRAW).hand
    assert hand.drawn == parse_card("9d")
    # Ac, 5c, 6d, 9d and Jd would meld, and all five are among the 31 in the stock.
    received = [
        card_counts.add_draws(CardsReceived(1, dealt(hand, seat)), hand.positions(), seat)
        for seat in (0, 1)
    ]
    assert received == [CardsReceived(1, 26, 1, 1, 161, 135), CardsReceived(deals=1, deadwood=83)]
