import re

from playwright.sync_api import expect

from gin.core.cards import each
from gin.core.french import card_name
from gin.text.catalogue import Catalogue
from tests.browser.looks import OVERFLOWING
from tests.scenes import DRAWING, find_game, history, saved

NAMES = ("<img src=x onerror=f()>", "Wenceslao Maximiliano WW")


def test_a_whole_game_in_spanish_on_a_small_phone(new_tab):
    storage = saved(find_game(DRAWING), history(1))
    tab = new_tab(storage, (360, 640), locale="es-UY", has_touch=True, is_mobile=True).open()
    solo, words = (tab.game, tab.statistics), Catalogue("es")
    tab.press("new-game")
    tab("#pick-two-players").check()
    for number, name in enumerate(NAMES, 1):
        tab(f"#field-name-{number}").fill(name)
    tab("#rules-summary").click()
    tab("#pick-traditional").check()
    tab("#options-summary").click()
    tab("#field-target").fill("10")
    tab.press("start")
    expect(tab.page).to_have_url(re.compile("#two-players$"))
    reloaded = False
    while True:
        phase, hand = tab.phase, tab.game.hand
        assert tab.page.evaluate(OVERFLOWING, {}) == [], phase
        if phase == "over":
            break
        if phase == "showdown":
            tab("[data-action=next-hand]").press("Enter")
        elif phase == "handover":
            public = {event.card for event in hand.table.events} | {hand.table.first_upcard}
            page = tab.page.content()
            for card in set(each(hand.held[0] | hand.held[1])) - public:
                assert not re.search(f'["-]{card_name(card)}"', page)
                assert not re.search(rf"\b{words.spoken(card)}", page)
            expect(tab("#handover h2")).to_contain_text(NAMES[hand.table.turn])
            tab("[data-action=reveal]").press("Enter")
        elif len(hand.moves) > 3 and not reloaded:
            reloaded = True
            assert tab.reload().phase == "handover"
        else:
            assert sorted(tab.cards("#hand")) == sorted(
                map(card_name, each(hand.held[hand.table.turn]))
            )
            tab.click_move(tab.good_move())
    winner = NAMES[tab.game.sheet.winner]
    expect(tab(".game-result h2")).to_have_text(f"{winner} gana la partida")
    expect(tab(".game-result tfoot td")).to_have_text([str(int(n == winner)) for n in NAMES])
    assert tab("main img").count() == 0
    tab.page.go_back()
    tab.wait_for_phase("draw")
    assert (tab.game, tab.statistics) == solo


def test_the_link_deals_and_typing_a_name_plays_no_shortcut(new_tab):
    tab = new_tab().open("#two-players")
    tab("#field-name-1").click()
    tab.page.keyboard.type("Dino Tarr")
    expect(tab("#scores .name").first).to_have_text("Dino Tarr")
    assert tab.phase == "handover"
    tab.page.keyboard.press("Enter")
    assert (tab.phase, len(tab.cards("#hand"))) == ("draw", 10)
    expect(tab("[data-action=undo]")).to_be_hidden()
