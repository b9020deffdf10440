"""A challenge: a duel of one hand, whose link holds its sender's play."""

from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import urlencode

from gin.app.blocks import Block, Button, Text
from gin.app.duels.book import challenges_of
from gin.app.duels.send_dialog import SendDialog
from gin.app.duels.side_by_side import SideBySide
from gin.app.forms.sharing import bad_link
from gin.app.intents import GoOn, Intent, Open
from gin.app.links import READER, LinkError, fields_of, fragment, level_in, read_position
from gin.app.navigation.places import Request
from gin.app.place import Next, Place
from gin.app.screen import PracticeBar
from gin.app.study.comparison import outcome
from gin.app.study.daily import played_on
from gin.app.table.practice import Practice, Script
from gin.core.game import AnyGame
from gin.core.thinking import Level
from gin.games.match import Match, written_moves
from gin.games.registry import kind_of
from gin.games.seats import person_named
from gin.text.messages import TypedName, Wording, say

TRIES_KEPT = 300


class Challenge(NamedTuple):
    game: AnyGame  # As its sender finished the hand.
    level: Level
    name: str = ""
    helped: bool = False
    yours: tuple[str, ...] = ()  # In a reply: the moves of the challenge that it answers.

    @classmethod
    def read(cls, text: str) -> "Challenge":
        game, fields = read_position(text), fields_of(text)[1]
        if "duels" not in kind_of(game.rules).offers:
            raise LinkError("game")
        if not game.hand.over:
            raise LinkError("unfinished")
        name = person_named(fields.get("name", "")).name
        yours = fields.get("yours", "")
        if yours and not read_position(urlencode(fields | {"moves": yours, "end": 1})).hand.over:
            raise LinkError("unfinished")
        moves = tuple(filter(None, yours.split(",")))
        return cls(game, level_in(text), name, fields.get("helped") == "1", moves)

    @property
    def sender(self) -> Wording:
        return TypedName(self.name) or say("challenge.friend")

    @property
    def fields(self) -> str:
        more = {
            "name": self.name,
            "helped": "1" if self.helped else "",
            "yours": ",".join(self.yours),
        }
        given = {field: value for field, value in more.items() if value}
        return fragment(self.game.hand, READER, True, self.level, **given)


class ChallengeTable(Practice):
    offers_help = ends_games = False

    def __init__(self, challenge: Challenge, request: Request) -> None:
        """There is one try at a deal, whoever sends it: opened again, it is where it was left."""
        self._challenge, self._request, game = challenge, request, challenge.game.rewound(0)
        deal = fragment(game.hand, READER, True, challenge.level)
        self._deal, self._saved = (
            sha256(deal.encode()).hexdigest()[:16],
            challenges_of(request.profile),
        )
        game = played_on(game, challenge.yours or self._saved.value.tries.get(self._deal, ()))
        real, sort = written_moves(challenge.game.hand), request.profile.sort_in(game.rules.game)
        super().__init__(Script("link", challenge.level, sort, 0, real), game, self._keep)
        self.fragment = f"challenge&{challenge.fields}"
        named = "named" if challenge.name else "unnamed"
        label = say("challenge.label", named, name=TypedName(challenge.name))
        self.practice = PracticeBar("challenge", "game", label, say("compare.button"))
        (mine, theirs, *_), _ = kind_of(game.rules).results.standing(game.hand.table.sheet)
        case = "midway" if mine or theirs else "fresh"
        self.introduction = say(
            "challenge.intro", case, name=challenge.sender, mine=mine, theirs=theirs
        )

    @property
    def address(self) -> str:
        return f"challenge?&{self._challenge.fields}"

    def child(self, name: str, details: str) -> Place | None:
        is_due = name == SideBySide.name and self.play.game.hand.over
        return ChallengeResult(self._challenge, self.play.match, self._request) if is_due else None

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, GoOn) and self.play.game.hand.over:
            return Open(SideBySide.name)
        return super().handle(intent)

    def _keep(self, match: Match) -> None:
        book = self._saved.value
        others = [item for item in book.tries.items() if item[0] != self._deal]
        latest = self._deal, written_moves(match.game.hand)
        self._saved.change(replace(book, tries=dict([*others, latest][-TRIES_KEPT:])))


class ChallengeResult(SideBySide):
    def __init__(self, challenge: Challenge, mine: Match, request: Request) -> None:
        self._challenge, names = challenge, (say("seat.column", "you"), challenge.sender)
        matches = mine, mine._replace(game=challenge.game)
        super().__init__(say("challenge.title"), names, matches, request)

    def child(self, name: str, details: str) -> Place | None:
        if name == SendDialog.name:
            return SendDialog(self._reply_link, self._challenge.game.rules, self._request)
        return super().child(name, details)

    def heading(self) -> list[Block]:
        challenge, other = self._challenge, self._challenge.sender
        lead = kind_of(challenge.game.rules).lead(*self.comparison.points)
        helped = [Text(say("challenge.helped", name=other), "note")] if challenge.helped else []
        return [Text(outcome(lead, other), "h3"), *helped]

    def buttons(self) -> list[Block]:
        if self._challenge.yours or self._request.device.state.address is None:
            return super().buttons()
        return [
            *super().buttons(),
            Button("reply", say("duel.send"), Open(SendDialog.name), "primary"),
        ]

    def _reply_link(self, name: str) -> str:
        theirs, level = written_moves(self._challenge.game.hand), self._challenge.level
        return f"challenge&{Challenge(self._matches[0].game, level, name, yours=theirs).fields}"


def challenge_at(request: Request) -> Place:
    try:
        return ChallengeTable(Challenge.read(request.details), request)
    except LinkError as error:
        return bad_link(error)
