"""`bot`: plays a level of gin over the bot protocol."""

from gin.cli.protocol import DEALERS, ME, OPPONENT, Bot
from gin.core.cards import Card, Cards, NotationError, to_set
from gin.core.moves import Action, Phase
from gin.engine.rules import HAND_SIZE, RULE_SETS
from gin.engine.sheet import Column, Sheet, Win
from gin.engine.table import Ending, Table
from gin.engine.view import View
from gin.text.typed.french import read_card, read_cards
from gin.text.typed.french_notations import ENGLISH_SUITS_FRENCH_COURTS

_RULES = RULE_SETS["eaai"]
_NOTATION = ENGLISH_SUITS_FRENCH_COURTS  # One card on a line cannot show which language `c` is in.


def _history(last: View | None, scores: tuple[int, int]) -> tuple[Sheet, tuple[Ending, ...]]:
    """The game so far. How the last hand ended is never said, but the scores give it away."""
    column = Column(points=scores)
    if last is None or scores == (0, 0):
        return Sheet(_RULES, (column,)), ()
    table = last.table
    gains = [now - before for now, before in zip(scores, table.sheet.totals, strict=True)]
    if min(gains) != 0:
        return Sheet(_RULES, (column,)), ()
    win = Win(int(gains[1] > 0), max(gains)) if any(gains) else None
    i_knocked = table.phase is Phase.OVER and table.events[-1].action is Action.KNOCK
    ending = table.ending(None if win is None else ME if i_knocked else OPPONENT)
    return Sheet(_RULES, (column,), (*table.sheet.hands, win)), (*table.endings, ending)


class GinBot(Bot[View]):
    def deal(self, last: View | None, words: list[str]) -> View:
        cards = read_cards(" ".join(words[3:]), _NOTATION)
        match words, cards:
            case [mine, theirs, "first" | "second" as order, *_], [upcard, *held] if (
                len(held) == HAND_SIZE
            ):
                if not all(len(score) < 3 and score.isdecimal() for score in (mine, theirs)):
                    raise NotationError(f"scores run from 0 to {_RULES.target - 1}")
                sheet, endings = _history(last, (int(mine), int(theirs)))
                return View(Table.dealt(sheet, endings, DEALERS[order], upcard), ME, to_set(held))
        raise NotationError("a deal is two scores, first or second, the upcard and ten cards")

    def read_card(self, text: str, possible: Cards) -> Card:
        return read_card(text, _NOTATION)
