"""`bench`: gives each benchmark the site and the server that it needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread
from typing import TYPE_CHECKING

from gin.cli.commands import IN_BROWSER
from gin.cli.serve import SiteServer
from gin.cli.site.build import PACKAGES, Site, site_files
from gin.cli.slow_server import SlowServer
from gin.errors import CommandError

if TYPE_CHECKING:
    from gin.lab.bench_page import Tables

_EMPTY_PAGE = b"""<!doctype html><script type="module" src="pyscript/core.js"></script><body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.body.dataset.phase = "draw"
</script>"""


def _stock_pyscript() -> Site:
    """An empty page on the same packages, as they come."""
    if not PACKAGES.exists():
        raise CommandError("this benchmark needs a checkout, with 'npm ci' run in it")
    folders = {"pyscript": PACKAGES / "@pyscript/core/dist", "pyodide": PACKAGES / "pyodide"}
    files = {
        f"stock/{name}/{path.name}": path.read_bytes()
        for name, folder in folders.items()
        for path in folder.iterdir()
    }
    return files | {"stock/index.html": _EMPTY_PAGE}


@contextmanager
def _serving(server: SiteServer) -> Iterator[str]:
    with server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def _first_visit(site: Site) -> Iterator[str]:
    from gin.lab.bench_first_visit import BYTES_A_SECOND, ROUND_TRIP, report

    server = SlowServer(site, BYTES_A_SECOND, ROUND_TRIP)
    with _serving(server) as url:
        yield from report(url, server.sent)


def in_browser(parts: list[str], tables: "Tables") -> Iterator[str]:
    """Those of the parts that need one."""
    if not {*parts} & {*IN_BROWSER}:
        return
    from gin.lab import bench_page

    stock, site = _stock_pyscript(), site_files()
    yield bench_page.download_size(site)
    if "page" in parts:
        yield from _first_visit(site)
    with _serving(SiteServer(site, 0)) as url, _serving(SiteServer(stock, 0)) as stock_url:
        yield from bench_page.report(parts, url, f"{stock_url}stock/", tables)
