"""A deal or a hand, with its rules, as the fragment of an address.

Whoever opens a link sits in seat 0, so it is written from the side of the seat that it is for.
"""

import re
from urllib.parse import parse_qsl, urlencode

from gin.engine.cards import NotationError
from gin.engine.deck import is_seed, shuffle
from gin.engine.game import Game
from gin.engine.hand import Hand
from gin.engine.moves import IllegalMoveError, parse_move
from gin.engine.rules import OPTIONS, STANDARD, RulesError, parse_option
from gin.engine.sheet import Seat, Sheet, Win
from gin.engine.table import Ending

LONGEST_LINK = 20_000  # Characters. A long hand takes under a thousand.
READER: Seat = 0

_FIELDS = ("deal", "dealer", "before", "moves")


class LinkError(ValueError):
    """A link that is damaged. Its cause is a case of the message `link.fault`."""

    def __init__(self, cause: str, **facts: int | str) -> None:
        super().__init__(cause, facts)
        self.cause, self.facts = cause, facts


def _earlier_hand(win: Win | None, ending: Ending, seat: Seat) -> str:
    if win is None or ending.knocker is None:
        return str(ending.turns)
    return f"{int(win.seat != seat)}.{win.points}.{int(ending.knocker != seat)}.{ending.turns}"


def _read_earlier(text: str, sheet: Sheet) -> tuple[Sheet, tuple[Ending, ...]]:
    endings = []
    for item in text.split(",") if text else ():
        found = re.fullmatch(r"(?:([01])\.([0-9]{1,4})\.([01])\.)?([0-9]{1,4})", item)
        if found is None:
            raise LinkError("before")
        sheet = sheet.add(Win(int(found[1]), int(found[2])) if found[1] else None)
        endings.append(Ending(int(found[3]) if found[3] else None, int(found[4])))
        if sheet.over:
            raise LinkError("before")
    return sheet, tuple(endings)


def fragment(hand: Hand, seat: Seat, with_moves: bool) -> str:
    """Only the options that differ from the standard rules are written."""
    fields = {"deal": hand.deck.seed, "dealer": str(int(hand.table.dealer != seat))}
    for option, value in hand.table.rules.options().items():
        if value != getattr(STANDARD, option):
            fields[option] = str(value).lower()
    if with_moves:  # The score goes with them, since it decides which moves were right.
        earlier = zip(hand.table.sheet.hands, hand.table.endings, strict=True)
        fields["before"] = ",".join(_earlier_hand(win, ending, seat) for win, ending in earlier)
        fields["moves"] = ",".join(map(str, hand.moves)).replace(" / ", "/")
    # A link that is cut short loses this first, and so cannot pass for another hand.
    return urlencode(fields | {"end": "1"}, safe=",/")


def _fields_of(text: str) -> dict[str, str]:
    """Without what a messaging app leaves after a link: punctuation, words, its own fields."""
    fields: dict[str, str] = {}
    for name, value in parse_qsl(text.replace("&amp;", "&"), keep_blank_values=True):
        name = name.lower()
        if "end" not in fields or (name in (*_FIELDS, *OPTIONS) and name not in fields):
            fields[name] = value
    if not re.match(r"1(?![0-9A-Za-z])", fields.pop("end", "")):
        raise LinkError("end")
    return fields


def read_position(text: str) -> Game:
    """The hand may stop anywhere."""
    if len(text) > LONGEST_LINK:
        raise LinkError("long")
    fields = _fields_of(text)
    seed, dealer, before, moves = (fields.pop(name, "") for name in _FIELDS)
    if not is_seed(seed.lower()):
        raise LinkError("seed")
    if dealer not in ("0", "1"):
        raise LinkError("dealer")
    try:
        rules = STANDARD.changed({name: parse_option(value) for name, value in fields.items()})
    except RulesError as error:
        raise LinkError("option", name=error.option[:40]) from None
    sheet, endings = _read_earlier(before, Sheet.blank(rules))
    game = Game(sheet, (), Hand.deal(sheet, endings, int(dealer), shuffle(seed.lower())))
    for number, move in enumerate(moves.split(",") if moves else (), 1):
        try:
            game = game.apply(parse_move(move))
        except (NotationError, IllegalMoveError):
            raise LinkError("move", n=number) from None
    return game


def read_link(text: str) -> Game:
    """A deal to play, or a finished hand to review."""
    game = read_position(text)
    if game.hand.moves and not game.hand.over:
        raise LinkError("unfinished")
    return game
