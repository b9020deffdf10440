import pytest
from playwright.sync_api import expect

from gin.core.cards import each
from gin.core.french import card_name
from gin.core.states import open_melds
from tests.browser.looks import SMALL_PHONE, audit, prepared
from tests.chinchon.scenes import saved
from tests.golpeado.scenes import find_game, has_plugs, many_laid, takes
from tests.scenes import DRAWING


def test_a_visitor_from_peru_chooses_it_and_plays_a_hand_by_touch(new_tab):
    tab = new_tab(size=SMALL_PHONE, locale="es-PE", has_touch=True, is_mobile=True).open()
    tab("[data-action=game]").first.click()
    expect(tab("body")).to_have_attribute("data-game", "golpeado")
    while tab.settle().phase != "showdown":
        move, hand = tab.good_move(), tab.game.hand
        laid = tab("#laid [data-card], .seat .laid [data-card]")
        expect(laid).to_have_count(sum(open_melds(hand.table)).bit_count())
        assert sorted(tab.cards("#hand")) == sorted(map(card_name, each(hand.view(0).hidden)))
        if move.card is not None:
            tab.click_move(move)
            continue
        tab.press(move.action)
        if move.melds and takes(tab.game)[1:]:
            tab("[data-action=take-as]").first.click()
    game = tab.game
    assert tab.open().game == game


SCENES = {"draw": lambda game: DRAWING(game) and many_laid(game), "showdown": has_plugs}


@pytest.mark.parametrize(("phase", "seats"), [("draw", 4), ("draw", 2), ("showdown", 4)])
def test_face_up_melds_fit(new_tab, phase, seats):
    tab = prepared(new_tab, saved(find_game(SCENES[phase], seats)))
    assert tab.phase == phase
    faults = audit(tab, phase)
    assert not faults, "\n".join(map(str, faults))
