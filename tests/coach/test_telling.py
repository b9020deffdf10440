"""A reason gives a clue, then a rule of thumb, and last the odds."""

import re

import pytest

from gin.app.display.advice import in_brief
from gin.app.games.gin.lessons import LESSONS
from gin.chinchon.coach.glance import TELLING as CHINCHON
from gin.coach.advice import COACH
from gin.coach.glance import TELLING
from gin.core.thinking import conclude
from gin.engine.moves import parse_move
from gin.games.registry import kind_named
from gin.lab import bench_rules
from gin.lab.arena import game_states
from gin.text.catalogue import Catalogue
from gin.text.locales import load_text
from tests.coach.test_reasons import view_of

GIN, WORDS = kind_named("gin"), Catalogue("en")
COMMON, OWN = load_text("en", "coach"), load_text("en", "chinchon")


def test_a_late_knock_is_warned_of_by_what_could_be_seen():
    view = LESSONS["timing"][1].game(GIN.default_rules).hand.view(0)
    reasons = conclude(COACH.advise(view, played=parse_move("knock Kd"))).reasons
    clue, rule, odds = in_brief(reasons)
    assert (clue.part, rule.part, odds.part) == ("clue", "rule", "odds")
    assert ["%" in WORDS.text(part.wording) for part in (clue, rule, odds)] == [False, False, True]


def test_the_signs_of_an_opponent_who_is_ready_are_given_when_they_are_the_cause():
    view = LESSONS["stock"][0].game(GIN.default_rules).hand.view(0)
    [reason, *_] = conclude(COACH.advise(view, played=parse_move("knock Qd"))).reasons
    assert (reason.code, reason.rule) == ("undercut-risk", "knock-late")
    assert WORDS.text(in_brief([reason])[0].wording).startswith("The opponent has had 14 turns")


def test_a_close_call_says_what_each_move_has_for_it():
    *_, game = game_states([GIN.players.named_player("club")] * 2, GIN.default_rules, "0")
    views = [view for hand in game.hands[:3] for _, view, _ in COACH.choices(hand, 0)]
    hints = (conclude(COACH.advise(view)).reasons for view in views)
    close = [" ".join(WORDS.text(p.wording) for p in in_brief(h)) for h in hints if h[-1].merit]
    assert any(re.fullmatch(r".+\. It is close: .+\. In its favour: .+\.", said) for said in close)
    assert not any("%" in said for said in close)


@pytest.mark.parametrize(("telling", "own"), [(TELLING, {}), (CHINCHON, OWN)])
def test_no_clue_quotes_odds_and_every_rule_and_figure_has_words(telling, own):
    clues = COMMON["reason"] | own.get("reason", {})
    for key, table in (("reason.rule", telling.rules), ("reason.figure", telling.figures)):
        assert table.keys() <= (COMMON[key] | own.get(key, {})).keys()
        for code in " ".join(table.values()).split():
            assert not re.search("%|[Aa]bout", clues[code])


@pytest.mark.parametrize(
    ("hand", "pile", "known", "better", "worse", "rules"),
    [
        ("2c 3c 4c 8h 9h Kd As 5d 2h Ad 7s", "Qc", "", "Kd", "9h", {"outs"}),
        ("2c 3c 4c 8h 9h Kd As 5d 2h Ad 7s", "Qc", "", "As", "9h", set()),  # It counts much more.
        ("2c 3c 4c 8h 9h Kd As 5d 2h Ad 7s", "Qc", "", "Kd", "3c", {"melds"}),
        ("2c 3c 4c 6d 6h 6s As Ad 4h Kc Js", "Kh Ks", "Jd", "Kc", "Js", {"taken", "seen"}),
        ("2c 3c 4c 6d 6h 6s As Ad 4h Kc Js", "Kh Ks", "Jd", "Js", "Kc", set()),
    ],
)
def test_a_rule_applies_only_where_a_player_would_see_that_it_does(
    hand, pile, known, better, worse, rules
):
    moves = (parse_move(f"discard {card}") for card in (better, worse))
    found = set(COACH.glance(view_of(hand, pile, known)).rules_for(*moves))
    assert found - {"refused"} - ({"seen"} - rules if rules else set()) == rules


def test_the_bench_tries_rules_on_moves_that_they_pick():
    found = bench_rules.trials("chinchon", False, 0)
    assert {"high", "draw", "melds"} <= {rule for rule, _ in found} <= CHINCHON.rules.keys()
    for _, (hand, better, worse) in found:
        assert {better, worse} <= {move.plain for move in hand.view(hand.table.turn).legal_moves()}
