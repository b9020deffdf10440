"""wasm-gc crashes Safari on iOS 18. Pyodide spares a browser that says it is on iOS or iPadOS."""

import json
from pathlib import Path

import pytest

from gin.cli.site.build import PACKAGES
from tests.browser.hosting import playing

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) {SAFARI} Mobile Safari/604.1"
# An iPad calls itself a Mac, and only its touch screen gives it away.
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI} Safari/605.1.15"


@pytest.mark.parametrize(
    ("agent", "platform", "touch_points", "gc_modules"),
    [
        pytest.param(IPHONE, "iPhone", 5, 0, id="iPhone"),
        pytest.param(MAC, "MacIntel", 5, 0, id="iPad"),
        # The control. Pyodide has two such modules, each behind a guard of its own.
        pytest.param(MAC, "MacIntel", 0, 2, id="Mac"),
    ],
)
def test_wasm_gc_is_kept_from_ios(new_tab, agent, platform, touch_points, gc_modules):
    tab = new_tab(user_agent=agent)
    device = json.dumps(
        {"platform": {"value": platform}, "maxTouchPoints": {"value": touch_points}}
    )
    parser = (PACKAGES / "wasmparser/dist/cjs/WasmParser.js").read_text(encoding="utf-8")
    watcher = Path(__file__).with_name("wasm_gc.js").read_text(encoding="utf-8")
    tab.page.add_init_script(f"Object.defineProperties(navigator, {device})")
    tab.page.add_init_script(f"const exports = {{}};\n{parser}\n{watcher}")
    assert playing(tab.open())
    sizes, uses_gc = zip(*tab.page.evaluate("compiledModules()"), strict=True)
    assert max(sizes) > 5_000_000  # Python itself was among them.
    assert sum(uses_gc) == gc_modules
