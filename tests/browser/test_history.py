"""Back, Forward and reloading, with the browser's real history."""

import re

from playwright.sync_api import expect

from gin.app.links import fragment
from gin.core.moves import DRAW
from gin.engine.rules import Rules
from tests.scenes import DRAWING, find_game, history, saved

FRESH = find_game(lambda game: DRAWING(game) and not game.hand.moves)
ONE_HAND = find_game(
    lambda g: g.over and g.hand.table.dealer and len(g.hand.moves) > 9, Rules(target=1)
)


def dialog_is(tab, name):
    expect(
        tab(f'#dialog[open][data-dialog="{name}"]' if name else "#dialog:not([open])")
    ).to_be_attached()


def test_back_retraces_a_replay_a_review_and_the_list_even_after_a_reload(new_tab):
    tab = new_tab(saved(ONE_HAND, history(9)), size=(360, 480)).open()
    tab.press("progress")
    expect(tab(".recent li").first).to_contain_text("error rate", timeout=60_000)
    tab("[data-action=review-game]").scroll_into_view_if_needed()
    scrolled = tab("#dialog-body").evaluate("node => node.scrollTop")
    tab("[data-action=review-game]").press("Enter")  # A click may scroll before it lands.
    tab.page.go_back()
    dialog_is(tab, "progress")
    assert tab("#dialog-body").evaluate("node => node.scrollTop") == scrolled > 0
    expect(tab("[data-action=review-game]")).to_be_focused()
    tab.page.go_forward()
    tab.press("review-hand")
    tab.press("forward")
    step = tab(".stop[aria-current]").get_attribute("value")
    tab.press("again")
    tab.press("replay")
    tab.click_move(DRAW)
    cards = tab.cards("#hand")
    assert (tab.reload().cards("#hand"), len(cards)) == (cards, 11)
    tab.page.go_back()
    expect(tab(".stop[aria-current]")).to_have_attribute("value", step)
    for name in ("report", "progress", None):
        tab.page.go_back()
        dialog_is(tab, name)
    assert (tab.phase, tab.page.url) == ("over", tab.url)
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def test_each_way_of_closing_a_dialog_takes_its_entry_away(new_tab):
    tab = new_tab(saved(FRESH), (1280, 800)).open()
    for close in (
        lambda: tab.press("close"),
        lambda: tab.page.keyboard.press("Escape"),
        lambda: tab.page.mouse.click(20, 400),
    ):
        tab.press("help")
        expect(tab.page).to_have_url(re.compile("#help$"))
        tab("#dialog-body").click()
        dialog_is(tab, "help")
        close()
        dialog_is(tab, None)
        expect(tab.page).to_have_url(tab.url)
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def test_a_shared_deal_keeps_its_moves_and_back_leads_to_the_players_own_game(new_tab):
    link = "#" + fragment(ONE_HAND.hand, 0, with_moves=False)
    tab = new_tab(saved(FRESH)).open(f"?lang=fr{link}).")
    tab.click_move(DRAW)
    assert (tab.reload().phase, tab.page.url) == ("discard", f"{tab.url}?lang=fr{link}")
    tab.page.go_back()
    tab.wait_for_phase("draw")
    assert (tab.game, tab.page.url) == (FRESH, f"{tab.url}?lang=fr")


def test_forward_finds_a_link_that_took_the_place_of_a_dialog(new_tab):
    tab = new_tab(saved(FRESH)).open("#help")
    tab.page.evaluate("link => { location.hash = link }", fragment(ONE_HAND.hand, 0, True))
    dialog_is(tab, "review")
    tab.page.wait_for_function("history.state?.includes('review')")
    for _ in range(2):
        tab.page.go_back()
    tab.wait_for_phase("draw")
    tab.page.go_forward()
    expect(tab("body")).to_have_attribute("data-place", "link")


def test_an_anchor_that_is_not_ours_is_ignored(new_tab):
    tab = new_tab(saved(FRESH)).open("#elsewhere")
    dialog_is(tab, None)
    tab.open("#help")
    dialog_is(tab, "help")
    tab.page.evaluate("location.hash = 'top'")
    expect(tab.page).to_have_url(re.compile("#help$"))
    tab.page.go_back()
    dialog_is(tab, None)
    assert tab.phase == "draw"


UNTOUCHED = """
let touched = false;
addEventListener("keydown", () => { touched = true }, true);
Object.defineProperty(navigator, "userActivation", {get: () => ({hasBeenActive: touched})});
"""


def test_a_link_makes_no_entry_before_a_gesture_since_back_would_skip_it(new_tab):
    tab = new_tab()
    tab.page.add_init_script(UNTOUCHED)  # Playwright's own calls count as gestures.
    tab.open("#help")
    assert tab.page.evaluate("history.length") == 2  # With the blank page before it.
    tab.reload().page.keyboard.press("Tab")
    expect(tab("#dialog")).to_be_visible()
    tab.page.go_back()
    expect(tab("#dialog")).to_be_hidden()
    assert tab.page.url == tab.url
