from playwright.sync_api import expect

from gin.core.cards import each
from gin.core.french import parse_cards
from tests.browser.looks import audit, prepared
from tests.scenes import DRAWING, find_game, saved


def tap(tab, action, value):
    tab(f'#dialog [data-action={action}][value="{value}"]').click()


def test_hands_are_entered_by_keypad_keyboard_and_cards_and_survive_a_reload(new_tab):
    tab = prepared(new_tab, saved(find_game(DRAWING))).open("#pad")
    tab("[name=name-1]").fill("<b>Ana</b>")
    tab("[name=name-2]").fill("W" * 24)
    tab.press("begin")
    tap(tab, "ended", 0)
    tap(tab, "key", 7)
    tab.press("enter")
    tab.page.keyboard.type("23")
    expect(tab("#dialog .equation b")).to_have_text(["23", "7", "16"])
    faults = audit(tab, "keypad")
    tab("[data-action=enter]").dblclick()  # Its second half lands on Nobody.
    expect(tab("[data-action=edit-hand]")).to_have_count(1)

    tap(tab, "ended", 0)
    tab.press("cards")
    for hand in ("2c 3c 4c 7d 7h 7s Th Jh Qh 9s", "5c 6c 7c Kh Kd Ks 2d 9h 8h Ad"):
        for card in each(parse_cards(hand)):
            tap(tab, "pick", card)
    tab.press("show")
    expect(tab("#dialog [data-laid-off]")).to_have_count(2)
    faults += audit(tab, "showdown")
    tab.press("use")
    faults += audit(tab, "sheet")
    tab.reload()
    expect(tab(".sheet thead")).to_contain_text("<b>Ana</b>")
    expect(tab(".sheet tfoot td")).to_have_text(["16", "31"])
    assert not faults, "\n".join(map(str, faults))


def test_a_full_storage_is_told_on_the_pad_and_leaving_is_asked_about(new_tab):
    tab, asked = new_tab(size=(360, 640)).open("#pad"), []
    tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    tab.press("begin")
    expect(tab("#dialog #notice [data-action=export]")).to_be_in_viewport()
    tab.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    tab.reload()
    assert asked == ["beforeunload"]
