"""The page in Chromium: start-up, moves, Expert's thinking, and memory over a long sitting."""

import gzip
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from typing import TypeAlias

from playwright.sync_api import BrowserContext, Page, sync_playwright

from gin.lab.chromium import launch, open_profile
from gin.lab.figures import percentile
from gin.lab.stored import after_games
from gin.saves.storage import PREFIX

NewProfile: TypeAlias = Callable[[], BrowserContext]
# What is stored to seat each opponent, by label. A review uses the first; the last is Expert.
Tables: TypeAlias = Mapping[str, Mapping[str, str]]

_VISITS = 9
_STARTS = 21  # A start is short, so one slow spell of the machine can double it.
_GAMES = 10_000
_READY = 'body[data-phase]:not([data-phase="loading"], [data-phase="waiting"])'
NOTE_READY_TIME = f"""new MutationObserver(() => {{
  if (document.querySelector('{_READY}')) globalThis.readyAt ??= performance.now();
}}).observe(document, {{subtree: true, attributeFilter: ["data-phase"]}});"""
_AT_REST = 1000  # Milliseconds for a page to be gone, or it would slow the next one's start.
_STORED_BYTES = "2 * Object.entries(localStorage).flat().join('').length"
_NOTE_MEMORY = """const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (source, imports) => {
  const made = await instantiate(source, imports);
  globalThis.wasmMemory = imports?.env?.memory ?? made.exports?.memory ?? globalThis.wasmMemory;
  return made;
};"""

# Draws blind, throws the last card, and knocks when it can. Times are in milliseconds.
_PLAY = """async (hands) => {
  const find = (selector) => document.querySelector(selector);
  const frame = () => new Promise(requestAnimationFrame);
  const times = {moves: [], turns: [], gaps: []};
  const move = (target) => {
    const start = performance.now();
    target.click();
    document.body.offsetHeight; // Style and layout count too.
    times.moves.push(performance.now() - start);
  };
  if (["showdown", "over"].includes(document.body.dataset.phase)) hands++;
  while (true) {
    await frame();
    const phase = document.body.dataset.phase;
    if (phase === "draw") move(find("#stock"));
    else if (phase === "discard") {
      find("#hand > :last-child").click();
      await frame();
      move(find("[data-action=knock]:enabled") ?? find("[data-action=discard]"));
      if (document.body.dataset.phase !== "waiting") continue;
      const start = performance.now();
      for (let last = start; document.body.dataset.phase === "waiting"; ) {
        await frame();
        times.gaps.push(performance.now() - last);
        last = performance.now();
      }
      times.turns.push(performance.now() - start);
    } else if (phase === "showdown" || phase === "over") {
      if (!--hands) break;
      find(phase === "over" ? "[data-action=new-game]" : "[data-action=next-hand]").click();
    } else if (phase !== "waiting") throw new Error(`the page is ${phase}`);
  }
  return times;
}"""
# Asks for a hint before each move of one hand, and plays it.
_TIME_HINTS = """async () => {
  const find = (selector) => document.querySelector(selector);
  const frame = () => new Promise(requestAnimationFrame);
  const times = [];
  find("[data-phase=over] [data-action=new-game]")?.click();
  find("[data-phase=showdown] [data-action=next-hand]")?.click();
  while (await frame(), !["showdown", "over"].includes(document.body.dataset.phase)) {
    if (document.body.dataset.phase === "waiting") continue;
    const start = performance.now();
    find("[data-action=hint]").click();
    do await frame(); while (!find("#hint [data-reason]"));
    times.push(performance.now() - start);
    find("[data-action=play-hint]").click();
  }
  return times;
}"""
_TIME_REVIEW = """async () => {
  const start = performance.now(), times = [];
  let last = start, gap = 0;
  document.querySelector("[data-action=review]").click();
  for (const shown of ["#review [data-loss]", "#review [data-reason]"]) {
    while (!document.querySelector(shown)) {
      await new Promise(requestAnimationFrame);
      gap = Math.max(gap, performance.now() - last);
      last = performance.now();
    }
    times.push(performance.now() - start);
  }
  return [...times, gap];
}"""


def download_size(site: Mapping[str, bytes]) -> str:
    packed = sum(len(gzip.compress(content, 6)) for content in site.values())
    return f"The site is {packed / 1e6:.2f} MB gzipped"


def _visit(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_selector(_READY, state="attached", timeout=120_000)
    return float(page.evaluate("readyAt"))


def _returning(new_profile: NewProfile, url: str, stored: Mapping[str, str]) -> Page:
    """A profile that has been here before, so that its caches are warm."""
    page = new_profile().pages[0]
    if stored:
        page.goto(f"{url}static/icon.svg")
        items = [[PREFIX + name, text] for name, text in stored.items()]
        page.evaluate("items => items.forEach(item => localStorage.setItem(...item))", items)
    page.add_init_script(NOTE_READY_TIME + _NOTE_MEMORY)
    _visit(page, url)
    page.wait_for_timeout(3000)  # For the service worker to install.
    _visit(page, url)
    return page


def _start_and_moves(new_profile: NewProfile, url: str, stock_url: str) -> Iterator[str]:
    pages = {
        "empty page on stock PyScript": (_returning(new_profile, stock_url, {}), stock_url),
        "no games played": (_returning(new_profile, url, {}), url),
        f"{_GAMES:,} games, ten years": (_returning(new_profile, url, after_games(_GAMES)), url),
    }
    starts: dict[str, list[float]] = {label: [] for label in pages}
    moves: dict[str, list[float]] = {label: [] for label in pages}
    stored: dict[str, int] = {}
    for _ in range(_STARTS):  # In turn, so that a busy moment falls on all alike.
        for label, (page, address) in pages.items():
            starts[label].append(_visit(page, address))
            if address == url:
                moves[label] += page.evaluate(_PLAY, 1)["moves"]
                stored[label] = page.evaluate(_STORED_BYTES)
            page.goto("about:blank")
            page.wait_for_timeout(_AT_REST)
    yield f"A returning visit, in ms (medians of {_STARTS} visits)"
    yield f"{'':<30}{'start':>7}{'ratio':>7}{'move':>7}{'95%':>7}{'stored':>10}"
    baseline = median(next(iter(starts.values())))
    for label, (page, _) in pages.items():
        line = f"{label:<30}{median(starts[label]):>7.0f}{median(starts[label]) / baseline:>7.2f}"
        if moves[label]:
            line += f"{median(moves[label]):>7.1f}{percentile(moves[label], 0.95):>7.1f}"
            line += f"{stored[label] / 1e6:>7.2f} MB"
        yield line
        page.context.close()


def _thinking(new_profile: NewProfile, url: str, tables: Tables) -> Iterator[str]:
    yield "From the player's discard to their next turn, in ms, drawing included"
    yield f"{'':<30}{'turns':>7}{'median':>7}{'99%':>7}{'longest frame':>15}"
    for label, stored in tables.items():
        page = _returning(new_profile, url, stored)
        times = page.evaluate(_PLAY, 60)
        turns = times["turns"]
        line = f"{label:<30}{len(turns):>7}{median(turns):>7.0f}{percentile(turns, 0.99):>7.0f}"
        yield f"{line}{max(times['gaps']):>15.0f}"
        if label == [*tables][-1]:
            page.emulate_media(reduced_motion="no-preference")
            gaps = page.evaluate(_PLAY, 3)["gaps"]
            rate = 1000 * len(gaps) / sum(gaps)
            yield f"With cards travelling and Expert thinking: {rate:.0f} frames a second"
        page.context.close()


def _review(new_profile: NewProfile, url: str, stored: Mapping[str, str]) -> Iterator[str]:
    page, times = _returning(new_profile, url, stored), []
    for _ in range(_VISITS):
        _visit(page, url)  # So that each review pays for loading the coach.
        page.evaluate(_PLAY, 1)
        times.append(page.evaluate(_TIME_REVIEW))
    grades, reasons, gaps = zip(*times, strict=True)
    yield (
        f"A review, in ms (medians of {_VISITS} hands): grades {median(grades):.0f}, "
        f"the first reason {median(reasons):.0f}, longest frame {median(gaps):.0f}"
    )
    page.click("#dialog [data-action=close]")
    hints = [time for _ in range(_VISITS) for time in page.evaluate(_TIME_HINTS)]
    yield f"{len(hints)} hints, ms: median {median(hints):.0f}, 95% {percentile(hints, 0.95):.0f}"
    page.context.close()


def _memory(new_profile: NewProfile, url: str) -> Iterator[str]:
    page = _returning(new_profile, url, {})
    tools = page.context.new_cdp_session(page)
    yield f"{'Hands in one tab':<30}{'JS MB':>7}{'Python MB':>12}{'DOM nodes':>11}"
    for hands in range(100, 501, 100):
        page.evaluate(_PLAY, 100)
        tools.send("HeapProfiler.collectGarbage")
        heap = tools.send("Runtime.getHeapUsage")
        nodes = tools.send("Memory.getDOMCounters")["nodes"]
        python = page.evaluate("wasmMemory.buffer.byteLength")
        yield f"{hands:<30}{heap['usedSize'] / 1e6:>7.1f}{python / 1e6:>12.1f}{nodes:>11}"


def report(parts: list[str], url: str, stock_url: str, tables: Tables) -> Iterator[str]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:

        def new_profile() -> BrowserContext:
            return open_profile(playwright.chromium, Path(mkdtemp(dir=folder)))

        with launch(playwright) as browser:
            yield f"Chromium {browser.version}"
        if "page" in parts:
            yield from _start_and_moves(new_profile, url, stock_url)
        if "thinking" in parts:
            yield from _thinking(new_profile, url, tables)
        if "review" in parts:
            yield from _review(new_profile, url, next(iter(tables.values())))
        if "memory" in parts:
            yield from _memory(new_profile, url)
