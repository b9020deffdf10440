from random import Random

import pytest

from gin.chinchon.ai.expert.player import analyse
from gin.chinchon.coach.contrast import Contrast
from gin.chinchon.coach.costs import every_move
from gin.chinchon.engine.moves import format_move, parse_move
from gin.chinchon.engine.rules import RULE_SETS, SPAIN
from gin.core.cards import each
from gin.core.coach.causes import Suspect, because
from gin.core.spanish import parse_card, parse_cards
from gin.core.thinking import conclude
from gin.games.chinchon import KIND
from gin.lab.arena import game_states
from gin.lab.chinchon.players import named_player
from tests.chinchon.helpers import (
    JUNK,
    NEAR_CLOSE,
    play,
    position,
    second_lap,
    with_other_hidden_cards,
)

COACH = KIND.coach
ARGENTINA = RULE_SETS["argentina"]


def first_hand(level, rules=SPAIN, seats=2, seed="coach"):
    states = game_states([named_player(level)] * seats, rules, seed)
    return next(game.hand for game in states if game.hand.over)


def graded(view, move):
    return conclude(COACH.grade(view, parse_move(move)))


def test_throwing_a_joker_breaking_a_meld_and_missing_a_chinchon_are_marked():
    view = second_lap("1b 2b 3b 6o 7e 12c J1", "10c", "7c", ARGENTINA)[1]
    for move in ("discard J1", "discard 2b"):
        assert graded(view, move).grade in ("mistake", "blunder")
    view = second_lap("1b 2b 3b 4b 5b 6b 1c", "3c", "7b")[1]
    missed = graded(view, "close 7b")
    assert (missed.grade, missed.kind, format_move(missed.best)) == (
        "blunder",
        "knocks",
        "close 1c",
    )
    assert graded(view, "close 1c")[2:] == (0, 1)


def test_expert_is_charged_nothing_and_a_beginner_plenty():
    def costs(level):
        made = [
            choice for seed in "ab" for choice in COACH.choices(first_hand(level, seed=seed), 0)
        ]
        return sum(conclude(COACH.grade(view, move)).cost for _, view, move in made)

    assert costs("expert") == 0
    assert costs("beginner") > 2


def test_a_hint_prices_every_legal_move_as_a_grade_does_and_ignores_hidden_cards():
    hand = first_hand("club", ARGENTINA, 3)
    for before, move in list(zip(hand.positions(), hand.moves, strict=False))[-6:]:
        view = before.view(before.table.turn)
        advice, decision = conclude(COACH.advise(view)), conclude(COACH.grade(view, move))
        costs = dict(advice.options)
        assert set(costs) == set(view.legal_moves())
        assert [*costs.values()] == sorted(costs.values())
        assert advice.options[0].cost == 0
        assert decision.cost in (0, costs[decision.played])
        assert [*advice.holdings] == each(view.unseen)
        assert sum(advice.holdings.values()) == pytest.approx(14 - view.known.bit_count(), abs=0.2)
        other = with_other_hidden_cards(before, Random(0))
        assert other.held != before.held
        assert conclude(COACH.advise(other.view(view.seat))) == advice


def test_the_reasons_can_answer_the_move_that_was_played():
    view = second_lap("1b 2b 3b 6o 7e 12c J1", "10c", "7c", ARGENTINA)[1]
    hint = conclude(COACH.advise(view))
    review = conclude(COACH.advise(view, parse_move("discard J1")))
    assert review.options == hint.options
    named = {"card": hint.options[0].move.card, "other": parse_card("J1")}
    assert review.reasons[0][:2] == ("keep-wild", named) != hint.reasons[0][:2]
    assert conclude(COACH.advise(view, hint.options[0].move)) == hint


def test_a_fact_is_a_cause_only_if_undoing_it_shrinks_the_preference():
    analysis = conclude(analyse(second_lap("1b 2b 3b 5o 6o 2e 6c", "12c", "11e")[1]))
    moves = conclude(every_move(analysis))
    contrast = Contrast(analysis, moves[parse_move("discard 6c")], moves[parse_move("discard 6o")])

    def cause(*outs):
        suspects = [Suspect([because(o)], contrast.without(parse_cards(o))) for o in outs]
        return [reason.code for reason in conclude(contrast.cause(suspects))]

    assert cause("10b") == []
    assert cause("10b", "4o 7o") == ["4o 7o"]


def test_luck_is_the_deal_and_the_draws_and_what_one_gains_the_other_loses():
    def after_drawing(card, seat=0):
        return conclude(COACH.luck(play(position(then=f"10c {card}"), "draw").hand, seat))

    good, bad = after_drawing("4b"), after_drawing("11e")
    assert good.own_draws > 0 > bad.own_draws
    assert good.deal == bad.deal > 5
    assert after_drawing("4b", 1).other_draws == -good.own_draws
    assert conclude(COACH.luck(position(JUNK, NEAR_CLOSE, then="10c").hand, 0)).deal == -good.deal
