import gzip
import re

import pytest
from playwright.sync_api import expect

from gin.cli.site.build import ROOT
from gin.games.registry import GAMES
from gin.text.locales import LANGUAGES
from tests.browser.driver import SUB_PATH
from tests.browser.hosting import PATIENCE, expect_errors, path_of


def failure(tab, url=None, saying=""):
    """The cause that the page shows, and its detail."""
    tab.page.goto(url or tab.url)
    tab.page.wait_for_selector('body[data-phase="failed"]')
    assert saying in tab("#failure").inner_text()
    cause = tab("#failure [data-cause]:visible").get_attribute("data-cause")
    shown = cause, tab("#failure-detail").inner_text()
    expect_errors(tab)
    return shown


WASM = "static/runtime/pyodide/pyodide.asm.wasm"


@pytest.mark.parametrize(
    "name",
    [
        WASM,
        "static/runtime/pyodide/python_stdlib.zip",
        "static/runtime/pyscript/toml",
        "static/interpreter.js",
        "static/gin.zip",
        "static/style.css",
        "pyscript.toml",
    ],
)
def test_a_missing_file_is_named(new_tab, server, site, name):
    path = path_of(site, name)
    del server.site[SUB_PATH + path]
    assert failure(new_tab()) == ("file", f"{path} (404)")


@pytest.mark.parametrize("damage", [lambda content: content[:5000], lambda _: b"<p>Not found"])
def test_a_damaged_file_is_named(new_tab, server, site, damage):
    path = path_of(site, WASM)
    server.site[SUB_PATH + path] = damage(site[path])
    assert failure(new_tab()) == ("file", path)


def test_a_lost_connection_shows_a_path_and_no_english(new_tab, site):
    tab = new_tab(locale="fr")
    tab.page.route("**/*.wasm.*", lambda route: route.abort())
    assert failure(tab) == ("file", path_of(site, WASM))


@pytest.mark.parametrize("name", [WASM, "static/gin.zip"])
def test_a_runtime_that_fails_is_reported_with_no_english_detail(new_tab, server, site, name):
    server.site[SUB_PATH + path_of(site, name)] = gzip.compress(b"nonsense")
    assert failure(new_tab(locale="fr")) == ("python", "")


def test_a_checkout_served_without_a_build_names_what_it_lacks(new_tab, server):
    for path in ("index.html", "static/loader.js"):
        server.site[SUB_PATH + path] = (ROOT / path).read_bytes()
    assert failure(new_tab()) == ("file", "static/runtime/pyscript/core.js")


def test_a_missing_loader_is_reported(new_tab, server):
    del server.site[SUB_PATH + "static/loader.js"]
    tab = new_tab()
    tab.page.goto(tab.url)
    expect(tab("#no-script")).to_be_visible(timeout=10_000)
    tab.errors.clear()


def test_no_webassembly_is_explained_in_the_browsers_language(new_tab):
    tab = new_tab(locale="fr")
    tab.page.add_init_script("delete globalThis.WebAssembly")
    assert failure(tab, saying="Ce navigateur n’a pas WebAssembly") == ("wasm", "")


def test_opening_from_disk_says_what_to_run(new_tab):
    assert failure(new_tab(), (ROOT / "index.html").as_uri(), saying="run make") == ("disk", "")


@pytest.mark.parametrize(
    ("locale", "title"),
    [("de", "How to play"), ("fr-CA", "Comment jouer"), ("es-AR", "Cómo se juega")],
)
def test_a_first_visit_has_how_to_play_to_read_before_python_loads(new_tab, locale, title):
    tab = new_tab(locale=locale)
    tab.page.route("**/*.bin", lambda route: None)
    assert f"<h2>{title}</h2>" in tab.page.goto(tab.url).text()
    expect(tab("#how-to-play h2:visible")).to_have_text(title)
    expect(tab("#how-to-play h2:visible")).to_be_in_viewport()


@pytest.mark.parametrize(("game", "language"), [("gin", "fr"), ("chinchon", "es")])
def test_a_newcomer_plays_a_hand_before_the_rest_has_come_and_a_tap_waits_for_it(
    new_tab, game, language
):
    tab, others = new_tab(locale=language), {*GAMES, *LANGUAGES, "rest"} - {game, language}
    later = re.compile(rf"zip\.\d+\.({'|'.join(others)})\.")
    tab.page.route(later, lambda route: route.abort())
    tab.open(f"?game={game}").finish_hand()
    tab.press("sheet")  # It needs none of the rest, and its hand's review does.
    tab.press("review-hand")
    expect(tab("#fetching[data-failing]")).to_be_visible()
    tab.page.unroute(later)
    expect(tab("#review [data-loss]").first).to_be_visible(timeout=PATIENCE)
    expect(tab("#fetching")).to_be_hidden()
    assert [error for error in tab.errors if "ERR_FAILED" not in error] == []
    tab.errors.clear()
