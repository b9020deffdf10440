"""A finished hand sent to a friend, who plays the same cards against the same level."""

from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import urlencode

from gin.app.blocks import Block, Button, Entry, Group, Text
from gin.app.device import Device
from gin.app.display.rule_sets import dialect_of
from gin.app.forms.sharing import SharedLink, bad_link
from gin.app.intents import DialogIntent, GoOn, Intent, LinkCopied, Open, Press
from gin.app.links import READER, LinkError, fields_of, fragment, level_in, read_position
from gin.app.navigation.places import Request
from gin.app.place import Dialog, Job, Next, Place
from gin.app.screen import DialogScreen, PracticeBar
from gin.app.study.comparison import Comparison
from gin.app.study.daily import played_on
from gin.app.study.saved import challenges_of
from gin.app.table.practice import Practice, Script
from gin.core.game import AnyGame
from gin.core.states import AnyHand
from gin.core.thinking import Level
from gin.games.match import Match, written_moves
from gin.games.registry import kind_of
from gin.games.seats import person_named
from gin.saves.documents import Name, Sort
from gin.saves.store import Saved
from gin.saves.study import Challenges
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
        if "challenges" not in kind_of(game.rules).offers:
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

    def __init__(self, challenge: Challenge, sort: Sort, saved: Saved[Challenges]) -> None:
        """There is one try at a deal, whoever sends it: opened again, it is where it was left."""
        self.challenge, self._saved, game = challenge, saved, challenge.game.rewound(0)
        deal = fragment(game.hand, READER, True, challenge.level)
        self._deal = sha256(deal.encode()).hexdigest()[:16]
        game = played_on(game, challenge.yours or saved.value.tries.get(self._deal, ()))
        real = written_moves(challenge.game.hand)
        super().__init__(Script("link", challenge.level, sort, 0, real), game, self._keep)
        self.fragment = f"challenge&{challenge.fields}"
        label = say(
            "challenge.label",
            "named" if challenge.name else "unnamed",
            name=TypedName(challenge.name),
        )
        self.practice = PracticeBar("challenge", "game", label, say("compare.button"))
        (mine, theirs, *_), _ = kind_of(game.rules).results.standing(game.hand.table.sheet)
        case = "midway" if mine or theirs else "fresh"
        self.introduction = say(
            "challenge.intro", case, name=challenge.sender, mine=mine, theirs=theirs
        )

    @property
    def address(self) -> str:
        return f"challenge?&{self.challenge.fields}"

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, GoOn) and self.play.game.hand.over:
            return Open("comparison")
        return super().handle(intent)

    def _keep(self, match: Match) -> None:
        others = [item for item in self._saved.value.tries.items() if item[0] != self._deal]
        latest = self._deal, written_moves(match.game.hand)
        self._saved.change(Challenges(dict([*others, latest][-TRIES_KEPT:])))


class ComparisonDialog(Dialog):
    name = "comparison"

    def __init__(self, challenge: Challenge, mine: AnyHand, can_answer: bool) -> None:
        self._challenge, self._comparison = challenge, Comparison(mine, challenge.game.hand)
        yours = written_moves(challenge.game.hand)
        reply = Challenge(challenge.game._replace(hand=mine), challenge.level, yours=yours)
        self._answer = reply.fields if can_answer and not challenge.yours else None

    def jobs(self) -> list[Job]:
        return [] if self._comparison.is_graded else [Job(self, self._comparison.grade)]

    def screen(self) -> DialogScreen:
        challenge, other = self._challenge, self._challenge.sender
        lead = kind_of(challenge.game.rules).lead(*self._comparison.points)
        case = "won" if lead > 0 else "lost" if lead else "level"
        body = [
            Text(say("challenge.outcome", case, n=abs(lead), name=other), "h3"),
            self._comparison.results(other),
            *([Text(say("challenge.helped", name=other), "note")] if challenge.helped else []),
            *self._comparison.parting(other),
        ]
        footer = [Button("review", say("button.review"), Open("review"))]
        if self._answer:
            answer = Open("invite", self._answer)
            footer.append(Button("answer-back", say("challenge.answer"), answer, "primary"))
        return DialogScreen(self.name, say("challenge.title"), body, footer)


class TypeName(DialogIntent):
    text: str = ""


class InviteDialog(Dialog):
    name = "invite"

    def __init__(
        self, challenge: Challenge, typed: str, keep_name: Callable[[str], None], device: Device
    ) -> None:
        self._challenge, self._typed, self._keep_name = challenge, typed, keep_name
        self._link = SharedLink(device)

    @property
    def address(self) -> str:
        return f"invite?{self._challenge.fields}"

    def handle(self, intent: Intent) -> Next:
        match intent:
            case TypeName(text):
                self._typed = text
                self._link.withdraw()
            case Press("share"):
                self._keep_name(name := person_named(self._typed).name)
                fields = self._challenge._replace(name=name).fields
                words = say("challenge.reply" if self._challenge.yours else "challenge.text")
                return self._link.share(words, f"challenge&{fields}")
            case LinkCopied(success):
                self._link.note_copy(success)
        return None

    def screen(self) -> DialogScreen:
        is_reply, level = bool(self._challenge.yours), say("seat.name", self._challenge.level)
        about = say("challenge.about-reply" if is_reply else "challenge.about", name=level)
        title = say("challenge.answer" if is_reply else "review.challenge")
        optional = say("challenge.optional")
        body: list[Block] = [
            Text(about),
            Entry("name", say("challenge.name"), self._typed, TypeName(), placeholder=optional),
            Group("stack", self._link.blocks()),
        ]
        send = Button("share", say("compare.share"), Press("share"), "primary")
        return DialogScreen(
            self.name,
            title,
            body,
            [send],
            Press("share"),
            dialect=dialect_of(self._challenge.game.rules),
        )


def _reading(request: Request, place: Callable[[Challenge], Place]) -> Place:
    try:
        return place(Challenge.read(request.details))
    except LinkError as error:
        return bad_link(error)


def challenge_at(request: Request) -> Place:
    profile = request.profile
    return _reading(
        request,
        lambda c: ChallengeTable(c, profile.sort_in(c.game.rules.game), challenges_of(profile)),
    )


def invite_at(request: Request) -> Place:
    profile, device = request.profile, request.device

    def keep_name(name: str) -> None:
        profile.change_settings(replace(profile.settings, name=Name(name)))

    return _reading(request, lambda c: InviteDialog(c, profile.settings.name, keep_name, device))


def comparison_at(request: Request) -> Place | None:
    table, can_answer = request.table, request.device.state.address is not None
    if not (isinstance(table, ChallengeTable) and table.play.game.hand.over):
        return None
    return ComparisonDialog(table.challenge, table.play.game.hand, can_answer)
