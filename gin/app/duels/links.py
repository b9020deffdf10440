"""What a duel's link says: its deals, its opponent, and in a reply, how one person played them."""

from hashlib import sha256
from typing import NamedTuple
from urllib.parse import urlencode

from gin.app.duels.turns import after_turns, write_turns
from gin.app.links import READER, LinkError, fields_of, level_in, option_fields, rules_in
from gin.core.deck import is_seed
from gin.core.game import AnyGame
from gin.core.options import Options
from gin.core.states import AnyHand
from gin.core.thinking import Level
from gin.games.match import Match
from gin.games.registry import GAMES, AnyKind, kind_of
from gin.games.seats import Computer, Person, person_named
from gin.saves.documents import Name, RawText, Signed
from gin.saves.study import DuelHand

HANDS = 6

# The last two are in the page's own addresses alone.
_FIELDS = ("deal", "game", "level", "seats", "name", "plays", "check", "hand", "show")


class Reply(NamedTuple):
    name: Name
    hands: tuple[DuelHand, ...]


def stored(hand: AnyHand) -> DuelHand:
    outcome = kind_of(hand.table.rules).results.outcome
    points = Signed(outcome(hand, READER)[1]) if hand.over else None
    return DuelHand(RawText(write_turns(hand)), points)


def _check(fields: dict[str, str]) -> str:
    """A letter that was changed on the way could otherwise be another legal move."""
    return sha256(urlencode(sorted(fields.items())).encode()).hexdigest()[:6]


class Deals(NamedTuple):
    seed: str
    rules: Options
    level: Level

    @classmethod
    def read(cls, text: str) -> "Deals":
        kind, options = fields_of(text, _FIELDS)
        fields = {name: options.pop(name, "") for name in _FIELDS}
        if "duels" not in kind.offers:
            raise LinkError("no-duel")
        if fields["seats"] not in ("", "2"):
            raise LinkError("seats")
        if not is_seed(seed := fields["deal"].lower()):
            raise LinkError("seed")
        return cls(seed, rules_in(options, kind.default_rules), level_in(text))

    @property
    def kind(self) -> AnyKind:
        return kind_of(self.rules)

    @property
    def _setting(self) -> dict[str, str]:
        game = {} if self.rules.game == GAMES[0] else {"game": self.rules.game}
        level = {} if self.level == self.kind.default_level else {"level": self.level}
        return {"deal": self.seed, **game, **option_fields(self.rules), **level}

    def link(self, **more: str) -> str:
        return urlencode(self._setting | more | {"end": "1"})

    def dealt(self, number: int) -> AnyGame:
        """Counting from 0. Each hand is played at a blank score, and the deal alternates."""
        seed = sha256(f"duel:{self.seed}:{number + 1}".encode()).hexdigest()
        return self.kind.start(self.rules, 2, 1 - number % 2, self.kind.shuffle(seed, self.rules))

    def match(self, number: int, turns: str = "") -> Match:
        """Its id is the same for everyone, and so are the level's whims."""
        game, _ = after_turns(self.dealt(number), turns)
        return Match(f"duel:{self.seed}:{number}", (Person(), Computer(self.level)), game)

    def reply_link(self, reply: Reply) -> str:
        more = {"name": reply.name, "plays": ".".join(hand.turns for hand in reply.hands)}
        return self.link(**more, check=_check(self._setting | more))

    def reply_in(self, text: str) -> Reply | None:
        """Every move is replayed, and the points are worked out afresh."""
        fields = fields_of(text, _FIELDS)[1]
        if not fields.keys() & {"plays", "check"}:
            return None
        given = {field: fields.get(field, "") for field in ("name", "plays")}
        plays, name, hands = given["plays"].split("."), person_named(given["name"]).name, []
        if len(plays) != HANDS:
            raise LinkError("hands", n=HANDS)
        for number, turns in enumerate(plays):
            game, is_sound = after_turns(self.dealt(number), turns)
            if not (is_sound and game.hand.over):
                raise LinkError("hand", n=number + 1)
            hands.append(stored(game.hand))
        if not name:
            raise LinkError("nameless")
        if fields.get("check") != _check(self._setting | given):
            raise LinkError("altered")
        return Reply(Name(name), tuple(hands))


def shown_in(text: str) -> tuple[int | None, bool]:
    """The hand that an address of the page's own is at, and whether it asks for the results."""
    fields = fields_of(text, _FIELDS)[1]
    return int(fields["hand"]) if "hand" in fields else None, "show" in fields
