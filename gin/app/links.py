"""A deal or a hand, with its rules, as the fragment of an address.

Whoever opens a link sits in seat 0, so it is written from the side of the seat that it is for.
"""

import re
from collections.abc import Iterable, Sequence
from urllib.parse import parse_qsl, urlencode

from gin.core.cards import NotationError
from gin.core.deck import is_seed
from gin.core.game import AnyGame
from gin.core.moves import IllegalMoveError, Seat
from gin.core.options import Options, RulesError, parse_option
from gin.core.states import AnyHand
from gin.core.thinking import Level
from gin.games.match import written_moves
from gin.games.registry import GAMES, AnyKind, kind_named, kind_of

LONGEST_LINK = 20_000  # Characters. A long hand takes under a thousand.
READER: Seat = 0

_FIELDS = ("deal", "game", "seats", "dealer", "before", "level", "moves", "name", "helped", "yours")
_UNNAMED_GAME = GAMES[0]  # Links were all of gin before there was another game.


class LinkError(ValueError):
    """A link that is damaged. Its cause is a case of the message `link.fault`."""

    def __init__(self, cause: str, **facts: int | str) -> None:
        super().__init__(cause, facts)
        self.cause, self.facts = cause, facts


def option_fields(rules: Options) -> dict[str, str]:
    """Only the options that differ from the game's usual rules are written."""
    usual = kind_of(rules).default_rules.options()
    return {
        name: str(value).lower() for name, value in rules.options().items() if value != usual[name]
    }


def fragment(
    hand: AnyHand, seat: Seat, with_moves: bool, level: Level | None = None, **more: str
) -> str:
    rules, kind = hand.table.rules, kind_of(hand.table.rules)
    fields = {"deal": hand.deck.seed} | ({} if kind.name == _UNNAMED_GAME else {"game": kind.name})
    # The score goes with the moves, since it decides which of them were right.
    fields |= kind.links.write_setting(hand, seat, with_score=with_moves)
    fields |= option_fields(rules)
    if level and level != kind.default_level:
        fields["level"] = level
    if with_moves:
        fields["moves"] = ",".join(written_moves(hand)).replace(" / ", "/")
    # A link that is cut short loses this first, and so cannot pass for another hand.
    return urlencode(fields | more | {"end": "1"}, safe=",/")


def fields_of(text: str, names: Sequence[str] = _FIELDS) -> tuple[AnyKind, dict[str, str]]:
    """Without what a messaging app leaves after a link: punctuation, words, its own fields."""
    if len(text) > LONGEST_LINK:
        raise LinkError("long")
    read = parse_qsl(text.replace("&amp;", "&"), keep_blank_values=True)
    pairs = [(name.lower(), value) for name, value in read]
    named = {value.lower() for name, value in pairs if name == "game"}
    kind = kind_named(next((game for game in GAMES if game in named), _UNNAMED_GAME))
    ours = {*names, *kind.default_rules.options()} - {"game"}
    fields: dict[str, str] = {}
    for name, value in pairs:
        if "end" not in fields or (name in ours and name not in fields):
            fields[name] = value
    if not re.match(r"1(?![0-9A-Za-z])", fields.pop("end", "")):
        raise LinkError("end")
    if fields.get("game", kind.name).lower() != kind.name:
        raise LinkError("game")
    return kind, fields


def rules_in(options: dict[str, str], usual: Options) -> Options:
    try:
        return usual.changed({name: parse_option(value) for name, value in options.items()})
    except RulesError as error:
        raise LinkError("option", name=error.option[:40]) from None


def read_position(text: str) -> AnyGame:
    """The hand may stop anywhere."""
    kind, options = fields_of(text)
    fields = {name: options.pop(name, "") for name in _FIELDS}
    if not is_seed(seed := fields["deal"].lower()):
        raise LinkError("seed")
    rules = rules_in(options, kind.default_rules)
    game = kind.links.read_setting(fields, rules, kind.shuffle(seed, rules))
    for number, move in enumerate(fields["moves"].split(",") if fields["moves"] else (), 1):
        try:
            game = game.apply(kind.notation.parse(move))
        except (NotationError, IllegalMoveError):
            raise LinkError("move", n=number) from None
    return game


def read_link(text: str) -> AnyGame:
    """A deal to play, or a finished hand to review."""
    position = read_position(text)
    game = position.voided_early()
    if game.hand.moves and not game.hand.over:
        raise LinkError("unfinished")
    return game


def seats_in(fields: dict[str, str], counts: Iterable[int]) -> int:
    if fields["seats"] not in map(str, counts):
        raise LinkError("seats")
    return int(fields["seats"])


def level_in(text: str) -> Level:
    """Who plays the other seats: the same for everyone who opens the link."""
    kind, fields = fields_of(text)
    named = fields.get("level", kind.default_level).lower()
    for level in kind.levels:
        if level == named:
            return level
    raise LinkError("level")
