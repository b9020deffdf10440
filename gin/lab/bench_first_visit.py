"""A first visit on a slow line, in a private window, which keeps the least between requests."""

from collections import Counter
from collections.abc import Iterator, Sequence

from playwright.sync_api import sync_playwright

from gin.lab.bench_page import NOTE_READY_TIME
from gin.lab.chromium import launch

BYTES_A_SECOND = 1_600_000 / 8
ROUND_TRIP = 0.15  # Seconds.

_PATIENCE = 300_000  # Milliseconds.
_STARTED = 'body[data-phase]:not([data-phase="loading"], [data-phase="waiting"])'
# A frame is drawn only once the stylesheets have come, so this sees what the player sees.
_NOTE_TIMES = f"""globalThis.seenAt = {{}};
requestAnimationFrame(function look() {{
  const help = document.querySelector("#how-to-play");
  const shown = help?.checkVisibility({{visibilityProperty: true, opacityProperty: true}});
  if (shown) seenAt.howToPlay ??= performance.now() / 1000;
  if (document.querySelector('{_STARTED}')) seenAt.play = performance.now() / 1000;
  else requestAnimationFrame(look);
}});"""
_ASKED_LATER = """performance.getEntriesByType("resource")
  .filter(({startTime}) => startTime > readyAt).map(({name}) => name)"""
_INSTALLED = f"""Promise.race([
  navigator.serviceWorker.ready.then(() => performance.now() / 1000),
  new Promise((_, fail) => setTimeout(fail, {_PATIENCE}, new Error("no offline copy was made"))),
])"""


def report(url: str, sent: Sequence[tuple[str, int]]) -> Iterator[str]:
    """`sent` is the server's own growing list of each response's path and size."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page()
        page.add_init_script(_NOTE_TIMES + NOTE_READY_TIME)
        page.goto(url, wait_until="commit")
        page.wait_for_selector(_STARTED, state="attached", timeout=_PATIENCE)
        if page.locator("#failure").is_visible():
            raise RuntimeError(f"the page failed: {page.inner_text('#failure')}")
        installed = page.evaluate(_INSTALLED)
        seen, asked_later = page.evaluate("seenAt"), page.evaluate(_ASKED_LATER)
        in_page = page.locator("#how-to-play").count()
    # A file counts once, so that sending it again could only make the ratio worse.
    before_play = sum(size for path, size in dict(sent).items() if url + path not in asked_later)
    transfer = before_play / BYTES_A_SECOND
    repeated = [path for path, times in Counter(path for path, _ in sent).items() if times > 1]
    yield (
        f"A first visit at {BYTES_A_SECOND * 8 / 1e6:g} Mbit/s, "
        f"with round trips of {ROUND_TRIP * 1000:.0f} ms, in a private window"
    )
    if "howToPlay" in seen:
        yield f"{'#how-to-play is visible':<30}{seen['howToPlay']:>7.1f} s (target: 2)"
    else:
        yield f"#how-to-play is {'hidden while the game loads' if in_page else 'missing'}"
    yield f"{'sent before play':<30}{before_play / 1e6:>7.2f} MB (target: at most 5.7)"
    yield f"{'time to play':<30}{seen['play']:>7.1f} s"
    yield f"{'transfer time of the bytes':<30}{transfer:>7.1f} s"
    yield f"{'ratio':<30}{seen['play'] / transfer:>7.2f} (target: at most 1.2)"
    yield f"{'ready to play offline':<30}{installed:>7.1f} s"
    yield f"{'sent in all':<30}{sum(size for _, size in sent) / 1e6:>7.2f} MB"
    yield f"Files sent more than once: {', '.join(repeated) or 'none'}"
