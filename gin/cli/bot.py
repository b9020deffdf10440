"""`bot`: plays a level over the bot protocol."""

from collections.abc import Iterable, Iterator
from random import Random

from gin.ai.levels import Level, think
from gin.ai.player import conclude
from gin.cli.notations import ENGLISH_SUITS_FRENCH_COURTS
from gin.cli.typed_cards import read_card, read_cards
from gin.engine.cards import Card, NotationError, card_name, to_set
from gin.engine.moves import DRAW, Action, Move
from gin.engine.rules import HAND_SIZE, RULE_SETS
from gin.engine.sheet import Column, Sheet, Win
from gin.engine.table import Ending, Phase, Table
from gin.engine.view import View

_ME, _OPPONENT = 0, 1
_RULES = RULE_SETS["eaai"]
_NOTATION = ENGLISH_SUITS_FRENCH_COURTS  # One card on a line cannot show which language `c` is in.
_OPPONENT_MOVES = {"pass": Action.PASS, "take": Action.TAKE, "stock": Action.DRAW}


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
    ending = table.ending(None if win is None else _ME if i_knocked else _OPPONENT)
    return Sheet(_RULES, (column,), (*table.sheet.hands, win)), (*table.endings, ending)


def _deal(last: View | None, words: list[str]) -> View:
    cards = read_cards(" ".join(words[3:]), _NOTATION)
    match words, cards:
        case [mine, theirs, "first" | "second" as order, *_], [upcard, *held] if (
            len(held) == HAND_SIZE
        ):
            if not all(len(score) < 3 and score.isdecimal() for score in (mine, theirs)):
                raise NotationError(f"scores run from 0 to {_RULES.target - 1}")
            dealer = _OPPONENT if order == "first" else _ME
            sheet, endings = _history(last, (int(mine), int(theirs)))
            return View(Table.dealt(sheet, endings, dealer, upcard), _ME, to_set(held))
    raise NotationError("a deal is two scores, first or second, the upcard and ten cards")


def _expect(view: View, seat: int, *phases: Phase) -> None:
    if view.table.turn != seat or view.table.phase not in phases:
        raise NotationError("that cannot happen at this point of the hand")


def _among(words: list[str], possible: int) -> Card:
    card = read_card(" ".join(words), _NOTATION)
    if not possible >> card & 1:
        raise NotationError(f"{card_name(card)} is known to be elsewhere")
    return card


def _hear(view: View, words: list[str]) -> View:
    table = view.table
    match words:
        case ["drew", *name]:
            _expect(view, _ME, Phase.DRAW)
            card = _among(name, view.unseen)
            return View(table.after(Action.DRAW), _ME, view.cards | 1 << card)
        case ["opp", "discard", *name]:
            _expect(view, _OPPONENT, Phase.DISCARD)
            hidden = view.unseen if view.known.bit_count() <= HAND_SIZE else 0
            card = _among(name, hidden | view.known)
            return view._replace(table=table.after(Action.DISCARD, card))
        case ["opp", word] if word in _OPPONENT_MOVES:
            if reason := View(table, _OPPONENT, 0).refusal(Move(_OPPONENT_MOVES[word])):
                raise NotationError(f"that move is illegal here: {reason}")
            return view._replace(table=table.after(_OPPONENT_MOVES[word]))
    raise NotationError("not a line of the protocol")


def _answer(view: View, question: str, level: Level, chance: Random) -> tuple[View, str]:
    _expect(view, _ME, *([Phase.OFFER, Phase.DRAW] if question == "take?" else [Phase.DISCARD]))
    move = conclude(think(level, view, chance))
    if move == DRAW:  # It takes effect when the referee says which card came.
        return view, "pass"
    card = view.table.upcard if move.action is Action.TAKE else move.card
    cards = view.cards if card is None else view.cards ^ 1 << card
    after = View(view.table.after(move.action, move.card), _ME, cards)
    return after, str(move._replace(melds=None))


def answers(level: Level, lines: Iterable[str]) -> Iterator[str]:
    view, chance = None, Random(0)
    for number, line in enumerate(lines, 1):
        try:
            match line.lower().replace(",", " ").split():
                case []:
                    continue
                case ["quit"]:
                    return
                case ["deal", *words]:
                    view = _deal(view, words)
                case _ if view is None:
                    raise NotationError("a hand begins with deal")
                case ["take?" | "discard?" as question]:
                    view, answer = _answer(view, question, level, chance)
                    yield answer
                case words:
                    view = _hear(view, words)
        except NotationError as error:
            raise NotationError(f"line {number}, {line.strip()[:60]!r}: {error}") from None
