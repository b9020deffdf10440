from dataclasses import replace

import pytest
from playwright.sync_api import expect

from gin.chinchon.engine.rules import RULE_SETS
from gin.core.cards import each
from gin.core.spanish import card_name
from tests.browser.looks import SMALL_PHONE, audit, overflowing, prepared
from tests.chinchon.scenes import find_game, has_gone_out, saved
from tests.scenes import DISCARDING


def test_a_spanish_speaker_accepts_the_offer_and_plays_a_hand_of_four_by_touch(new_tab):
    options = {"locale": "es-AR", "has_touch": True, "is_mobile": True, "reduced_motion": None}
    tab = new_tab(size=SMALL_PHONE, **options).open()
    tab("[data-action=game][value=chinchon]").click()
    expect(tab("body")).to_have_attribute("data-game", "chinchon")
    expect(tab.page).to_have_title("Chinchón")
    tab.settle().press("new-game")
    tab("#pick-seats-4").check()
    tab.press("start")
    tab.page.wait_for_selector(".seat .back")
    tab.page.emulate_media(reduced_motion="reduce")
    tab.settle().page.evaluate("document.getAnimations().forEach(each => each.finish())")
    while tab.settle().phase not in ("showdown", "over"):
        held = tab.game.hand.held[0]
        assert sorted(tab.cards("#hand")) == sorted(map(card_name, each(held)))
        expect(tab(".seat .face")).to_have_count(0)
        assert overflowing(tab, [SMALL_PHONE]) == []
        tab.click_move(tab.good_move())
    game = tab.game
    assert game.rules == RULE_SETS["argentina"]
    expect(tab(":is(.seat, #hand) .face")).to_have_count(28)
    assert tab.open().game == game
    assert tab.open("?game=gin").playing == "gin"


def test_every_card_has_its_drawing(new_tab):
    tab = new_tab().open("?game=chinchon")
    for name in map(card_name, each(RULE_SETS["conga"].cards)):
        assert tab(f"#es-{name} > *").count()


SHORT = replace(RULE_SETS["argentina"], out_over=50)
SCENES = {
    "discard": lambda game: DISCARDING(game) and game.earlier and len(game.hand.moves) > 8,
    "showdown": lambda game: (
        has_gone_out(game) and any(s.laid_off for s in game.hand.shown.values())
    ),
    "over": lambda game: game.over and len(game.hand.shown) > 2,
}


@pytest.mark.parametrize("phase", SCENES)
def test_four_seats_fit(new_tab, phase):
    tab = prepared(new_tab, saved(find_game(SCENES[phase], SHORT, 4)))
    assert tab.phase == phase
    faults = audit(tab, phase)
    for action in {"discard": ["new-game"], "showdown": ["sheet"], "over": ["review"]}[phase]:
        tab.press(action)
        faults += audit(tab, action)
    assert not faults, "\n".join(map(str, faults))


def test_a_player_who_is_out_watches_and_then_skips_to_the_result(new_tab):
    tab = new_tab(saved(find_game(has_gone_out, SHORT, 3))).open()
    tab.press("next-hand")
    expect(tab("#news")).to_contain_text("discarded")
    tab.press("skip")
    tab.wait_for_phase("over")
    assert tab.game.over
