from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from gin.cli.serve import SiteServer
from gin.lab.chromium import launch
from tests.browser.driver import SUB_PATH, Tab


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # Optimising Pyodide anew for each short test would take a third of the time.
        yield launch(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def server(site):
    """Every test is served under a sub-path, from files of its own."""
    with SiteServer({SUB_PATH + path: content for path, content in site.items()}, 0) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def new_tab(browser, server):
    """A tab in a fresh profile. It must end with no errors, having asked no other site."""
    tabs = []

    def create(storage=None, size=(390, 844), **options):
        items = [{"name": key, "value": value} for key, value in (storage or {}).items()]
        state = {"origins": [{"origin": server.url.rstrip("/"), "localStorage": items}]}
        defaults = {"locale": "en-GB", "reduced_motion": "reduce", "service_workers": "block"}
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            storage_state=state if storage else None,
            **defaults | options,
        )
        tabs.append(Tab(context.new_page(), server.url + SUB_PATH))
        return tabs[-1]

    yield create
    for tab in tabs:
        tab.page.context.close()
    for tab in tabs:
        assert tab.errors == []
        assert [url for url in tab.requests if url.startswith("http") and tab.url not in url] == []
