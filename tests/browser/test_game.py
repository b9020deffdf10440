import re

from playwright.sync_api import expect

from gin.app.profile.statistics import totals_for
from gin.core.cards import each, lowest
from gin.core.french import card_name
from gin.engine.melds import deadwood
from gin.engine.rules import Rules
from tests.scenes import DRAWING, find_game, has_layoffs, has_layouts, saved


def names(cards):
    return sorted(map(card_name, each(cards)))


def test_a_whole_game_by_clicking_with_reloads(new_tab):
    fresh = find_game(lambda game: True, Rules(target=50))
    tab, reloaded = new_tab(saved(fresh, tips=True)).open(), set()
    while True:
        game, phase = tab.game, tab.phase
        if phase not in reloaded:
            reloaded.add(phase)
            before = tab.storage, tab("main").inner_text()
            tab.reload()
            assert (tab.phase, tab.storage, tab("main").inner_text()) == (phase, *before)
        if phase == "over":
            break
        if phase == "showdown":
            tab.press("next-hand")
            tab.settle()
            continue
        # Nothing in the page names a card that the player has not seen.
        assert sorted(tab.cards("#hand")) == names(game.hand.held[0])
        in_page = re.findall(r'["-]([A2-9TJQK][cdhs])"', tab.page.content())
        assert not set(in_page) & set(names(game.hand.view(0).unseen))
        assert tab("#opponent").evaluate("node => node.querySelectorAll(':scope * *').length") == 0
        tab.click_move(tab.good_move())

    assert reloaded == {"draw", "discard", "showdown", "over"}
    totals, won = totals_for(tab.statistics), game.sheet.winner == 0
    assert (totals.games_won, totals.games_lost) == (won, not won)
    assert totals.hands_won + totals.hands_lost + totals.hands_void == len(game.hands)
    expect(tab("#scores .points").first).to_have_text(str(game.sheet.totals[0]))
    expect(tab(".game-result h2")).to_contain_text("You win" if won else "Casual wins")
    tab.press("new-game")
    assert tab.settle().game.sheet.totals == (0, 0)


def test_selection_deadwood_and_the_knock_button(new_tab):
    game = find_game(has_layouts)
    tab, view = new_tab(saved(game)).open(), game.hand.view(0)
    expect(tab("#hand [data-drawn]")).to_have_attribute("data-card", card_name(game.hand.drawn))
    for card in each(view.discardable):
        tab.select(card)
        left = deadwood(view.cards ^ 1 << card)
        expect(tab("#deadwood")).to_have_text(f"Deadwood {deadwood(view.cards)} → {left}")
        expect(tab("[data-action=knock]")).to_be_enabled(enabled=left <= 10)


def test_illegal_attempts_say_why(new_tab):
    game = find_game(DRAWING)
    tab = new_tab(saved(game)).open()
    tab.card(lowest(game.hand.held[0])).click()
    expect(tab("#news")).to_have_text("A turn begins with a draw.")
    tab("#upcard").click()
    tab.select(game.hand.table.upcard)
    expect(tab("#news")).to_contain_text("just took")
    expect(tab("[data-action=discard]")).to_be_disabled()
    tab.select(lowest(game.hand.held[0]))
    tab("[data-explains=knock]").click()
    expect(tab("#news")).to_contain_text("the limit is 10")


def test_the_showdown_shows_both_hands_the_layoffs_and_the_arithmetic(new_tab):
    game = find_game(
        lambda game: has_layoffs(game) and game.hand.win.seat == 1 == game.hand.table.turn
    )
    tab, showdown = new_tab(saved(game)).open(), game.hand.showdown
    assert sorted(tab.cards("#opponent")) == names(game.hand.held[1])
    assert sorted(tab.cards("#hand")) == names(showdown.defender.cards)
    expect(tab("#opponent [data-laid-off]")).to_have_count(sum(showdown.layoffs).bit_count())
    expect(tab("#result")).to_contain_text("You lay off")
    working = showdown.defender.deadwood, showdown.knocker.deadwood, showdown.points
    expect(tab(".equation b")).to_have_text(list(map(str, working)))


def test_the_language_follows_the_browser_the_link_and_the_switch(new_tab):
    game = find_game(lambda game: DRAWING(game) and card_name(game.hand.table.upcard)[0] == "Q")
    tab = new_tab(saved(game), locale="fr-CA").open()
    expect(tab("#upcard text").first).to_have_text("D")
    expect(tab("[data-action=draw]")).to_have_text("Piocher")
    expect(tab.open("?lang=en")("#upcard text").first).to_have_text("Q")
    tab.press("menu")
    tab("#dialog select[name=language]").select_option(label="Español")
    tab("[data-action=help]").click()
    expect(tab("#dialog")).to_contain_text("¿Qué pasa si se acaba el mazo?")
    tab.press("close")
    expect(tab.page).to_have_url(tab.url)
    expect(tab.reload()("html")).to_have_attribute("lang", "es")
    manifest = tab.page.request.get(tab.url + tab("link[rel=manifest]").get_attribute("href"))
    assert manifest.json()["description"].startswith("Gin rummy, chinchón y")
    assert tab.game == game


def test_an_unreadable_save_is_set_aside_and_clearing_data_resets_everything(new_tab):
    tab = new_tab({"gin-rummy:game": "<img src=x>"}).open()
    expect(tab("#notice")).to_contain_text("set aside")
    assert "<img src=x>" in tab.storage.values()
    tab.press("dismiss")
    expect(tab("#notice")).not_to_contain_text("set aside")
    before = tab.game
    tab.page.evaluate("localStorage.clear()")
    assert tab.reload().game.hand.deck != before.hand.deck
