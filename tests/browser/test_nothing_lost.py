import json
import re

import pytest
from playwright.sync_api import expect

from gin.app.profile.statistics import totals_for
from gin.core.moves import DRAW
from gin.saves.documents import FORMAT_VERSION
from tests.app.damage import STORES
from tests.scenes import (
    DISCARDING,
    DRAWING,
    NOW,
    find_game,
    history,
    knocks,
    ledger_in,
    saved,
)

GAME = "gin-rummy:game"
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
BLOCK_STORAGE = """for (const name of ["localStorage", "indexedDB", "caches"]) {
  const get = () => { throw new DOMException("Access is denied", "SecurityError"); };
  Object.defineProperty(globalThis, name, {get, configurable: true});
}"""
BREAK_ONCE = """() => {
  const original = Element.prototype.replaceChildren;
  Element.prototype.replaceChildren = () => {
    Element.prototype.replaceChildren = original;
    throw new Error("a fault for the test");
  };
}"""


def exported(tab):
    with tab.page.expect_download() as download:
        tab.press("export")
    return download.value.path().read_bytes()


def offer_file(tab, data):
    tab("#import-file").set_input_files(
        {"name": "a.json", "mimeType": "text/plain", "buffer": data}
    )


def test_of_two_tabs_one_plays_and_the_other_can_take_over(new_tab):
    first = new_tab(saved(find_game(DRAWING))).open()
    second = first.sibling().open()
    first.wait_for_phase("paused")
    second.click_move(DRAW)
    first.press("resume")
    second.wait_for_phase("paused")
    assert first.phase == "discard"
    assert len(first.cards("#hand")) == 11


def test_the_back_button_never_brings_back_a_stale_game(new_tab):
    first = new_tab(saved(find_game(DRAWING))).open()
    first.page.evaluate("globalThis.sameDocument = true; location = 'licences/gin-rummy.txt'")
    first.page.wait_for_url("**/gin-rummy.txt")
    second = first.sibling().open()
    second.click_move(DRAW)
    newer = second.game
    first.page.go_back(wait_until="commit")
    first.page.wait_for_selector('body:is([data-phase="paused"], [data-phase="discard"])')
    # The browser may restore the page alive, or load it again.
    assert first.phase == (
        "paused" if first.page.evaluate("globalThis.sameDocument") else "discard"
    )
    assert second.game == newer
    first.errors[:] = [error for error in first.errors if "404" not in error]  # Its favicon.
    first.requests[:] = [url for url in first.requests if "favicon" not in url]


def test_with_full_storage_play_goes_on_and_is_saved_once_there_is_room(new_tab):
    game = find_game(DRAWING)
    tab = new_tab(saved(game)).open()
    tab.page.evaluate(FILL_STORAGE)
    tab.click_move(DRAW)
    expect(tab("#notice")).to_contain_text("full or blocked")
    tab.page.evaluate(BREAK_ONCE)
    tab.press("sheet")
    tab.press("resume")
    tab.errors[:] = [error for error in tab.errors if "a fault for the test" not in error]
    expect(tab("#notice")).to_contain_text("full or blocked")
    assert tab.phase == "discard"
    assert json.loads(exported(tab))["games"]["gin"]["hands"][-1]["moves"][-1] == "draw"
    tab.page.evaluate(
        "Object.keys(localStorage).filter(k => !isNaN(k)).forEach(k => localStorage.removeItem(k))"
    )
    tab.click_move(tab.good_move(game.apply(DRAW)))
    expect(tab("#notice")).to_be_hidden()
    assert len(tab.game.hand.moves) >= len(game.hand.moves) + 2


def test_with_blocked_storage_the_game_starts_plays_and_exports(new_tab):
    tab = new_tab()
    tab.page.add_init_script(BLOCK_STORAGE)
    tab.open()
    expect(tab("#notice")).to_contain_text("full or blocked")
    if tab.phase == "draw":  # Or the computer went first, and knocked at once.
        tab.click_move(DRAW)
    assert json.loads(exported(tab))["games"]["gin"]["hands"][0]["moves"]


def test_persistent_storage_is_asked_for_once_there_is_a_result(new_tab):
    game = find_game(knocks)
    tab = new_tab(saved(game))
    tab.page.add_init_script("navigator.storage.persist = async () => { document.title = 'asked' }")
    expect(tab.open().page).to_have_title("Gin Rummy")
    tab.click_move(knocks(game)[0])
    expect(tab.page).to_have_title("asked")


def test_a_store_of_format_1_opens_in_its_language_and_is_migrated(new_tab):
    tab = new_tab(STORES[1]).open()
    expect(tab("#notice")).to_be_hidden()
    expect(tab("html")).to_have_attribute("lang", "fr")
    assert json.loads(tab.storage[GAME])["version"] == FORMAT_VERSION
    assert tab.statistics == ledger_in(STORES[1]).statistics


@pytest.mark.parametrize("during", ["my move", "the computer's move"])
def test_an_unexpected_exception_offers_a_way_to_carry_on(new_tab, during):
    game = find_game(lambda game: DISCARDING(game) and not knocks(game))
    tab = new_tab(saved(game), reduced_motion=None).open()
    tab.select(tab.good_move().card)
    press = "document.querySelector('[data-action=discard]').click()"
    steps = [f"({BREAK_ONCE})()", press]
    tab.page.evaluate(";".join(steps if during == "my move" else steps[::-1]))
    expect(tab("#crash-detail")).to_have_text(re.compile(r"gin/web/\w+\.py:\d+"))
    tab.errors[:] = [error for error in tab.errors if "a fault for the test" not in error]
    tab.press("resume")
    assert tab.settle().phase == "draw"
    assert len(tab.game.hand.moves) == len(game.hand.moves) + 3


def test_a_file_that_the_browser_cannot_read_is_answered(new_tab):
    tab = new_tab().open()
    tab.page.evaluate(
        "() => { Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException()) }"
    )
    offer_file(tab, b"{}")
    expect(tab("#dialog")).to_contain_text("could not read it")


@pytest.mark.parametrize(("zone", "day"), [("Pacific/Honolulu", "14"), ("Europe/Madrid", "15")])
def test_an_export_is_json_named_by_the_local_date(new_tab, zone, day):
    tab = new_tab(timezone_id=zone)
    tab.page.add_init_script(f"""Date.now = () => {NOW}000;
      const create = URL.createObjectURL;
      URL.createObjectURL = (file) => ((globalThis.mediaType = file.type), create(file));""")
    tab.open().press("settings")
    with tab.page.expect_download() as download:
        tab.press("export")
    assert download.value.suggested_filename == f"gin-rummy-2027-01-{day}.json"
    assert tab.page.evaluate("mediaType") == "application/json"


def test_an_iphone_is_told_of_the_seven_days_and_cleared_data_is_called_that(new_tab):
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Version/18.3 Safari/604.1"
    tab = new_tab(saved(find_game(DRAWING), history(1)), user_agent=iphone).open()
    expect(tab("#notice")).to_contain_text("seven days")
    tab.page.evaluate("localStorage.clear(); dispatchEvent(new Event('focus'))")
    expect(tab("#paused")).to_contain_text("was cleared")


def test_export_then_import_elsewhere_after_a_preview(new_tab):
    source = new_tab(saved(find_game(lambda game: game.over), history(3))).open()
    source.press("settings")
    resaved = json.dumps(json.loads(exported(source)), indent=4).replace("\n", "\r\n")
    tab = new_tab(saved(find_game(DRAWING))).open()
    before = tab.storage
    for data, message in [
        (resaved[:-99].encode(), "damaged, cut short"),
        (b"", "It is empty"),
        (b"[" * 5_000_000, "nested more than 20 deep"),
        (b" " * 10_000_001, "over 10 MB"),
        (resaved.encode("utf-16"), "Replace your game"),
        (resaved.encode("utf-8-sig"), "Replace your game"),
    ]:
        if tab("#dialog").is_visible():
            tab.press("close")
        offer_file(tab, data)
        expect(tab("#dialog")).to_contain_text(message)
        assert tab.storage == before
    expect(tab("#dialog tbody td").nth(3)).to_have_text(
        str(totals_for(source.statistics).games_won)
    )
    tab.press("replace")
    expect(tab("#dialog")).to_contain_text("Imported.")
    assert (tab.phase, tab.game, tab.statistics) == ("over", source.game, source.statistics)
    assert ledger_in(tab.storage).past_match("scene").game == source.game
