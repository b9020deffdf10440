"""`chinchon bot`: plays a level over the bot protocol, two-handed."""

import re

from gin.chinchon.engine.rules import HAND_SIZE, Rules
from gin.chinchon.engine.sheet import Sheet
from gin.chinchon.engine.table import Table
from gin.chinchon.engine.view import View
from gin.cli.protocol import DEALERS, ME, Bot, expect
from gin.core.cards import Card, Cards, NotationError, to_set
from gin.core.thinking import Level
from gin.text.typed.spanish import read_card, read_cards


class ChinchonBot(Bot[View]):
    def __init__(self, level: Level, rules: Rules) -> None:
        super().__init__("chinchon", level)
        self._rules = rules

    def _sheet(self, words: list[str]) -> Sheet:
        if not all(re.fullmatch("[-−]?[0-9]{1,5}", word) for word in words):
            raise NotationError("a total is a whole number, of at most five digits")
        mine, theirs = totals = tuple(int(word.replace("−", "-")) for word in words)
        limit = self._rules.out_over
        if max(totals) > limit and mine != theirs:  # Two who tie above it play on.
            raise NotationError(f"a total over {limit} has ended the game")
        return Sheet.blank(self._rules, len(totals))._replace(totals=totals)

    def deal(self, last: View | None, words: list[str]) -> View:
        if words[2:] and words[2] in DEALERS:
            sheet = self._sheet(words[:2])
            cards = read_cards(" ".join(words[3:]), self._rules.cards)
            if len(cards) == 1 + HAND_SIZE:
                upcard, *held = cards
                return View(Table.dealt(sheet, DEALERS[words[2]], upcard), ME, to_set(held))
        raise NotationError("a deal is two totals, first or second, the upcard and seven cards")

    def read_card(self, text: str, possible: Cards) -> Card:
        return read_card(text, self._rules.cards, possible)

    def hear(self, view: View, words: list[str]) -> View:
        if words == ["shuffle"]:  # The table has counted the stock, and turned the pile itself.
            table = view.table
            expect(not table.stock or len(table.events) in table.reshuffles)
            return view
        if words == ["opp", "pass"]:
            raise NotationError("Chinchón has no opening offer: a draw is opp take or opp stock")
        return super().hear(view, words)
