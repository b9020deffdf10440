"""Gathers the page, the game and the pinned packages into one site."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias
from zipfile import ZipFile

from gin.cli.site.bytecode import compile_archives
from gin.cli.site.courts import courts_stylesheet
from gin.errors import CommandError

Site: TypeAlias = dict[str, bytes]

ROOT = Path(__file__).parents[3]
PACKAGES = ROOT / "node_modules"

_PREBUILT = Path(__file__).with_name("built.zip")  # In a wheel only.
_SIZES, _WORKER = "static/files.json", "service-worker.js"
_NOT_NEEDED = ("licences/", ".", _SIZES, _WORKER, f"static/{_WORKER}", "static/embedded.js")
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# PyScript fetches these plugins even when they are turned off.
_PYSCRIPT = ("core", "core-*", "toml-V*", "error-*", "deprecations-*", "donkey-*", "py-[egt]*")
_COPIED = {
    "static/fonts/inter.woff2": "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
    "static/fonts/roboto-slab.woff2": (
        "@fontsource/roboto-slab/files/roboto-slab-latin-600-normal.woff2"
    ),
    "licences/inter.txt": "@fontsource-variable/inter/LICENSE",
    "licences/roboto-slab.txt": "@fontsource/roboto-slab/LICENSE",
    "licences/playing-cards.txt": "@letele/playing-cards/LICENSE",
    "licences/pyscript.txt": "@pyscript/core/LICENSE",
    **{f"static/runtime/pyodide/{name}": f"pyodide/{name}" for name in _PYODIDE},
}


def _third_party() -> Site:
    if not all((PACKAGES / source).is_file() for source in _COPIED.values()):
        raise CommandError(f"the npm packages are missing: run 'npm ci' in {ROOT}")
    site = {path: (PACKAGES / source).read_bytes() for path, source in _COPIED.items()}
    for pattern in _PYSCRIPT:
        for chunk in (PACKAGES / "@pyscript/core/dist").glob(f"{pattern}.js"):
            site[f"static/runtime/pyscript/{chunk.name}"] = chunk.read_bytes()
    cards = (PACKAGES / "@letele/playing-cards/dist/index.esm.js").read_text(encoding="utf-8")
    site["static/courts.css"] = courts_stylesheet(cards).encode()
    return site


def integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def sealed(site: Site) -> Site:
    """Adds the two files that list the others: the loader's sizes, and the service worker."""
    needed = sorted(path for path in site if not path.startswith(_NOT_NEEDED))
    site = site | {_SIZES: json.dumps({path: len(site[path]) for path in needed}).encode()}
    hashes = json.dumps({path: integrity(site[path]) for path in [*needed, _SIZES]}, indent=1)
    worker = site[f"static/{_WORKER}"]
    release = sha256(hashes.encode() + worker).hexdigest()[:12]
    return site | {
        _WORKER: f'const RELEASE = "{release}";\nconst FILES = {hashes};\n'.encode() + worker
    }


def site_files() -> Site:
    if _PREBUILT.exists():
        with ZipFile(_PREBUILT) as built:
            return {name: built.read(name) for name in built.namelist() if not name.endswith("/")}
    site = _third_party()
    site["static/gin.zip"], site["static/runtime/pyodide/python_stdlib.zip"] = compile_archives(
        ROOT
    )
    for path in [ROOT / "index.html", ROOT / "pyscript.toml", *(ROOT / "static").glob("[!.]*")]:
        site[path.relative_to(ROOT).as_posix()] = path.read_bytes()
    site["licences/gin-rummy.txt"] = (ROOT / "LICENSE").read_bytes()
    site["licences/NOTICES.txt"] = (ROOT / "NOTICES.md").read_bytes()
    site[".nojekyll"] = b""
    return sealed(site)


def write_site(site: Site, folder: Path) -> None:
    if folder.resolve() == ROOT.resolve():
        raise CommandError("--out is the project itself: name another folder")
    for path, content in site.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
