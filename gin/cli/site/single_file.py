"""The whole site as one HTML file, which plays when opened from disk."""

import json
import re
from base64 import b64encode
from html import escape

from gin.cli.site.release import PYSCRIPT, Site, integrity, is_packed, with_release

_TYPES = {"woff2": "font/woff2", "svg": "image/svg+xml"}


def _data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def _import_map(site: Site) -> str:
    """Modules cannot be loaded from disk, so each one's address is mapped to a data URL."""
    imports = {
        "./static/interpreter.js": _data_url("text/javascript", site["static/interpreter.js"])
    }
    for path, content in sorted(site.items()):
        if path.startswith(PYSCRIPT):
            # A data URL has no folder, so a module's neighbours are given bare names.
            named = re.sub(rb'(from|import\(?)"\./', rb'\1"' + PYSCRIPT.encode(), content)
            imports[path] = _data_url("text/javascript", named)
    return json.dumps({"imports": imports})


def single_file(site: Site) -> bytes:
    def text(path: str) -> str:
        return site[path].decode()

    def inlined(path: str) -> str:
        return _data_url(_TYPES[path.rpartition(".")[2]], site[path])

    page = with_release(site, "embedded", modules=[])
    style = "".join(map(text, re.findall(r'rel="stylesheet" href="([^"?]*)', page)))
    style = re.sub(r'url\("(fonts/.*?)"\)', lambda m: f'url("{inlined(f"static/{m[1]}")}")', style)
    packed = {
        path: b64encode(content).decode()
        for path, content in sorted(site.items())
        if is_packed(path)
    }
    import_map = _import_map(site)
    loader = text("static/embedded.js") + text("static/loader.js").replace(
        "import(HOME + PYSCRIPT)", "import(PYSCRIPT)"
    )
    script_hashes = " ".join(f"'{integrity(script.encode())}'" for script in (import_map, loader))
    policy = (
        f"default-src 'none'; script-src {script_hashes} data: blob: 'wasm-unsafe-eval'; "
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
