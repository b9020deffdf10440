import gzip
import re

import pytest
from playwright.sync_api import expect

from gin.cli.site.single_file import single_file
from gin.core.moves import DRAW
from gin.lab.chromium import open_profile
from tests.browser.driver import SUB_PATH, Tab
from tests.browser.hosting import EMPTY_THE_CACHES, PATIENCE, installed, playing, plays_offline
from tests.scenes import DRAWING, find_game, saved

INSTALL_ENDS = """async () => {
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => {});
  const worker = registration?.installing;
  while (worker?.state === "installing") await new Promise(done => setTimeout(done, 50));
}"""


def expect_settings_to_say(tab, words):
    tab.press("settings")
    expect(tab("#offline-state")).to_contain_text(words, timeout=PATIENCE)
    tab.press("close")


def test_after_one_visit_it_plays_offline_even_in_a_restarted_browser(browser, server, tmp_path):
    def start(**options):
        context = open_profile(browser.browser_type, tmp_path, **options)
        return Tab(context.pages[0], server.url + SUB_PATH)

    tab = start().open("?lang=en")
    tab.page.evaluate("navigator.serviceWorker.ready.then(Boolean)")
    expect(installed(tab)("#notice")).not_to_contain_text("offline")
    problems = tab.page.context.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")
    assert problems == {"installabilityErrors": []}
    tab.press("new-game")
    tab("#pick-expert").check()
    tab.press("start")
    game = tab.settle().game
    tab.page.context.close()

    server.site.clear()
    tab = start(offline=True).open("?lang=fr")
    assert tab.game == game
    tab.click_move(tab.good_move())
    assert tab.game != game
    tab.open("?lang=fr&game=chinchon#help")
    expect(tab("#dialog")).to_contain_text("cartes libres")
    expect(tab("#es-12o")).to_be_attached()
    tab.page.context.close()
    assert [error for error in tab.errors if "fetching the script" not in error] == []


def test_an_emptied_cache_is_noticed_and_refilled(new_tab, server):
    tab = installed(new_tab(service_workers="allow").open())
    tab.page.evaluate(EMPTY_THE_CACHES)
    site, server.site = server.site, {}
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    expect_settings_to_say(tab, "Not ready")
    server.site = site
    expect_settings_to_say(tab, "Ready to play offline")
    assert plays_offline(tab, server)


def test_one_file_lost_from_the_cache_is_put_back_at_the_next_visit(new_tab, server):
    tab = installed(new_tab(service_workers="allow").open())
    lose = "async () => (await caches.open((await caches.keys())[0])).delete('static/icon-512.png')"
    assert tab.page.evaluate(lose)
    expect_settings_to_say(tab.reload(), "Ready to play offline")
    assert tab.page.evaluate("caches.match('static/icon-512.png').then(Boolean)")


def come_online(page):
    page.context.set_offline(True)
    page.context.set_offline(False)


def become_visible(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def wait_five_minutes(page):
    page.clock.fast_forward("05:00")


@pytest.mark.parametrize(
    ("lost", "prompt"),
    [
        ("static/icon-512.png", come_online),
        ("static/icon-512.png", wait_five_minutes),
        ("service-worker.js", become_visible),
    ],
)
def test_an_install_cut_short_is_tried_again(new_tab, server, site, lost, prompt):
    del server.site[SUB_PATH + lost]
    tab = new_tab(service_workers="allow")
    tab.page.clock.install()
    tab.open().page.evaluate(INSTALL_ENDS)
    tab.press("dismiss")
    expect(tab("#notice")).to_be_hidden()
    server.site[SUB_PATH + lost] = site[lost]
    prompt(tab.page)
    assert plays_offline(installed(tab), server)


def test_a_worker_that_was_removed_is_installed_again(new_tab, server):
    tab = installed(new_tab(service_workers="allow").open())
    tab.page.evaluate("navigator.serviceWorker.ready.then(found => found.unregister())")
    tab.page.evaluate(EMPTY_THE_CACHES)
    become_visible(tab.page)
    tab.page.evaluate("navigator.serviceWorker.ready.then(Boolean)")
    expect_settings_to_say(tab, "Ready to play offline")
    assert plays_offline(tab, server)


def test_without_service_workers_settings_says_so(new_tab):
    tab = new_tab()
    tab.page.add_init_script("delete Navigator.prototype.serviceWorker")
    expect_settings_to_say(tab.open(), "cannot keep the game")


def test_it_plays_when_the_cache_refuses_the_files(new_tab):
    tab = new_tab()
    full = "Cache.prototype.put = async () => { throw new DOMException('', 'QuotaExceededError') }"
    tab.page.add_init_script(full)
    assert playing(tab.open())


def test_the_single_file_plays_and_saves_from_disk(new_tab, site, tmp_path):
    path = tmp_path / "mes jeux" / "gin-rummy.html"
    path.parent.mkdir()
    path.write_bytes(single_file(site))
    tab = new_tab(offline=True)
    tab.url = path.as_uri()
    if tab.open().phase == "draw":
        tab.click_move(DRAW)
    game = tab.game
    assert game.hand.moves
    assert tab.reload().game == game
    expect_settings_to_say(tab, "Ready to play offline")
    assert len(tab.open("?game=chinchon").cards("#hand")) == 7


def test_the_policy_bars_eval_and_inline_scripts(new_tab):
    tab = new_tab().open()
    tab.page.evaluate("""async () => {
      document.body.append(Object.assign(document.createElement("script"), {text: "ran = 1"}));
      setTimeout("ran = 2");
      await new Promise(done => setTimeout(done, 50));
    }""")
    assert tab.page.evaluate("globalThis.ran") is None
    tab.errors[:] = [error for error in tab.errors if "Content Security Policy" not in error]


def test_the_table_is_painted_with_real_progress_before_python_loads(new_tab):
    tab, held = new_tab(), []
    tab.page.route("**/*.wasm.*", lambda route: held.append(route))
    tab.page.goto(tab.url)
    expect(tab("#hand .back")).to_have_count(10)
    expect(tab("#stock")).to_be_visible()
    expect(tab("#downloaded")).to_have_attribute("value", re.compile(r"^\d{7}$"))
    assert 0 < tab("#downloaded").evaluate("bar => bar.position") < 0.5
    assert tab.phase == "loading"


def test_the_site_is_at_most_six_and_a_half_megabytes_gzipped(site):
    assert sum(len(gzip.compress(content, 6)) for content in site.values()) <= 6_500_000


def test_the_news_of_offline_play_comes_in_a_later_hand_and_goes_by_itself(new_tab):
    game = find_game(lambda game: game.earlier and DRAWING(game))
    tab = new_tab(saved(game), service_workers="allow").open()
    expect(tab("#notice")).to_contain_text("Ready to play offline", timeout=PATIENCE)
    expect(tab("#notice")).to_be_hidden(timeout=PATIENCE)
