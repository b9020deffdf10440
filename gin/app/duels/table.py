"""A duel's table. Each move is saved, so that there is only one try at each hand."""

from collections.abc import Sequence
from functools import partial

from gin.app.blocks import Block, Button, Text
from gin.app.duels.book import (
    EXPERT,
    ME,
    MOST_FRIENDS,
    KeptDuel,
    RefusedError,
    challenges_of,
    finished,
    plays,
)
from gin.app.duels.links import HANDS, Deals, shown_in, stored
from gin.app.duels.results_dialog import ResultsDialog, names_in
from gin.app.forms.sharing import bad_link
from gin.app.intents import Back, GoOn, Intent, NextHand, Open
from gin.app.links import READER, LinkError
from gin.app.navigation.places import Request
from gin.app.place import Job, Next, Place, SimpleDialog
from gin.app.screen import PracticeBar
from gin.app.study.comparison import count_errors, played_by_expert, signed
from gin.app.table.play import Play
from gin.app.table.practice import Unrecorded
from gin.core.thinking import Thought
from gin.games.match import Match
from gin.text.messages import Series, TypedName, say

_MOST_AT_THE_TABLE = 2  # Other people's points, under a hand's result.


class DuelTable(Unrecorded):
    offers_help = ends_games = False

    def __init__(self, duel: KeptDuel, request: Request, number: int | None, newcomer: str) -> None:
        """At the first unfinished hand, or an earlier one. The `newcomer` has just replied."""
        self._duel, self._request, self._newcomer = duel, request, newcomer
        play = self._deal(self._due if number is None else max(0, min(number, self._due)))
        super().__init__(play, request.profile.sort_in(duel.deals.rules.game))
        self.fragment = f"duel&{duel.deals.link()}"
        self.introduction = None if duel.value.mine else say("duel.invited", n=HANDS)

    @property
    def address(self) -> str:
        return f"duel?&{self._duel.deals.link(hand=str(self.hands_before))}"

    def child(self, name: str, details: str) -> Place | None:
        if name != ResultsDialog.name:
            return None
        newcomer, self._newcomer = self._newcomer, ""
        return ResultsDialog(self._duel, self._request, details, newcomer)

    def menu_target(self, place: str) -> str:
        return ResultsDialog.name if place == "duels" else place

    def postscript(self) -> Sequence[Block]:
        duel, number = self._duel.value, self.hands_before
        others = [*zip(names_in(duel), plays(duel), strict=True)][EXPERT:][:_MOST_AT_THE_TABLE]
        scores = (
            Series((name, signed(hands[number].points or 0) if hands[number:] else "…"), "\u00a0")
            for name, hands in others
        )
        return [Text(say("duel.others", scores=Series(tuple(scores), ", ")), "note", id="others")]

    def _ways_on(self) -> list[Button]:
        results = Open(ResultsDialog.name)
        if self.hands_before == HANDS - 1:
            return [Button("results", say("compare.button"), results, "primary")]
        return [
            Button("results", say("menu.place", "results"), results),
            Button("next-hand", say("button.next-hand"), NextHand(), "primary"),
        ]

    def handle(self, intent: Intent) -> Next:
        if not (isinstance(intent, GoOn | NextHand) and self.play.game.hand.over):
            return super().handle(intent)
        if self.hands_before == HANDS - 1:
            return Open(ResultsDialog.name)
        self.play, self.introduction = self._deal(self._due), None
        return None

    def jobs(self) -> list[Job]:
        """Expert plays a hand, and the coach counts errors, once the player has finished it."""
        everyone = plays(self._duel.value)
        work = [
            Job((self, number), partial(self._play_expert, number), idle=True)
            for number in range(len(everyone[EXPERT]), len(everyone[ME]))
        ] + [
            Job((self, who, number), partial(self._grade, who, number), idle=True)
            for who, hands in enumerate(everyone)
            for number, hand in enumerate(hands)
            if hand.errors is None
        ]
        return super().jobs() or work[:1]

    @property
    def _due(self) -> int:
        """The first unfinished hand, or else the last. Another tab may have played on."""
        return min(finished(self._duel.value.mine), HANDS - 1)

    def _deal(self, number: int) -> Play:
        self.hands_before, begun = number, self._duel.value.mine[number:]
        self.practice = PracticeBar("duel", "game", say("duel.label", n=number + 1, total=HANDS))
        return Play(self._duel.deals.match(number, begun[0].turns if begun else ""), self._keep)

    def _keep(self, match: Match) -> None:
        if self.hands_before == finished(self._duel.value.mine):
            self._duel.note(ME, self.hands_before, stored(match.game.hand))

    def _play_expert(self, number: int) -> Thought[None]:
        hand = yield from played_by_expert(self._duel.deals.match(number))
        self._duel.note(EXPERT, number, stored(hand))

    def _grade(self, who: int, number: int) -> Thought[None]:
        deals, kept = self._duel.deals, plays(self._duel.value)[who][number]
        yield from deals.kind.study.load_coach()
        grades = yield from deals.kind.coach.grades(
            deals.match(number, kept.turns).game.hand, READER
        )
        self._duel.note(who, number, kept._replace(errors=count_errors(grades)))


def _refusal(cause: str, name: str, deals: Deals) -> Place:
    results = Back(Open("duel", deals.link(show="1")))
    body: list[Block] = [
        Text(say("duel.refused", cause, name=TypedName(name), n=MOST_FRIENDS), role="alert"),
        Button("results", say("duel.see"), results, "primary"),
    ]
    return SimpleDialog("link", say("duel.not-added"), lambda: body)


def duel_at(request: Request) -> Place:
    profile, text = request.profile, request.details
    try:
        deals = Deals.read(text)
        reply, (number, asks_results) = deals.reply_in(text), shown_in(text)
    except LinkError as error:
        return bad_link(error)
    duel = KeptDuel(challenges_of(profile), deals, profile.now())
    if reply:
        try:
            duel.add(reply)
        except RefusedError as refused:
            return _refusal(str(refused), reply.name, deals)
    duel.keep(duel.value)
    table = DuelTable(duel, request, number, reply.name if reply else "")
    if reply or asks_results or (number is None and finished(duel.value.mine) == HANDS):
        table.opens, table.introduction = ResultsDialog.name, None
    return table
