"""No tap lands on something that has only just appeared under it."""

import pytest
from playwright.sync_api import expect

from gin.core.moves import Action
from tests.scenes import DRAWING, find_game, history, knocks, saved

SETTLED = 600  # Milliseconds.


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(tab, selector, second=None):
    """The second tap lands where the first did, or else on whatever has come up as `second`."""
    tab.page.wait_for_timeout(SETTLED)
    spot = centre(tab(selector).last)
    tab.page.touchscreen.tap(*spot)
    if second:
        spot = tab(second).evaluate(
            "node => { const b = node.getBoundingClientRect(); return [b.x + 9, b.y + 9] }"
        )
    tab.page.touchscreen.tap(*spot)
    tab.page.wait_for_timeout(100)


@pytest.fixture
def phone(new_tab):
    storage = saved(find_game(DRAWING), history(2), text_size="largest")
    return new_tab(storage, (360, 640), has_touch=True, locale="fr-FR").open()


def test_a_double_tap_neither_erases_nor_changes_a_setting_nor_closes_what_it_opened(phone):
    before = phone.storage["gin-rummy:settings"]
    for opener, name in (("sheet", "sheet"), ("new-game", "new-game"), ("menu", "menu")):
        double_tap(phone, f"#bar [data-action={opener}]")
        expect(phone(f"#dialog[open][data-dialog={name}]")).to_be_visible()
        phone.page.keyboard.press("Escape")
    phone.press("menu")
    double_tap(phone, "[data-action=settings]")
    assert phone.storage["gin-rummy:settings"] == before
    phone.page.keyboard.press("Escape")
    phone.press("progress")
    phone("#counters summary").click()
    for second in (None, "[data-action=erase]"):
        double_tap(phone, "[data-action=reset]", second)
        assert len(phone.statistics.recent) == 2
        phone.page.keyboard.press("Escape")
    phone.press("reset")
    phone.press("erase")
    assert phone.statistics.recent == ()


def test_on_the_pad_a_double_tap_acts_once_but_a_digit_may_be_typed_twice(phone):
    phone.open("#pad").press("begin")
    double_tap(phone, "[data-action=void]")
    expect(phone("[data-action=edit-hand]")).to_have_count(1)
    double_tap(phone, "[data-action=ended]")
    expect(phone("[data-action=field]").first).to_contain_text("–")
    double_tap(phone, "[data-action=key][value='1']")
    expect(phone("[data-action=field]").first).to_contain_text("11")


def test_a_late_tap_does_not_dismiss_a_showdown_that_the_computer_has_just_made(new_tab):
    def computer_knocks(game):
        events = game.hand.table.events
        return game.hand.over and not game.over and events[-1][:2] == (1, Action.KNOCK)

    over = find_game(computer_knocks)
    game = over.rewound(len(over.hand.moves) - 3)
    tab = new_tab(saved(game), has_touch=True).open()
    tab.page.evaluate("""new MutationObserver(() => {
        if (document.body.dataset.phase !== "showdown") return;
        const button = document.querySelector("[data-action=next-hand]");
        const box = button.getBoundingClientRect();
        window.reachable ??= document.elementFromPoint(box.x + 9, box.y + 9) === button;
    }).observe(document.body, {attributes: true})""")
    tab.click_move(over.hand.moves[-3])
    tab.finish_hand()
    assert tab.page.evaluate("window.reachable") is False
    tab.press("next-hand")
    assert len(tab.game.earlier) == len(over.earlier) + 1


def test_enter_on_a_drop_down_abandons_nothing(new_tab):
    game = find_game(knocks)
    tab = new_tab(saved(game)).open()
    tab.press("new-game")
    tab("#rules-summary").click()
    tab("#options-summary").click()
    for field in ("#field-opening", "#field-target"):
        tab(field).press("Enter")
    assert tab.game == game
