"""A deal or a finished hand, with its rules, as the fragment of an address."""

import re
from urllib.parse import parse_qsl, urlencode

from gin.engine.cards import NotationError
from gin.engine.deck import is_seed, shuffle
from gin.engine.game import Game
from gin.engine.hand import Hand
from gin.engine.moves import IllegalMoveError, parse_move
from gin.engine.rules import STANDARD, RulesError, parse_option
from gin.engine.sheet import Sheet, Win
from gin.engine.table import Ending

LONGEST_LINK = 20_000  # Characters. A long hand takes under a thousand.


class LinkError(ValueError):
    """A link that is damaged. The message says how."""


class LongLinkError(LinkError):
    pass


def _earlier_hand(win: Win | None, ending: Ending) -> str:
    return ".".join(map(str, (*win, *ending) if win else [ending.turns]))


def _read_earlier(text: str, sheet: Sheet) -> tuple[Sheet, tuple[Ending, ...]]:
    endings = []
    for item in text.split(",") if text else ():
        found = re.fullmatch(r"(?:([01])\.([0-9]{1,4})\.([01])\.)?([0-9]{1,4})", item)
        if found is None:
            raise LinkError(f"{item[:20]!r} is not an earlier hand")
        sheet = sheet.add(Win(int(found[1]), int(found[2])) if found[1] else None)
        endings.append(Ending(int(found[3]) if found[3] else None, int(found[4])))
        if sheet.over:
            raise LinkError("the game was over before this hand")
    return sheet, tuple(endings)


def fragment(hand: Hand, with_moves: bool) -> str:
    """Only the options that differ from the standard rules are written."""
    fields = {"deal": hand.deck.seed, "dealer": str(hand.table.dealer)}
    for option, value in hand.table.rules.options().items():
        if value != getattr(STANDARD, option):
            fields[option] = str(value).lower()
    if with_moves:  # The score goes with them, since it decides which moves were right.
        earlier = zip(hand.table.sheet.hands, hand.table.endings, strict=True)
        fields["before"] = ",".join(_earlier_hand(win, ending) for win, ending in earlier)
        fields["moves"] = ",".join(map(str, hand.moves)).replace(" / ", "/")
    # A link that is cut short loses this first, and so cannot pass for another hand.
    return urlencode(fields | {"end": "1"}, safe=",/")


def read_link(text: str) -> Game:
    if len(text) > LONGEST_LINK:
        raise LongLinkError(f"{len(text)} characters")
    fields = dict(parse_qsl(text, keep_blank_values=True))
    if fields.pop("end", None) != "1":
        raise LinkError("its end is missing")
    seed, dealer, before, moves = (fields.pop(n, "") for n in ("deal", "dealer", "before", "moves"))
    if not is_seed(seed.lower()):
        raise LinkError("wrong seed")
    if dealer not in ("0", "1"):
        raise LinkError("dealer must be 0 or 1")
    try:
        rules = STANDARD.changed({name: parse_option(value) for name, value in fields.items()})
        sheet, endings = _read_earlier(before, Sheet.blank(rules))
        game = Game(sheet, (), Hand.deal(sheet, endings, int(dealer), shuffle(seed.lower())))
        for move in moves.split(",") if moves else ():
            game = game.apply(parse_move(move))
    except (NotationError, RulesError, IllegalMoveError) as error:
        raise LinkError(error) from None
    if moves and not game.hand.over:
        raise LinkError("the hand is not finished")
    return game
