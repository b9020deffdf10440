"""The game's package and a trimmed standard library, as archives of bytecode."""

import ast
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from gin.errors import CommandError

_NOT_SHIPPED = shutil.ignore_patterns("cli", "lab", "errors.py", "__main__.py", "__pycache__")
_RUN_IN_PYODIDE = """
const { loadPyodide } = await import("pyodide");
// Tracebacks keep their lines but not their columns, which would be a fifth of the bytecode.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/build", process.argv[1]);
pyodide.runPython(process.argv[2]);
"""


def _library_imports(sources: Iterable[Path]) -> set[str]:
    modules = set()
    for source in sources:
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module:
                modules.add(node.module)
    return {name for name in modules if name.split(".")[0] in {*sys.stdlib_module_names, "pyodide"}}


def compile_archives(root: Path) -> tuple[bytes, bytes]:
    """The game, and the library."""
    node = shutil.which("node")
    if node is None:
        raise CommandError("building the site needs Node 20 or later, and node is not on the PATH")
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        shutil.copytree(root / "gin", folder / "gin", ignore=_NOT_SHIPPED)
        for text in folder.rglob("*"):
            if text.suffix in (".svg", ".txt"):  # A checkout may have any line ends.
                text.write_bytes(text.read_text(encoding="utf-8").encode())
        pyscript = root / "node_modules/@pyscript/core/src/stdlib/pyscript"
        imports = _library_imports([*folder.rglob("*.py"), *pyscript.glob("*.py")])
        (folder / "imports.txt").write_text("\n".join(sorted(imports)))
        shutil.copy(Path(__file__).with_name("sitecustomize.py"), folder / "sitecustomize")
        script = Path(__file__).with_name("in_pyodide.py").read_text()
        command = [node, "--input-type=module", "--eval", _RUN_IN_PYODIDE, temporary, script]
        done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
        if done.returncode:
            errors = [line for line in done.stderr.splitlines() if "Error" in line[:40]]
            raise CommandError(f"Pyodide could not compile the game: {' '.join(errors)[-300:]}")
        return (folder / "gin.zip").read_bytes(), (folder / "python_stdlib.zip").read_bytes()
