"""Dragging by touch in WebKit, as nearly as WebKitGTK's driver allows.

The driver accepts a touch pointer, but the page receives it as a mouse. So each drag is made twice:
by the driver, whose events are trusted and hit-tested, and by a script, whose events say "touch"
and stay with the element first pressed, as a finger's do. Neither reaches the code that chooses
between a drag and a scroll, so the style that decides it is checked instead.
"""

import time

import pytest
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from gin.core.french import card_name
from tests.browser.driver import MY_MOVE, SUB_PATH
from tests.browser.webkit import webkit
from tests.scenes import DRAWING, MemoryStorage, find_game, ledger_in, saved

FINGER = """
const [path, ending] = arguments, target = document.elementFromPoint(...path[0]);
const send = (type, [clientX, clientY]) => target.dispatchEvent(new PointerEvent(type, {
  bubbles: true, pointerType: "touch", pointerId: 7, isPrimary: true, clientX, clientY,
  button: type === "pointermove" ? -1 : 0, buttons: type === ending ? 0 : 1,
}));
send("pointerdown", path[0]);
for (const point of path.slice(1)) send("pointermove", point);
send(ending, path.at(-1));
"""


def by_driver(browser, path):
    actions = ActionBuilder(browser, mouse=PointerInput("touch", "finger"), duration=0)
    actions.pointer_action.move_to_location(*path[0]).pointer_down()
    for point in path[1:]:
        actions.pointer_action.move_to_location(*point)
    actions.pointer_action.pointer_up()
    actions.perform()


def by_script(browser, path, ending="pointerup"):
    browser.execute_script(FINGER, path, ending)


@pytest.fixture(scope="module")
def window():
    with webkit() as browser:
        browser.set_window_size(500, 850)  # Upright, with the hand in two rows.
        yield browser


def test_a_stylesheet_that_comes_late_is_not_taken_for_a_missing_one(window, server):
    class Late(dict):
        def get(self, path):
            time.sleep(path.endswith("style.css"))
            return super().get(path)

    server.site = Late(server.site)
    window.get(server.url + SUB_PATH)
    body = WebDriverWait(window, 90, 0.1).until(
        lambda _: window.find_element(By.CSS_SELECTOR, MY_MOVE)
    )
    assert body.get_attribute("data-phase") != "failed"


@pytest.mark.parametrize("drag", [by_driver, by_script])
def test_dragging_draws_reorders_and_discards(window, server, drag):
    def find(selector):
        return window.find_element(By.CSS_SELECTOR, selector)

    def wait_until(condition):
        WebDriverWait(window, 90, 0.1).until(lambda _: condition())

    def path(*selectors):
        boxes = [find(selector).rect for selector in selectors]
        (x, y), (to_x, to_y) = (
            (b["x"] + b["width"] * 0.7, b["y"] + b["height"] / 2) for b in boxes
        )
        return [(round(x + (to_x - x) * n / 4), round(y + (to_y - y) * n / 4)) for n in range(5)]

    def hand():
        cards = "[...document.querySelectorAll('#hand [data-card]')]"
        return window.execute_script(f"return {cards}.map(node => node.dataset.card)")

    def moves():
        stored = MemoryStorage(window.execute_script("return Object.entries(localStorage)"))
        return ledger_in(stored).matches["gin"].game.hand.moves[len(game.hand.moves) :]

    game = find_game(DRAWING)
    window.get(f"{server.url}{SUB_PATH}static/icon.svg")  # The origin, without the game running.
    window.execute_script("Object.assign(localStorage, arguments[0])", saved(game, speed="off"))
    window.get(server.url + SUB_PATH)
    wait_until(lambda: find("body[data-phase=draw]"))
    for handle in ("#stock", "#upcard", "#hand [data-card]"):
        assert find(handle).value_of_css_property("touch-action") == "none"

    drag(window, path("#stock", "#hand"))
    wait_until(lambda: len(hand()) == 11)

    first, *others = hand()
    held = f'#hand [data-card="{first}"]'
    drag(window, path(held, f'#hand [data-card="{others[-1]}"]'))
    wait_until(lambda: hand() == [*others, first])

    by_script(window, path(held, "#upcard"), "pointercancel")  # The system took the finger.
    assert not window.find_elements(By.CSS_SELECTOR, ".dragged")
    assert [move.action for move in moves()] == ["draw"]

    drag(window, path(held, "#upcard"))
    wait_until(lambda: len(moves()) > 1)
    assert (moves()[1].action, card_name(moves()[1].card)) == ("discard", first)
