"""Checks a page for overflow and with axe-core, at the sizes that it promises to fit."""

from pathlib import Path

from gin.cli.site.build import PACKAGES

DESKTOP, SMALL_PHONE = (1440, 900), (360, 640)
UPRIGHT = [(320, 480), (320, 568), SMALL_PHONE, (390, 844), (768, 1024)]
SIDEWAYS = [(568, 280), (640, 280), (802, 293), (844, 390), (480, 320)]
SIZES = [*UPRIGHT, *SIDEWAYS, DESKTOP]
# Zoomed windows, and the tightest size on the roomier side of each breakpoint.
BETWEEN = [
    (440, 380),
    (400, 420),
    (360, 450),
    (480, 521),
    (320, 621),
    (320, 701),
    (760, 341),
    (760, 381),
]
BETWEEN += [(640, 400), (760, 401), (760, 521), (760, 621), (1140, 640)]
SMALLEST = (320, 280)
NOTCH = {"left": 47, "right": 47, "bottom": 21}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
AXE = "tags => axe.run({runOnly: tags, preload: false, resultTypes: ['violations']})"
OVERFLOWING = Path(__file__).with_name("overflowing.js").read_text(encoding="utf-8")
LONGEST = Path(__file__).with_name("longest.js").read_text(encoding="utf-8")


def resize(tab, size):
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    tab.page.evaluate("dispatchEvent(new Event('resize'))")  # The real one waits for a frame.


def overflowing(tab, sizes, insets=None):
    faults = []
    for size in sizes:
        resize(tab, size)
        faults += [(size, fault) for fault in tab.page.evaluate(OVERFLOWING, insets or {})]
    return faults


def overflowing_beside_a_notch(tab):
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": NOTCH})
    faults = overflowing(tab, [(812, 320)], NOTCH)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    return faults


def overflowing_at_the_largest_text(tab):
    resize_text = "(root, size) => { root.dataset.textSize = size }"
    tab("html").evaluate(resize_text, "largest")
    sizes = [(320, 568), SMALL_PHONE, (390, 844), (802, 293), (820, 1180), DESKTOP]
    faults = overflowing(tab, sizes[::3] if tab("dialog[open]").count() else sizes)
    tab("html").evaluate(resize_text, "normal")
    return faults


def audit(tab, label):
    faults = []
    for scheme in ("dark", "light"):
        tab.page.emulate_media(color_scheme=scheme)
        resize(tab, SMALL_PHONE if scheme == "dark" else DESKTOP)
        found = tab.page.evaluate(AXE, WCAG)
        faults += [(scheme, v["id"], v["nodes"][0]["html"][:99]) for v in found["violations"]]
    faults += overflowing_beside_a_notch(tab)
    tightest = [(568, 280), (320, 480)]
    french = [*tightest, SMALL_PHONE, (768, 1024), (802, 293), DESKTOP]
    if tab("dialog[open]").count():
        french = [SMALLEST, (568, 280), DESKTOP]
    for language, sizes in (("fr", french), ("es", tightest), ("en", tightest[1:])):
        tab.choose_language(language)
        faults += [(language, *fault) for fault in overflowing(tab, sizes)]
        if language == "fr":
            faults += [("largest text", *fault) for fault in overflowing_at_the_largest_text(tab)]
    return [(label, *fault) for fault in faults]


def prepared(new_tab, storage):
    tab = new_tab(storage).open()
    tab.page.evaluate((PACKAGES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    return tab
