import gzip
import re

from playwright.sync_api import expect

from gin.cli.site.build import sealed
from gin.cli.site.single_file import single_file
from gin.engine.moves import DRAW
from gin.lab.chromium import open_profile
from tests.browser.driver import SUB_PATH, Tab
from tests.scenes import find_game, knocks, saved

CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise(done => setTimeout(done, 50));
  return (worker ?? registration.waiting)?.state;
}"""


def test_after_one_visit_it_plays_offline_even_in_a_restarted_browser(browser, server, tmp_path):
    def start(**options):
        context = open_profile(browser.browser_type, tmp_path, **options)
        return Tab(context.pages[0], server.url + SUB_PATH)

    tab = start().open("?lang=en")
    expect(tab("#notice")).to_contain_text("Ready to play offline", timeout=30_000)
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
    tab.finish_hand()
    tab.press("help")
    expect(tab("#dialog")).to_contain_text("Les combinaisons")
    tab.page.context.close()
    assert [error for error in tab.errors if "fetching the script" not in error] == []


def test_an_update_is_all_or_nothing_and_waits_for_the_hand(new_tab, server, site):
    game = find_game(knocks)
    tab = new_tab(saved(game) | {"neighbour": "kept"}, service_workers="allow").open()
    tab.page.evaluate(
        "async () => { await caches.open('neighbour'); await navigator.serviceWorker.ready }"
    )
    page = site["index.html"].replace(b"<title>Gin Rummy", b"<title>Next")
    release = sealed(site | {"index.html": page, "static/base.css": site["static/base.css"] + b" "})

    for path in ("service-worker.js", "index.html", "static/files.json"):
        server.site[SUB_PATH + path] = release[path]
    assert tab.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    expect(tab.reload().page).to_have_title("Gin Rummy")

    server.site[SUB_PATH + "static/base.css"] = release["static/base.css"]
    while tab.page.evaluate(CHECK_FOR_UPDATE) == "redundant":  # The reload began a check too.
        continue
    expect(tab("[data-action=update]")).to_have_count(0)
    tab.click_move(knocks(game)[0])
    finished = tab.game
    tab.press("update")
    expect(tab.page).to_have_title("Next", timeout=30_000)
    assert (tab.settle().game, tab.storage["neighbour"]) == (finished, "kept")
    names = tab.page.evaluate("caches.keys()")
    assert (len(names), "neighbour" in names) == (2, True)
    tab.errors[:] = [error for error in tab.errors if "integrity" not in error.lower()]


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
    tab.page.route("**/*.wasm", lambda route: held.append(route))
    tab.page.goto(tab.url)
    expect(tab("#hand .back")).to_have_count(10)
    expect(tab("#stock")).to_be_visible()
    expect(tab("#progress")).to_have_attribute("value", re.compile(r"^\d{7}$"))
    assert 0 < tab("#progress").evaluate("bar => bar.position") < 0.5
    assert tab.phase == "loading"


def test_the_site_is_at_most_six_and_a_half_megabytes_gzipped(site):
    assert sum(len(gzip.compress(content, 6)) for content in site.values()) <= 6_500_000
