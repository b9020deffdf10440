"""A site as version 1.0 built it: its real loader and service worker, around a page with no game.

The game is left out because it takes no part in an upgrade, and cannot be built from this tree.
"""

import json
from pathlib import Path

from gin.cli.site.release import integrity

_FIXTURES = Path(__file__).with_name("fixtures") / "release-1"
_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<script src="static/loader.js" defer></script>
<body data-phase="loading">
<p id="no-script"></p><progress id="progress"></progress><button id="reload"></button>
<div id="opponent"></div><div id="hand"></div>
<script type="py" config="./pyscript.toml">
from gin.web.page import Page
</script>
"""


def released_site():
    site = {
        "index.html": _PAGE,
        "static/loader.js": (_FIXTURES / "loader.js").read_bytes(),
        "static/courts.css": b"",
        "static/gin.zip": b"",
        "static/runtime/pyscript/core.js": (
            b"export const hooks = {worker: {}, main: {onReady: new Set()}};"
        ),
    }
    site["static/files.json"] = json.dumps({path: len(site[path]) for path in site}).encode()
    hashes = json.dumps({path: integrity(site[path]) for path in site}, indent=1)
    head = f'const RELEASE = "0123456789ab";\nconst FILES = {hashes};\n'.encode()
    worker = (_FIXTURES / "service-worker.js").read_bytes()
    return site | {"service-worker.js": head + worker, "static/service-worker.js": worker}
