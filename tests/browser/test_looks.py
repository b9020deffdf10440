"""Every phase and dialog: nothing overflows at any size, and axe-core finds nothing."""

from pathlib import Path

import pytest

from gin.cli.site.build import PACKAGES
from tests.scenes import (
    DISCARDING,
    OFFERED,
    find_game,
    has_layoffs,
    has_layouts,
    history,
    knocks,
    saved,
)

# The last is a 1280 by 800 window at 200% zoom.
SIZES = [(360, 640), (390, 844), (844, 390), (768, 1024), (1440, 900), (640, 400)]
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
OVERFLOWING = Path(__file__).with_name("overflowing.js").read_text(encoding="utf-8")


def audit(tab, label):
    faults = []
    for scheme in ("dark", "light"):
        tab.page.emulate_media(color_scheme=scheme)
        tab.page.set_viewport_size(
            {"width": 360, "height": 640} if scheme == "dark" else {"width": 1440, "height": 900}
        )
        found = tab.page.evaluate("tags => axe.run({runOnly: tags, preload: false})", WCAG)
        faults += [(scheme, v["id"], v["nodes"][0]["html"][:99]) for v in found["violations"]]
    for _ in ("English", "French"):
        for width, height in SIZES:
            tab.page.set_viewport_size({"width": width, "height": height})
            language = tab("html").get_attribute("lang")
            faults += [(language, width, fault) for fault in tab.page.evaluate(OVERFLOWING)]
        tab("[data-action=language]").last.dispatch_event("click")
    return [(label, *fault) for fault in faults]


def prepared(new_tab, storage):
    tab = new_tab(storage).open()
    tab.page.evaluate((PACKAGES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    return tab


def took_and_discarded(game):
    actions = [move.action for move in game.hand.moves[-2:]]
    return game.hand.table.turn == 0 and actions == ["take", "discard"] and not game.hand.over


def doubled_undercut(game):
    return (
        has_layoffs(game)
        and game.hand.showdown.kind == "undercut"
        and game.hand.table.multiplier > 1
    )


PHASES = {
    "offer": lambda: saved(
        find_game(lambda g: OFFERED(g) and g.hand.table.multiplier > 1, "oklahoma"), tips=True
    ),
    "draw": lambda: saved(
        find_game(took_and_discarded), memory_aid=True, four_colours=True, large_indices=True
    ),
    "showdown": lambda: saved(find_game(doubled_undercut, "oklahoma")),
    "over": lambda: saved(
        find_game(lambda g: g.over and any(g.hand.showdown.layoffs), "hollywood")
    ),
}


@pytest.mark.parametrize("phase", PHASES)
def test_each_phase(new_tab, phase):
    tab = prepared(new_tab, PHASES[phase]())
    assert tab.phase == phase
    faults = audit(tab, phase)
    if phase == "over":
        tab.press("sheet")
        faults += audit(tab, "sheet")
        tab.press("close")
        tab.press("review")
        tab("#review [data-loss] button").first.click()
        tab.press("link-hand")
        faults += audit(tab, "review")
        tab.press("retry")
        faults += audit(tab, "practice")
        tab.sibling().open()
        tab.wait_for_phase("paused")
        faults += audit(tab, "paused")
    assert not faults, "\n".join(map(str, faults))


def test_the_discard_phase_and_each_dialog(new_tab):
    game = find_game(has_layouts)
    tab = prepared(new_tab, saved(game, history(3), memory_aid=True))
    tab.select(knocks(game)[0].card)
    faults = audit(tab, "discard")
    for actions in (
        "layouts",
        "sort",
        "log",
        "help",
        "deal",
        "hint",
        "new-game",
        "statistics",
        "statistics reset",
        "settings",
        "settings keys",
    ):
        for action in actions.split():
            tab.press(action)
        if actions in ("new-game", "hint"):
            tab("#dialog summary").click()
        faults += audit(tab, actions)
        tab.press("close")
    assert not faults, "\n".join(map(str, faults))


def test_the_table_keeps_still_and_its_cards_are_easy_to_hit_on_a_small_phone(new_tab):
    tab = new_tab(
        saved(find_game(lambda game: DISCARDING(game) and not knocks(game))), (360, 640)
    ).open()

    def boxes():
        return [tab(part).bounding_box() for part in ("#stock", "#status", "#hand", "#actions")]

    before = boxes()
    assert min(card.bounding_box()["width"] for card in tab("#hand button").all()) >= 36
    for _ in range(2):
        tab.click_move(tab.good_move())
        assert boxes() == before


def test_the_overflow_check_sees_a_fault(new_tab):
    tab = new_tab(saved(find_game(DISCARDING), tips=True), (360, 640)).open()
    tab("#tip").evaluate("node => { node.style.top = '80px' }")
    tab("#prompt").evaluate("node => { node.textContent = node.textContent.repeat(3) }")
    assert {"status is too narrow", "tip covers tool"} <= set(tab.page.evaluate(OVERFLOWING))
