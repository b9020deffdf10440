from dataclasses import replace

import pytest

from gin.app.intents import NewGame
from gin.engine.rules import RULE_SETS
from gin.games.seats import Computer


@pytest.fixture
def form(visit):
    return visit().send(NewGame())


def test_impossible_rules_are_named_and_cannot_be_dealt(form):
    assert (
        "needs an upcard"
        in form.press("rule_set", "oklahoma").press("opening", "eleven").dialog_text
    )
    assert form.screen.dialog.submit is None
    form.press("rule_set", "traditional").press("undercut_bonus", "-3")
    assert "Undercut bonus: enter a whole number from 0 to 500." in form.dialog_text


def test_enter_deals_and_the_choices_are_remembered(form):
    form.press("level", "club").press("rule_set", "traditional").press("undercut_bonus", " 25 ")
    form.send(form.screen.dialog.submit)
    assert form.game.rules == replace(RULE_SETS["traditional"], undercut_bonus=25)
    assert (form.places, form.ledger.matches["gin"].players[1]) == ([], Computer("club"))
    again = form.reloaded().send(NewGame())
    assert "Options (1 changed)" in again.dialog_text
    assert again.press("start").game.rules == form.game.rules


def test_choosing_a_set_keeps_a_typed_number_and_says_what_it_did(form):
    form.press("target", "50").press("next_dealer", "loser").press("rule_set", "oklahoma")
    assert (
        "Saved as you typed: Target 50. Put back as in this set: Next dealer." in form.dialog_text
    )
    assert form.screen.dialog.submit.rules == replace(RULE_SETS["oklahoma"], target=50)
    assert form.press("restore").screen.dialog.submit.rules == RULE_SETS["oklahoma"]


def test_a_sets_own_numbers_do_not_follow_it_to_the_next(form):
    form.press("rule_set", "oklahoma").press("rule_set", "classic")
    assert form.press("start").game.rules == RULE_SETS["classic"]
