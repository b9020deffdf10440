"""A deal or a finished hand, with its rules, as the fragment of an address."""

from urllib.parse import parse_qsl, urlencode

from gin.engine.cards import NotationError
from gin.engine.game import Game
from gin.engine.hand import Hand
from gin.engine.rules import STANDARD, RulesError, parse_option
from gin.saves.codec import SaveError
from gin.saves.documents import GameRecord, HandRecord
from gin.saves.records import replay

LONGEST_LINK = 20_000  # Characters. A long hand takes under a thousand.


class LinkError(ValueError):
    """A link that is damaged. The message says how."""


class LongLinkError(LinkError):
    pass


def fragment(hand: Hand, with_moves: bool) -> str:
    """Only the options that differ from the standard rules are written."""
    fields = {"deal": hand.deck.seed, "dealer": str(hand.table.dealer)}
    for option, value in hand.table.rules.options().items():
        if value != getattr(STANDARD, option):
            fields[option] = str(value).lower()
    if with_moves:
        fields["moves"] = ",".join(map(str, hand.moves)).replace(" / ", "/")
    # A link that is cut short loses this first, and so cannot pass for another hand.
    return urlencode(fields | {"end": "1"}, safe=",/")


def read_link(text: str) -> Game:
    if len(text) > LONGEST_LINK:
        raise LongLinkError(f"{len(text)} characters")
    fields = dict(parse_qsl(text, keep_blank_values=True))
    if fields.pop("end", None) != "1":
        raise LinkError("its end is missing")
    seed, dealer, moves = (fields.pop(name, "") for name in ("deal", "dealer", "moves"))
    if dealer not in ("0", "1"):
        raise LinkError("dealer must be 0 or 1")
    try:
        rules = STANDARD.changed({name: parse_option(value) for name, value in fields.items()})
        hand = HandRecord(seed.lower(), tuple(moves.split(",")) if moves else ())
        game = replay(
            GameRecord("", "casual", rules, 1 if dealer == "1" else 0, (hand,), False)
        ).game
    except (NotationError, RulesError, SaveError) as error:
        raise LinkError(error) from None
    if moves and not game.hand.over:
        raise LinkError("the hand is not finished")
    return game
