import pytest
from playwright.sync_api import expect

from gin.cli.site.build import ROOT
from tests.browser.driver import SUB_PATH


def failure(tab, url=None):
    tab.page.goto(url or tab.url)
    tab.page.wait_for_selector('body[data-phase="failed"]')
    tab.errors.clear()
    return tab("#failure").inner_text()


@pytest.mark.parametrize(
    "path", ["static/runtime/pyodide/pyodide.asm.wasm", "static/gin.zip", "static/files.json"]
)
def test_a_missing_file_is_named(new_tab, server, path):
    del server.site[SUB_PATH + path]
    text = failure(new_tab())
    assert f"{path} (404)" in text
    assert "reload" in text


@pytest.mark.parametrize("path", ["static/gin.zip", "static/runtime/pyodide/pyodide.asm.wasm"])
def test_a_damaged_file_is_reported(new_tab, server, path):
    server.site[SUB_PATH + path] = server.site[SUB_PATH + path][:5000]
    assert "could not start" in failure(new_tab())


def test_a_missing_loader_is_reported(new_tab, server):
    del server.site[SUB_PATH + "static/loader.js"]
    tab = new_tab()
    tab.page.goto(tab.url)
    expect(tab("#no-script")).to_be_visible(timeout=10_000)
    tab.errors.clear()


def test_no_webassembly_is_explained_in_the_browsers_language(new_tab):
    tab = new_tab(locale="fr")
    tab.page.add_init_script("delete globalThis.WebAssembly")
    assert "Ce navigateur n’a pas WebAssembly" in failure(tab)


def test_opening_from_disk_says_what_to_run(new_tab):
    assert "run make" in failure(new_tab(), (ROOT / "index.html").as_uri())
