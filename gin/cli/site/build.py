"""Gathers the page, the game and the pinned packages into one site."""

import json
import re
from pathlib import Path
from zipfile import ZipFile

from gin.cli.site.bytecode import compile_archives
from gin.cli.site.courts import courts_stylesheet
from gin.cli.site.folder import write_over_ours
from gin.cli.site.languages import with_languages
from gin.cli.site.parts import in_parts
from gin.cli.site.release import PAGE, Site, packed, sealed
from gin.errors import CommandError

__all__ = ["PACKAGES", "ROOT", "Site", "site_files", "write_site"]

ROOT = Path(__file__).parents[3]
PACKAGES = ROOT / "node_modules"

_PREBUILT = Path(__file__).with_name("built.zip")  # In a wheel only.
_TEXT = ("", ".css", ".html", ".js", ".json", ".md", ".svg", ".toml", ".webmanifest")
_STYLESHEET = re.compile('<link rel="stylesheet" href="(.*)">\n')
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


def _check_packages() -> None:
    """After a pull, node_modules can still hold the versions that were pinned before."""
    for name, pinned in json.loads((ROOT / "package.json").read_bytes())["dependencies"].items():
        about = PACKAGES / name / "package.json"
        if not about.is_file():
            raise CommandError(f"the npm packages are missing: run 'npm ci' in {ROOT}")
        if (found := json.loads(about.read_bytes())["version"]) != pinned:
            raise CommandError(
                f"{name} is {found}, not the pinned {pinned}: run 'npm ci' in {ROOT}"
            )


def _third_party() -> Site:
    _check_packages()
    site = {path: (PACKAGES / source).read_bytes() for path, source in _COPIED.items()}
    for pattern in _PYSCRIPT:
        for chunk in (PACKAGES / "@pyscript/core/dist").glob(f"{pattern}.js"):
            site[f"static/runtime/pyscript/{chunk.name}"] = chunk.read_bytes()
    lock = "static/runtime/pyodide/pyodide-lock.json"  # Of packages that we do not ship.
    site[lock] = json.dumps(json.loads(site[lock]) | {"packages": {}}).encode()
    cards = (PACKAGES / "@letele/playing-cards/dist/index.esm.js").read_text(encoding="utf-8")
    site["static/courts.css"] = courts_stylesheet(cards).encode()
    return site


def _source(path: Path) -> bytes:
    """One of our own files, the same whichever line ends the checkout has."""
    content = path.read_bytes()
    return content.replace(b"\r\n", b"\n") if path.suffix in _TEXT else content


def _with_one_stylesheet(site: Site) -> Site:
    """Each request through the service worker holds up a start."""
    page = site[PAGE].decode()
    sheets = b"".join(site.pop(path) for path in _STYLESHEET.findall(page))
    link = '<link rel="stylesheet" href="static/style.css">\n</head>'
    page = _STYLESHEET.sub("", page).replace("</head>", link)
    return site | {PAGE: page.encode(), "static/style.css": sheets}


def site_files() -> Site:
    if _PREBUILT.exists():
        with ZipFile(_PREBUILT) as built:
            return {name: built.read(name) for name in built.namelist() if not name.endswith("/")}
    site = _third_party()
    game, site["static/runtime/pyodide/python_stdlib.zip"] = compile_archives(ROOT)
    site |= in_parts(game)
    for path in [ROOT / "index.html", ROOT / "pyscript.toml", *(ROOT / "static").glob("[!.]*")]:
        site[path.relative_to(ROOT).as_posix()] = _source(path)
    site["licences/gin-rummy.txt"] = _source(ROOT / "LICENSE")
    site["licences/NOTICES.txt"] = _source(ROOT / "NOTICES.md")
    site[".nojekyll"] = b""
    site["static/loader.js"] = site["static/files.js"] + site["static/loader.js"]
    site["static/service-worker.js"] = (
        site.pop("static/files.js") + site["static/service-worker.js"]
    )
    return sealed(packed(with_languages(_with_one_stylesheet(site))))


def write_site(site: Site, folder: Path) -> None:
    if folder.resolve() == ROOT.resolve():
        raise CommandError("--out is the project itself: name another folder")
    write_over_ours(site, folder)
