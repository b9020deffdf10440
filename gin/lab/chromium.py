"""The browser that the benchmarks and the tests drive."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, BrowserType, Playwright

# The address bar's pop-ups cost a second for each new window. This list replaces Playwright's own.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch"
)
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_QUIET += [f"--disable-features={_FEATURES_OFF}"]


def executable() -> str | None:
    """$CHROMIUM, or one on the PATH. None leaves Playwright to use its own download."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    # Players have the back-forward cache, which Playwright would turn off.
    off = ["--disable-back-forward-cache"]
    return playwright.chromium.launch(
        executable_path=executable(), args=[*_QUIET, *flags], ignore_default_args=off
    )


def open_profile(chromium: BrowserType, folder: Path, offline: bool = False) -> BrowserContext:
    """A profile kept on disk, as a player's is, with reduced motion."""
    return chromium.launch_persistent_context(
        folder, executable_path=executable(), args=_QUIET, reduced_motion="reduce", offline=offline
    )
