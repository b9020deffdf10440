"""Makes a site's files into one release, which a browser never mixes with another."""

import gzip
import json
import re
from base64 import b64encode
from hashlib import sha256
from typing import TypeAlias

Site: TypeAlias = dict[str, bytes]

PAGE, WORKER, RECORD = "index.html", "service-worker.js", "static/release.json"
PYSCRIPT = "static/runtime/pyscript/"
RELEASE_TAG = '<script type="application/json" id="release">'

_TO_PACK = ("static/runtime/pyodide/", "static/gin.zip", "static/courts.css", "pyscript.toml")
_NOT_NEEDED = ("licences/", ".", RECORD, WORKER, f"static/{WORKER}", "static/embedded.js")
_LINKED = re.compile(r'(?<=")(static/[\w-]+\.(?:css|js))(?:\?v=\w+)?(?=")')


def integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def _version(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def is_packed(path: str) -> bool:
    return re.search(r"\.[0-9a-f]{12}\.bin$", path) is not None


def packed(site: Site) -> Site:
    """Gzips what the loader reads itself, so that a host need not compress it or know its type.

    The names do not end in .gz, which some hosts take as a request to have it unpacked on the way.
    """
    plain = {path: content for path, content in site.items() if not path.startswith(_TO_PACK)}
    return plain | {
        f"{path}.{_version(content)}.bin": gzip.compress(content, 6, mtime=0)
        for path, content in site.items()
        if path not in plain
    }


def _bare_page(site: Site) -> str:
    return re.sub(f"{RELEASE_TAG}.*\n", "", site[PAGE].decode())


def with_release(site: Site, release: str, modules: list[str]) -> str:
    """The page, with what the loader must get: the modules, and each packed file with its size."""
    sizes = {path: len(site[path]) for path in sorted(site) if is_packed(path)}
    about = json.dumps({"id": release, "modules": modules, "packed": sizes})
    return _bare_page(site).replace("</head>", f"{RELEASE_TAG}{about}</script>\n</head>")


def sealed(site: Site) -> Site:
    """Names the release after its contents, and lists its files for those who need to know them."""
    page = _bare_page(site)
    # With a version in its address, a browser cannot take an old stylesheet for a new page.
    versioned = {path: f"{path}?v={_version(site[path])}" for path in _LINKED.findall(page)}
    site = site | {PAGE: _LINKED.sub(lambda link: versioned[link[1]], page).encode()}
    needed = sorted(path for path in site if not path.startswith(_NOT_NEEDED))
    worker = site[f"static/{WORKER}"]
    release = _version(worker + json.dumps({p: _version(site[p]) for p in needed}).encode())
    modules = ["static/interpreter.js", *(path for path in needed if path.startswith(PYSCRIPT))]
    site[PAGE] = with_release(site, release, modules).encode()
    files = {versioned.get(p, p): "" if is_packed(p) else integrity(site[p]) for p in needed}
    head = f'const RELEASE = "{release}";\nconst FILES = {json.dumps(files, indent=1)};\n'
    site[WORKER] = head.encode() + worker
    site[RECORD] = json.dumps({"id": release, "files": sorted({*site, RECORD})}).encode()
    return site
