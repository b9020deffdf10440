import re
from dataclasses import replace

from playwright.sync_api import expect

from gin.core.french import card_name
from gin.core.moves import Action
from gin.engine.rules import RULE_SETS
from tests.scenes import OFFERED, find_game, saved


def test_the_dialog_refuses_impossible_rules_and_remembers_the_last_choice(new_tab):
    tab = new_tab().open()
    tab.press("new-game")
    expect(tab("#field-target")).to_be_hidden()
    tab("#rules-summary").click()
    tab("#pick-oklahoma").check()
    tab("#options-summary").click()
    tab("#field-opening").select_option("eleven")
    expect(tab("#warning")).to_contain_text("needs an upcard")
    expect(tab("[data-action=start]")).to_be_disabled()
    tab("#pick-traditional").check()
    tab("#field-undercut_bonus").fill("lots")
    expect(tab("#warning")).to_contain_text("a whole number from 0 to 500")
    tab("#field-undercut_bonus").fill("")
    tab.page.keyboard.type("25\n")
    assert tab.settle().game.rules == replace(RULE_SETS["traditional"], undercut_bonus=25)
    tab.reload().press("new-game")
    expect(tab("#pick-traditional")).to_be_checked()
    expect(tab("#options-summary")).to_have_text("Options (1 changed)")


def test_the_opening_offer(new_tab):
    tab = new_tab(saved(find_game(lambda g: OFFERED(g) and not g.hand.moves, "traditional"))).open()
    assert tab.phase == "offer"
    expect(tab("#actions button:visible")).to_have_text(["Pass", re.compile("^Take")])
    tab("#stock").click()
    expect(tab("#news")).to_contain_text("offer")
    tab.press("pass")
    assert tab.settle().game.hand.moves[0].action is Action.PASS
    assert tab.phase == "draw"
    tab.press("undo")
    tab.press("take")
    assert tab.game.hand.moves[0].action is Action.TAKE


def test_an_oklahoma_hand(new_tab):
    def spade_eight(game):
        return not game.hand.moves and card_name(game.hand.table.first_upcard) == "8s"

    tab = new_tab(saved(find_game(spade_eight, "oklahoma"))).open()
    expect(tab("#limit")).to_have_text("Knock at 8 or less")
    expect(tab("#doubled")).to_be_visible()
    tab.finish_hand()
    showdown = tab.game.hand.showdown
    assert showdown.knocker.deadwood <= 8
    expect(tab(".equation")).to_contain_text("× 2")
    expect(tab(".equation b").last).to_have_text(str(2 * (showdown.difference + showdown.bonus)))
