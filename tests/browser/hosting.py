"""What the tests of starting, offline play and updates share."""

import re

from playwright.sync_api import expect

from gin.cli.site.release import sealed
from tests.browser.driver import SUB_PATH

PATIENCE = 30_000  # Milliseconds.
EMPTY_THE_CACHES = "caches.keys().then(names => Promise.all(names.map(n => caches.delete(n))))"


_OTHER_PART = re.compile(r"gin\.zip\.\d+\.(?!table)")


def path_of(site, name):
    """A file's path in the site, which may go on with a hash."""
    [path] = [path for path in site if path.startswith(name) and not _OTHER_PART.search(path)]
    return path


def next_release(site):
    """The same game, with a mark on the page and one stylesheet changed."""
    page = site["index.html"].replace(b"<body ", b"<body data-next ")
    return sealed(site | {"index.html": page, "static/style.css": site["static/style.css"] + b" "})


def publish(server, site):
    server.site = {SUB_PATH + path: content for path, content in site.items()}


def installed(tab):
    """Waits until Settings says so."""
    tab.press("settings")
    expect(tab("#offline-state")).to_contain_text("Ready to play offline", timeout=PATIENCE)
    tab.press("close")
    return tab


def playing(tab):
    return tab.phase in ("offer", "draw", "discard")


def expect_errors(tab):
    """Forgets the errors that a test provoked, leaving the page so that no more come."""
    tab.page.goto("about:blank")
    tab.errors.clear()


def plays_offline(tab, server):
    """With the site gone, and nothing left of it in the browser's own cache."""
    server.site = {}
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    started = playing(tab.reload())
    expect_errors(tab)
    return started
