"""Every phase and dialog: nothing overflows at any size, and axe-core finds nothing."""

import pytest
from playwright.sync_api import expect

from gin.engine.rules import Rules
from tests.browser.looks import (
    BETWEEN,
    LONGEST,
    NOTCH,
    OVERFLOWING,
    SIZES,
    SMALL_PHONE,
    SMALLEST,
    audit,
    overflowing,
    prepared,
    resize,
)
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


def took_and_discarded(game):
    actions = [move.action for move in game.hand.moves[-2:]]
    return game.hand.table.turn == 0 and actions == ["take", "discard"] and not game.hand.over


def doubled_undercut(game):
    return (
        has_layoffs(game)
        and game.hand.showdown.kind == "undercut"
        and game.hand.table.multiplier > 1
    )


def shutout(game):
    blanked = game.over and any(any(column.shutout_bonus) for column in game.sheet.columns)
    return blanked and any(game.hand.showdown.layoffs)


PHASES = {
    "offer": lambda: saved(
        find_game(lambda g: OFFERED(g) and g.hand.table.multiplier > 1, "oklahoma"), tips=True
    ),
    "draw": lambda: saved(
        find_game(took_and_discarded), memory_aid=True, four_colours=True, large_indices=True
    ),
    "showdown": lambda: saved(find_game(doubled_undercut, "oklahoma")),
    "over": lambda: saved(find_game(shutout, "hollywood")),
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
        tab.press("report")
        faults += audit(tab, "report")
        tab.press("close")
        tab.press("rival")
        faults += audit(tab, "rival")
        tab.press("deal")
        tab.press("check")
        faults += audit(tab, "check")
        tab.press("close")
        tab.press("close")
        tab.press("review")
        tab("#review [data-loss]").nth(1).click()
        faults += audit(tab.wait_for_reason(), "review")
        tab.press("share")
        tab.press("link-hand")
        faults += overflowing(tab, [(320, 480), (568, 280)])
        tab.press("again")
        tab.press("analyse")
        faults += audit(tab.wait_for_reason(), "analysis")
        tab.press("close")
        tab.press("retry")
        faults += audit(tab, "practice")
        tab.sibling().open()
        tab.wait_for_phase("paused")
        faults += audit(tab, "paused")
    assert not faults, "\n".join(map(str, faults))


def test_the_report(new_tab):
    """Of one hand, since every hand is graded before the report is whole."""
    tab = prepared(new_tab, saved(find_game(lambda game: game.over, Rules(target=10))))
    tab.press("report")
    expect(tab("#luck")).to_contain_text("points", timeout=30_000)
    assert audit(tab, "report") == []


@pytest.mark.parametrize(
    "scene",
    [
        pytest.param(lambda: saved(find_game(has_layouts), memory_aid=True), id="discard"),
        pytest.param(PHASES["showdown"], id="showdown"),
        pytest.param(PHASES["over"], id="hollywood"),
        pytest.param(lambda: saved(find_game(shutout, "traditional")), id="traditional"),
    ],
)
def test_the_longest_text_fits_and_no_banner_covers_anything(new_tab, scene):
    tab = new_tab(scene(), locale="fr-FR").open()
    faults = []
    for banner in ("notice", "tip", None):
        tab.page.evaluate(LONGEST, banner)
        faults += [(banner, *fault) for fault in overflowing(tab, SIZES + BETWEEN)]
    if tab.phase == "discard":  # After a hand, a window this small scrolls.
        faults += overflowing(tab, [SMALLEST])
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("moment", ["first", "showdown", "over"])
def test_the_longest_names_fit(new_tab, moment):
    game = {
        "first": lambda: find_game(lambda game: True),
        "showdown": lambda: find_game(doubled_undercut, "oklahoma"),
        "over": lambda: find_game(shutout, "hollywood"),
    }[moment]()
    names = ("Maximiliano Wenceslao II", "" if moment == "first" else "W" * 24)
    start = game.rewound(max(0, len(game.hand.moves) - 1))
    tab = prepared(new_tab, saved(start, names=names)).open("#two-players")
    for move in game.hand.moves[-1:]:
        tab("[data-action=reveal]").press("Enter")
        tab.click_move(move)
    assert tab.phase == ("handover" if moment == "first" else moment)
    faults = audit(tab, moment)
    tab.press({"first": "reveal", "showdown": "review", "over": "sheet"}[moment])
    faults += overflowing(tab, SIZES)
    assert not faults, "\n".join(map(str, faults))


def test_the_table_keeps_still_as_tips_and_messages_come_and_go(new_tab):
    tab = new_tab(saved(find_game(DISCARDING)), locale="fr-FR").open()

    def places():
        parts = tab("#opponent, #stock, .tool, #hand .card, #actions")
        for size in [*SIZES, (440, 380), (1140, 640)]:
            resize(tab, size)
            yield size, parts.evaluate_all("all => all.map(one => one.getBoundingClientRect())")

    tab.page.evaluate(LONGEST, None)
    tab("#news, #prompt").evaluate_all("all => all.forEach(one => one.replaceChildren())")
    tab("#deadwood").evaluate("node => node.replaceChildren(node.firstChild)")
    before = dict(places())
    tab.page.evaluate(LONGEST, "tip")
    assert dict(places()) == before
    tab.page.evaluate(LONGEST, "notice")
    assert dict(places()) == before
    tab.page.evaluate(LONGEST, None)
    tab.press("hint")
    tab.wait_for_reason().page.keyboard.press("Escape")
    assert dict(places()) == before


@pytest.mark.parametrize(("rules", "rows"), [("traditional", 1), ("hollywood", 2)])
def test_the_header_of_the_sheet_stays_in_sight(new_tab, rules, rows):
    game = find_game(lambda game: game.over and len(game.hands) > 7, rules)
    tab = new_tab(saved(game), (568, 280)).open()
    tab.press("sheet")
    tab("#dialog-body").evaluate("body => body.scrollTo(0, 150)")
    expect(tab(".sheet tbody tr").first).not_to_be_in_viewport()
    expect(tab(".sheet thead tr")).to_have_count(rows)
    for row in tab(".sheet thead tr").all():
        expect(row).to_be_in_viewport(ratio=0.9)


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
        "menu deal",
        "menu",
        "menu analyse",
        "new-game",
        "progress",
        "menu duels",
        "menu games",
        "settings",
        "settings keys",
    ):
        for action in actions.split():
            tab.press(action)
        if actions in ("new-game", "menu analyse", "progress"):
            for fold in tab("#dialog summary").all():
                fold.click()
        faults += audit(tab, actions)
        while tab("dialog[open]").count():
            tab.press("close")
    tab.press("hint")
    faults += audit(tab.wait_for_reason(), "hint")
    tab.press("more")
    tab("#dialog summary").click()
    faults += audit(tab, "more")
    assert not faults, "\n".join(map(str, faults))


def test_the_table_keeps_still_from_one_move_to_the_next(new_tab):
    tab = new_tab(
        saved(find_game(lambda game: DISCARDING(game) and not knocks(game))), (360, 640)
    ).open()

    def boxes():
        return [tab(part).bounding_box() for part in ("#stock", "#status", "#hand", "#actions")]

    before = boxes()
    for _ in range(2):
        tab.click_move(tab.good_move())
        assert boxes() == before


def test_the_overflow_check_sees_each_kind_of_fault(new_tab):
    tab = new_tab(saved(find_game(DISCARDING)), SMALL_PHONE).open()
    tab.page.evaluate(LONGEST, "tip")
    for part, style, fault in [
        ("#tip", "translate: 0 300px", "tip covers card"),
        ("#tip", "translate: 0 80px", "tip covers sort"),
        ("#tip", "translate: 0 -100px", "tip covers scores"),
        ("#status", "white-space: nowrap; width: 99px", "status is too narrow"),
        ("#news", "font-size: 11px", "news is too small to read"),
        ("#status", "height: 20px", "status is too short"),
        ("#actions", "translate: 0 40px", "discard leaves the screen"),
        ("#actions", "translate: 0 -40px", "knock overlaps hand"),
        ("body", "min-height: 700px", "the page scrolls"),
    ]:
        assert tab.page.evaluate(OVERFLOWING, {}) == []
        tab(part).evaluate("(node, style) => { node.style.cssText = style }", style)
        assert fault in tab.page.evaluate(OVERFLOWING, {})
        tab(part).evaluate("node => { node.style.cssText = '' }")
    assert "hand leaves the screen" in tab.page.evaluate(OVERFLOWING, NOTCH)
    tab("#tip, #their-side").evaluate_all("all => all.forEach(node => node.style.display = 'none')")
    assert "the opponent's cards are hidden" in tab.page.evaluate(OVERFLOWING, {})
