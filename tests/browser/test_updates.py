import pytest
from playwright.sync_api import expect

from tests.browser.hosting import (
    EMPTY_THE_CACHES,
    PATIENCE,
    installed,
    next_release,
    path_of,
    plays_offline,
    publish,
)
from tests.released import released_site
from tests.scenes import find_game, knocks, saved

LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise(done => setTimeout(done, 50));
  return (worker ?? registration.waiting)?.state;
}"""
INSTALL = """async () => {
  const claimed = new Promise(done => navigator.serviceWorker.oncontrollerchange = done);
  await navigator.serviceWorker.register("./service-worker.js");
  await claimed;
}"""


def look_in_settings(tab):
    tab.press("settings")
    tab.press("close")


def expect_next_release(tab):
    expect(tab("body[data-next]")).to_be_attached(timeout=PATIENCE)
    return tab.settle()


def test_a_half_uploaded_release_is_refused(new_tab, server, site):
    tab = installed(new_tab(service_workers="allow").open())
    publish(server, next_release(site) | {"static/style.css": site["static/style.css"]})
    assert tab.page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    expect(tab.reload()("body[data-next]")).to_have_count(0)
    assert plays_offline(tab, server)


def test_an_open_page_finds_a_release_and_offers_it_after_the_hand(new_tab, server, site):
    game = find_game(knocks)
    tab = installed(new_tab(saved(game) | {"neighbour": "kept"}, service_workers="allow").open())
    tab.page.evaluate("caches.open('neighbour').then(Boolean)")
    release = next_release(site)
    del release[path_of(site, "static/runtime/pyodide/pyodide.asm.wasm")]  # It is already here.
    publish(server, release)
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    look_in_settings(tab)
    tab.page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      const pause = () => new Promise(done => setTimeout(done, 50));
      for (let waited = 0; !registration.waiting && waited < 30000; waited += 50) await pause();
    }""")
    expect(tab("[data-action=update]")).to_have_count(0)
    tab.click_move(knocks(game)[0])
    finished = tab.game
    tab.press("update")
    assert (expect_next_release(tab).game, tab.storage["neighbour"]) == (finished, "kept")
    names = tab.page.evaluate("caches.keys()")
    assert (len(names), "neighbour" in names) == (2, True)


def test_a_tab_that_takes_the_game_back_moves_to_the_new_release(new_tab, server, site):
    first = installed(new_tab(service_workers="allow").open())
    publish(server, next_release(site))
    assert first.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    second = first.sibling()
    second.page.goto(second.url)
    game = expect_next_release(second).game
    first.wait_for_phase("paused")
    first.press("resume")
    assert expect_next_release(first).game == game


def test_with_no_worker_an_open_page_still_finds_a_release(new_tab, server, site):
    game = find_game(knocks)
    tab = new_tab(saved(game)).open()
    tab.click_move(knocks(game)[0])
    with tab.page.expect_response("**/release.json"):
        look_in_settings(tab)
    expect(tab("[data-action=update]")).to_have_count(0)
    publish(server, next_release(site))
    look_in_settings(tab)
    tab.press("update")
    assert expect_next_release(tab).phase in ("showdown", "over")


@pytest.fixture
def released_tab(new_tab, server, site):
    """A player of version 1.0, whose service worker is installed, when today's site goes up."""
    publish(server, released_site())
    tab = new_tab(saved(find_game(knocks)), service_workers="allow")
    tab.page.goto(tab.url)
    tab.page.evaluate(INSTALL)
    publish(server, site)
    return tab


def test_the_released_worker_hands_over(released_tab, server):
    tab = released_tab
    [old_cache] = tab.page.evaluate("caches.keys()")
    assert tab.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert tab.reload().game == find_game(knocks)
    [new_cache] = tab.page.evaluate("caches.keys()")
    assert new_cache != old_cache
    assert plays_offline(tab, server)


def test_the_released_worker_hands_over_when_its_cache_was_emptied(released_tab, server):
    tab = released_tab
    tab.page.evaluate(EMPTY_THE_CACHES)
    assert tab.reload().game == find_game(knocks)
    tab.press("settings")
    expect(tab("#offline-state")).to_contain_text("Ready to play offline", timeout=PATIENCE)
    assert plays_offline(tab, server)
