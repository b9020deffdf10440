from dataclasses import replace

from playwright.sync_api import expect

from gin.app.statistics import Selection, totals_for
from gin.engine.cards import card_name
from gin.engine.moves import Action
from gin.engine.rules import RULE_SETS
from gin.saves.documents import Totals
from tests.scenes import DRAWING, OFFERED, can_end_game, find_game, history, knocks, saved


def test_the_dialog_refuses_impossible_rules_and_remembers_the_last_choice(new_tab):
    tab = new_tab().open()
    tab.press("new-game")
    expect(tab("#field-target")).to_be_hidden()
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
    tab("#stock").click()
    expect(tab("#news")).to_contain_text("offer")
    tab.press("pass")
    assert tab.settle().game.hand.moves[0].action is Action.PASS
    assert tab.phase == "draw"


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


def finish(new_tab, rules, wanted):
    def ending(game):
        return can_end_game(game) and wanted(game.apply(knocks(game)[0]).sheet)

    game = find_game(ending, rules)
    tab = new_tab(saved(game)).open()
    tab.click_move(knocks(game)[0])
    assert tab.phase == "over"
    return tab, tab.game.sheet


def test_the_end_of_a_traditional_game(new_tab):
    tab, sheet = finish(new_tab, "traditional", lambda sheet: sheet.closer == sheet.winner == 0)
    [column] = sheet.columns
    mine, theirs = (column.points[seat] + 25 * column.hands_won[seat] for seat in (0, 1))
    expect(tab(".game-result tbody th")).to_have_text(
        ["Hand points", "Game bonus", "Hands won, 25 each", "Total"]
    )
    expect(tab(".game-result tr").last.locator("td")).to_have_text([str(mine + 100), str(theirs)])
    expect(tab(".game-result")).to_contain_text("First to 100, with the higher total.")
    tab.press("sheet")
    expect(tab(".sheet tbody tr")).to_have_count(len(sheet.hands))


def test_the_end_of_a_hollywood_game(new_tab):
    tab, sheet = finish(new_tab, "hollywood", lambda sheet: sheet.over)
    expect(tab(".game-result")).to_contain_text("higher sum of the three games")
    tab.press("sheet")
    expect(tab(".sheet .game")).to_have_text(["Game 1", "Game 2", "Game 3"])
    totals = [str(total or "–") for column in sheet.columns for total in column.totals]
    expect(tab(".sheet tfoot tr").last.locator("td")).to_have_text(totals)


def test_statistics_are_filtered_charted_and_reset_only_after_asking(new_tab):
    statistics = history(6)
    tab = new_tab(saved(find_game(DRAWING), statistics)).open()
    tab.press("statistics")
    expect(tab(".recent li")).to_have_count(6)
    tab("#field-group").select_option("traditional")
    totals = totals_for(statistics, Selection(group="traditional"))
    expect(tab("[data-stat=games] small")).to_have_text(f"{totals.games_won} of 2")
    expect(tab("[data-stat=knocks] dd")).to_have_text(str(totals.knocks))
    expect(tab(".chart + figcaption")).to_contain_text(f"{totals.games_won} won")
    tab.press("reset")
    tab.press("keep")
    assert tab.statistics == statistics
    tab.press("reset")
    tab.press("erase")
    assert totals_for(tab.statistics) == Totals()
