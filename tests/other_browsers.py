"""Plays a hand, with a reload, in Firefox and in WebKit. Run it with `make other-browsers`."""

import shutil
from random import Random
from threading import Thread

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from gin.ai.heuristic import heuristic
from gin.cli.serve import SiteServer
from gin.core.french import card_name
from tests.browser.driver import MY_MOVE, SUB_PATH
from tests.browser.webkit import program, webkit
from tests.scenes import MemoryStorage, ledger_in


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_hand_and_a_reload(site, start, tmp_path):
    files = {SUB_PATH + path: content for path, content in site.items()}
    with SiteServer(files, 0) as server, start() as browser:
        Thread(target=server.serve_forever, daemon=True).start()

        def find(selector):
            return browser.find_element(By.CSS_SELECTOR, selector)

        def settled_game():
            WebDriverWait(browser, 90, 0.1).until(lambda _: find(MY_MOVE))
            assert find("body").get_attribute("data-phase") not in ("failed", "paused")
            stored = browser.execute_script("return Object.entries(localStorage)")
            return ledger_in(MemoryStorage(stored)).matches["gin"].game

        browser.get(server.url + SUB_PATH)
        settled_game()
        for selector in ("#setup", "#pick-expert", "[data-action=start]"):
            find(selector).click()
        while not (game := settled_game()).hand.over:
            move = heuristic(game.hand.view(0), Random(0))
            if move.card is not None:
                find(f'#hand [data-card="{card_name(move.card)}"]').click()
            piles = {"draw": "#stock", "take": "#upcard"}
            find(piles.get(move.action, f"[data-action={move.action}]")).click()
        shown = find("#result").get_attribute("textContent")
        browser.refresh()
        assert settled_game() == game
        assert find("#result").get_attribute("textContent") == shown != ""
        browser.save_screenshot(tmp_path / "showdown.png")
        server.shutdown()
