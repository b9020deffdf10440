"""The whole site as one HTML file, which plays when opened from disk."""

import gzip
import json
import re
from base64 import b64encode
from html import escape
from posixpath import dirname

from gin.cli.site.build import Site, integrity

_FETCHED = (".toml", ".zip", ".wasm", "pyodide-lock.json")
_TYPES = {"woff2": "font/woff2", "svg": "image/svg+xml"}


def _data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def _import_map(site: Site) -> str:
    """Modules cannot be loaded from disk, so each one's address is mapped to a data URL."""
    imports = {}
    for path, content in site.items():
        if path.startswith("static/runtime/") and path.endswith(("js", ".mjs")):
            # A data URL has no folder, so a module's neighbours are given bare names.
            named = re.sub(
                rb'(from|import\(?)"\./', rb'\1"' + f"{dirname(path)}/".encode(), content
            )
            key = path if "/pyscript/" in path else f"./{path}"
            imports[key] = _data_url("text/javascript", named)
    return json.dumps({"imports": imports})


def single_file(site: Site) -> bytes:
    def text(path: str) -> str:
        return site[path].decode()

    def inlined(path: str) -> str:
        return _data_url(_TYPES[path.rpartition(".")[2]], site[path])

    page = text("index.html")
    sheets = [*re.findall(r'rel="stylesheet" href="(.*?)"', page), "static/courts.css"]
    style = "".join(map(text, sheets))
    style = re.sub(r'url\("(fonts/.*?)"\)', lambda m: f'url("{inlined(f"static/{m[1]}")}")', style)
    packed = {
        path: b64encode(gzip.compress(content, mtime=0)).decode()
        for path, content in site.items()
        if path.endswith(_FETCHED)
    }
    import_map = _import_map(site)
    loader = text("static/embedded.js") + text("static/loader.js").replace(
        '"./runtime/pyscript/', '"static/runtime/pyscript/'
    )
    script_hashes = " ".join(f"'{integrity(script.encode())}'" for script in (import_map, loader))
    policy = (
        f"default-src 'none'; script-src {script_hashes} data: 'wasm-unsafe-eval'; "
        f"style-src '{integrity(style.encode())}'; connect-src data:; img-src data:; "
        "font-src data:; base-uri 'none'; form-action 'none'"
    )
    head = f'<link rel="icon" href="{inlined("static/icon.svg")}"><style>{style}</style>'
    tail = (
        f'<script type="application/json" id="embedded">{json.dumps(packed)}</script>'
        f'<script type="importmap">{import_map}</script><script>{loader}</script>'
    )
    notices = "\n\n".join(text(path) for path in sorted(site) if path.startswith("licences/"))
    tail += f"<template>{escape(notices)}</template>"
    page = re.sub(r"<link .*?>\n|<script src=.*?</script>\n", "", page)
    page = re.sub(r"default-src [^\"]*", policy, page)
    return page.replace("</head>", f"{head}</head>").replace("</body>", f"{tail}</body>").encode()
