"""Drives the page as a player would, and reads back what it saved."""

from pathlib import Path

from playwright.sync_api import expect

from gin.games.registry import kind_named
from gin.saves.names import slot_for
from tests.scenes import MemoryStorage, good_move, ledger_in

SUB_PATH = "games/gin/"
MY_MOVE = 'body[data-phase]:not([data-phase="loading"], [data-phase="waiting"])'
SEEDED = Path(__file__).with_name("seeded.js").read_text(encoding="utf-8")


class Tab:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.errors, self.requests = [], []
        page.add_init_script(f"({SEEDED})({len(page.context.pages)})")
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        page.on("request", lambda request: self.requests.append(request.url))

    def __call__(self, selector):
        return self.page.locator(selector)

    def open(self, query=""):
        self.page.goto(self.url + query)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def sibling(self):
        """Another tab of the same profile."""
        other = Tab(self.page.context.new_page(), self.url)
        other.errors = self.errors
        return other

    def wait_for_phase(self, phase):
        self.page.wait_for_selector(f'body[data-phase="{phase}"]', state="attached")

    def wait_for_reason(self):
        self.page.wait_for_selector("[data-reason]")
        return self

    def settle(self):
        self.page.wait_for_selector(MY_MOVE, state="attached")
        return self

    def press(self, action):
        if action in ("progress", "help", "settings"):
            self.press("menu")
        self(f'[data-action="{action}"]:visible').last.click()

    def choose_language(self, language):
        picker = self("select[name=language]").last
        picker.evaluate("(node, value) => { node.value = value }", language)
        picker.dispatch_event("input")

    def card(self, card):
        return self(f'#hand [data-card="{kind_named(self.playing).pack.card_name(card)}"]')

    def select(self, card):
        self.card(card).click()
        expect(self.card(card)).to_have_attribute("aria-pressed", "true")

    @property
    def phase(self):
        return self("body").get_attribute("data-phase")

    @property
    def storage(self):
        stored = MemoryStorage(self.page.evaluate("({...localStorage})"))
        stored.remove("gin-rummy:owner")
        return stored

    @property
    def playing(self):
        return self("body").get_attribute("data-game") or "gin"

    @property
    def game(self):
        game = self.playing
        slot = slot_for(game, 2 if "#two-players" in self.page.url else 1)
        return ledger_in(self.storage, game).matches[slot].game

    @property
    def statistics(self):
        return ledger_in(self.storage, self.playing).statistics

    def cards(self, where):
        cards = self(f"{where} [data-card]")
        return cards.evaluate_all("nodes => nodes.map(node => node.dataset.card)")

    def good_move(self, game=None):
        return good_move((game or self.game).hand)

    def click_move(self, move):
        if move.card is not None:
            self.select(move.card)
        if move.action in ("draw", "take"):
            self("#stock" if move.action == "draw" else "#upcard").click()
        else:
            self.press("knock" if move.action == "big-gin" else move.action)
        self.settle()

    def finish_hand(self):
        while self.phase not in ("showdown", "over"):
            if self.phase == "handover":
                self("[data-action=reveal]").press("Enter")
            self.click_move(self.good_move())
