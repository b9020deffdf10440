"""A position with discards left out is judged as late as it is, and only on the cards given."""

import json
from itertools import zip_longest
from statistics import fmean

import pytest

from gin.coach.advice import advise
from gin.coach.averaging import judge
from gin.coach.contrast import Contrast
from gin.coach.histories import histories, left_out
from gin.coach.reasons import explain
from gin.coach.setups import Setup
from gin.core.cards import each
from gin.core.french import FULL_DECK, parse_card, parse_cards
from gin.core.thinking import conclude
from gin.engine.rules import RULE_SETS
from gin.lab.gin.bench_piles import cases_from
from tests.coach.truths import TRUTHS, Case

HAND = "2c 3c 4c 8h 9h Th Kd Ks Kh 7d Qs"


def view_of(hand, pile, known="", **rest):
    pile = tuple(map(parse_card, pile.split()))
    return Setup(parse_cards(hand), pile, parse_cards(known), **rest).view()


OKLAHOMA = {"rules": RULE_SETS["oklahoma"], "first_upcard": parse_card("9s")}
VIEWS = [
    view_of(HAND, "Jd", stock=8),
    view_of(HAND, "", stock=2, score=(95, 90)),
    view_of(HAND[:-3], "Ac Jh 5c Jd", "6s 6h", stock=3),
    view_of(HAND, "Qd Jd", stock=12, **OKLAHOMA),
    view_of("2c 3c 4c 7d 8d Qh 9s 5h Ah Ks Ad", "6d Kc 9d", "9c 9h", stock=14, score=(20, 80)),
    view_of("2c 3c 7d 8d Qh Qs 9s 5h Ah Ks", "Kc 2h", stock=10),
    view_of(HAND, "Jd", "As 2s 3s 4s 5s 6s 7s 8s 9s Ad", stock=5),
]


def knock_at(run, stock):
    moves = json.loads(run("advise", HAND, "--pile", "Jd", "--stock", stock, "--json"))["moves"]
    [knock] = (move for move in moves if move["move"] == "knock Qs")
    [ends] = (reason for reason in knock["reasons"] if reason["code"] == "ends-knock")
    return knock["cost"], ends["undercut_by"]


def test_a_knock_that_is_safe_early_is_a_risky_blunder_late(run):
    assert knock_at(run, "28")[1] < 10
    cost, risk = knock_at(run, "8")
    assert cost >= 10
    assert 30 < risk < 75


@pytest.mark.slow
def test_the_risk_of_an_undercut_is_on_average_that_of_the_real_position():
    cases = [case for seed in range(10) for case in cases_from(seed, compiled=False)]
    told, real = zip(*(c.risks for c in cases if c.risks and c.given == "top"), strict=True)
    assert fmean(real) > 0.1
    assert fmean(told) == pytest.approx(fmean(real), rel=0.35)


def test_the_advice_repeats_whatever_was_asked_in_between():
    first, *_, again = (conclude(advise(view)) for view in (*VIEWS[:3], VIEWS[0]))
    assert first == again


@pytest.mark.parametrize("view", VIEWS)
def test_every_history_is_whole_and_fits_what_was_given(view):
    given, piles = view.table.pile, set()
    for history in histories(view):
        pile = history.table.pile
        piles.add(pile)
        assert left_out(history) == 0
        assert (history.cards, history.known) == (view.cards, view.known)
        assert len(set(pile)) == len(pile)
        assert tuple(card for card in pile if not view.unseen >> card & 1) == given
        assert not given or pile[-1] == given[-1]
    assert len(piles) > 1


def test_a_whole_pile_stays_as_it_is_but_may_hide_discards_that_i_took():
    view = view_of(HAND, "Ac Jd Qh Tc 6s 6d 9c 9s")
    tables = [history.table for history in histories(view)]
    assert {table.pile for table in tables} == {view.table.pile}
    assert any(table.shown & view.cards for table in tables)


def test_a_named_first_upcard_is_dead_and_at_the_bottom():
    view = view_of(HAND, "Jd", stock=12, **OKLAHOMA)
    assert not view.unseen & parse_cards("9s")
    assert {history.table.pile[0] for history in histories(view)} == {parse_card("9s")}


@pytest.mark.parametrize("view", VIEWS)
def test_every_reason_is_true_of_the_cards_given(view):
    analysis = conclude(judge(view))
    best, *others = conclude(analysis.options())
    for other in others:
        found = conclude(explain(analysis, best, other))
        endings = {r.code: r.values for r in found if r.code.startswith("ends-")}
        for reason, following in zip_longest(found, found[1:]):
            case = Case(view, best.as_played, other.as_played, reason, following, endings)
            assert TRUTHS[reason.code](case), reason
            assert reason.code not in ("safe-thrown", "safe-passed")


def test_any_card_not_given_may_be_in_the_other_hand():
    view = VIEWS[2]
    holdings = conclude(advise(view)).holdings
    assert holdings.keys() == set(each(view.unseen))
    assert all(0 < chance < 1 for chance in holdings.values())
    assert sum(holdings.values()) == pytest.approx(8, abs=0.5)


def test_a_fact_has_no_weight_if_undoing_it_leaves_nothing_to_draw():
    hand, known = "2c 3c 7d 8d Qh Qs 9s 9h 5h 6h", "As 2s 3s 4s 5s 6s 7s Ad 2d 3d"
    pile = tuple(each(FULL_DECK & ~parse_cards(f"{hand} {known} 4c Qd 7h")))
    view = Setup(parse_cards(hand), pile, parse_cards(known)).view()
    analysis = conclude(judge(view))
    contrast = Contrast(analysis, *conclude(analysis.options()))
    assert conclude(contrast.without(view.unseen)) == 0
