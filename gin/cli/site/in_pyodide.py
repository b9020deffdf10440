"""Runs inside the pinned Pyodide, under Node: compiles the game and the library that it uses.

Compiling at every visit is most of a stock start-up, and only this interpreter can write
bytecode that it will accept.
"""

import importlib
import marshal
import sys
import traceback
import zipfile
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

# Looked up by name as the library runs, so that no import statement shows them.
_ENCODINGS = ["ascii", "cp437", "unicode_escape", "utf_8_sig"]
_ENCODINGS += [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")]
_LATE = [f"encodings.{name}" for name in _ENCODINGS]
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def _write(path: Path, sources: dict[str, bytes]) -> None:
    """Not compressed: the build gzips the whole, which is smaller, and is undone only once."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(sources.items()):
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                header = (
                    MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(content.replace(b"\r\n", b"\n"))
                )
                name, content = f"{name}c", header + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(name), content)


def main(folder: Path) -> None:
    for module in [*_LATE, *(folder / "imports.txt").read_text().split()]:
        importlib.import_module(module)
    try:
        importlib.import_module("gin.nothing")
    except ImportError:
        traceback.format_exc()  # Reporting an error imports modules of its own.

    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    used = {file.removeprefix(f"{library}/") for file in files if file.startswith(library)}
    with zipfile.ZipFile(library) as stock:
        sources = {name: stock.read(name) for name in used}
    sources["sitecustomize.py"] = (folder / "sitecustomize").read_bytes()
    _write(folder / "python_stdlib.zip", sources)
    shipped = (path for path in (folder / "gin").rglob("*") if path.is_file())
    _write(
        folder / "gin.zip", {str(path.relative_to(folder)): path.read_bytes() for path in shipped}
    )


if __name__ == "__main__":
    main(Path("/build"))
