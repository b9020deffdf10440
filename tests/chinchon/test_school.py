"""Chinchón's lessons, daily deal, challenges and analysis. Its puzzles are tested with gin's."""

import json
from functools import partial

import pytest

from gin.app.intents import Follow, GoOn, Open, PlayMove, StartGame
from gin.app.links import fragment
from gin.app.study.scripts import moves_in
from gin.chinchon.coach.advice import COACH
from gin.chinchon.coach.ideas import IDEA_OF
from gin.chinchon.coach.setups import Setup
from gin.chinchon.engine.moves import NOTATION
from gin.chinchon.engine.rules import RULE_SETS
from gin.core.cards import each
from gin.core.spanish import parse_cards
from gin.core.thinking import conclude
from gin.games.registry import kind_named
from gin.games.seats import Computer, Person
from gin.text.locales import load_text
from tests.app import test_text
from tests.chinchon.scenes import find_game, saved
from tests.chinchon.test_reasons import TRUE_IF
from tests.scenes import DISCARDING

assert_reads = partial(test_text.assert_reads, game="chinchon")
PART = kind_named("chinchon").lessons
HAND = "3b 4b 5b 3c 4c 5c 2e 12e"
# Each showdown of a lesson: its kind, the player's points, and what the player lays off.
SHOWDOWNS = {
    "closing": [("close", 4, ""), ("clean", -10, "")],
    "wilds": [("close", 2, "")],
    "layoffs": [("close", 10, "7o")],
    "waiting": [("clean", -10, "")],
    "limit": [("close", 5, "")],
}


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize("name", PART.LESSONS)
def test_each_lesson_is_right_under_the_players_own_rules(visit, name, rule_set):
    player = visit().send(StartGame((Person(), Computer("club")), rule_set, RULE_SETS[rule_set]))
    rules, scenes = PART.taught(name, rule_set)
    assert rules == RULE_SETS["comodin" if (name, rule_set) == ("wilds", "spain") else rule_set]
    player.send(Open("lesson", name))
    ends = []
    for step in (step for scene in scenes for step in scene.steps):
        hand, answers = player.game.hand, moves_in(step.answers, NOTATION)
        assert sorted(hand.deck.order) == each(rules.cards)
        assert_reads(player.screen)
        assert all(conclude(COACH.grade(hand.view(0), move)).cost < 3 for move in answers)
        if hand.showdown:
            ends.append((hand.showdown.kind, hand.shown[0].points, hand.shown[0].laid_off))
        player.send(PlayMove(answers[0]) if answers else GoOn()).think()
    assert ends == [(kind, n, parse_cards(laid)) for kind, n, laid in SHOWDOWNS.get(name, [])]
    assert player.places == []


def test_every_step_and_every_cause_has_words():
    own = load_text("en", "chinchon")
    counts = {name: sum(len(s.steps) for s in scenes) for name, scenes in PART.LESSONS.items()}
    assert set(own["lesson.step"]) == {
        f"{name}-{n + 1}" for name in counts for n in range(counts[name])
    }
    assert IDEA_OF.keys() <= TRUE_IF.keys()
    assert set(IDEA_OF.values()) <= {*own["idea.title"], *load_text("en", "study")["idea.title"]}


def test_the_daily_deal_has_its_own_result_and_streak(visit):
    player = visit(game="chinchon").send(Follow("daily")).until("showdown", "over").think()
    assert "Streak: 1 day" in player.send(GoOn()).dialog_text
    assert_reads(player.screen, player.press("share").screen)
    assert "gin-rummy:daily" not in player.storage


def test_a_challenge_at_a_table_of_three_is_played_and_compared(visit):
    player = visit(saved(find_game(lambda game: game.hand.showdown, seats=3)), game="chinchon")
    link = f"challenge&{fragment(player.game.hand, 0, True)}"
    friend = visit().send(Follow(link)).until("showdown", "over").send(GoOn()).think()
    assert friend.game.hand.deck == player.game.hand.deck
    assert_reads(friend.screen)


def test_a_described_position_is_judged_much_as_the_real_one():
    game = find_game(lambda g: DISCARDING(g) and len(g.hand.moves) > 20, "argentina", 3)
    view = game.hand.view(0)
    described = Setup.of(view).view()
    assert (described.unseen, described.table.stock) == (view.unseen, view.table.stock)
    real = dict(conclude(COACH.advise(view)).options)
    moves = conclude(COACH.every_move(described))
    assert real[moves[0][0].move] < 1
    reasons = [reason for _, found in moves for reason in found]
    assert "feed-thrown" not in {reason.code for reason in reasons}
    assert {sign.code for reason in reasons for sign in reason.signs} <= {"takes"}


def test_analyse_takes_cards_seats_and_totals_and_has_a_link(visit):
    player = visit(game="chinchon").send(Follow("analyse")).press("cards", HAND)
    player.press("seats", "seats-3").press("total-0", "101").press("analyse")
    assert "of 100 at most" in player.dialog_text
    player.press("total-0", "-10").press("analyse").think()
    assert "totals −10/0/0" in player.dialog_text
    again = visit().send(Follow(player.screen.history[-1].fragment)).think()
    assert again.screen.dialog == player.screen.dialog
    assert_reads(again.screen, again.press("edit").screen)


def test_advise_lists_every_move_and_heeds_the_totals(run):
    def best(*flags):
        return json.loads(run("chinchon", "advise", HAND, "--json", *flags))["moves"][0]["move"]

    assert (best("--totals", "20,95"), best("--totals", "95,20")) == ("close 12e", "discard 12e")
    said = run("chinchon", "advise", HAND[:-4], "--pile", "12o 6b", "--known", "", "--known", "7o")
    assert said.startswith("  Best  Take 6b")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["3b 4b"], "2 cards"),
        ([HAND[:-4]], "top card"),
        ([HAND, "--pile", "3b"], "3b is in two places"),
        ([HAND, "--pile", "8o"], "not in the pack of 40"),
        ([HAND, "--totals", "120,0"], "100 at most"),
        ([HAND, "--totals", "5"], "two to four players"),
        ([HAND, "--totals", "ahead"], "not totals"),
        ([HAND, "--seats", "3", "--totals", "1,2"], "3 seats, and 2 totals"),
        ([HAND, "--known", "1o 2o 3o 4o 5o 6o 7o 10o"], "7 cards, not 8"),
        ([HAND, "--seats", "4", "--pile", "1o 2o 3o 4o 5o 6o 7o 10o 11o 12o 1c 2c"], "reshuffled"),
    ],
)
def test_an_impossible_position_is_refused(refusal, words, cause):
    assert cause in refusal("chinchon", "advise", *words)
