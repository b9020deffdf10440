"""The report on a finished game. It fills in as the coach goes through the hands."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from gin.app.blocks import Block, Button, Group, Progress, Text
from gin.app.display.advice import move_message
from gin.app.display.seating import Seating
from gin.app.intents import Back, Intent, NewGame, Open
from gin.app.navigation.places import Request
from gin.app.place import Dialog, Job, Next
from gin.app.profile.ledger import Ledger
from gin.app.review import report
from gin.app.review import sections as sections
from gin.app.review.sections import ChooseSeat
from gin.app.review.walk import Review, errors_of
from gin.app.screen import DialogScreen
from gin.app.study.rating import rating_line
from gin.app.table.recorded import RecordedTable
from gin.app.table.sheet import sheet_of
from gin.core.coach.findings import THRESHOLDS
from gin.core.thinking import Thought
from gin.games.match import Match
from gin.text.messages import Wording, say


def _after_closing(step: Block) -> Block:
    assert isinstance(step, Button)
    return replace(step, intent=Back(step.intent), look="plain")


class ReportDialog(Dialog):
    name = "report"

    def __init__(
        self,
        match: Match,
        ledger: Ledger,
        tally: Sequence[int] | None = None,
        rating: Callable[[], list[Block]] = list,
        next_step: Callable[[], Sequence[Block]] = list,
        past_id: str = "",
    ) -> None:
        """A past game has its sheet in place of the result, and no rematch."""
        self._match, self._ledger, self._tally = match, ledger, tally
        self._rating, self._next_step, self._past_id = rating, next_step, past_id
        self._reviews = {seat: Review(self._match, seat) for seat in self._match.people}
        self._review = self._reviews[self._match.people[0]]

    @property
    def address(self) -> str:
        return f"report?{self._past_id}"

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, ChooseSeat):
            self._review = self._reviews[intent.seat]
        return None

    def jobs(self) -> list[Job]:
        job = self._review.next_job(whole_game=True)
        return [job._replace(work=partial(self._work, job.work))] if job else []

    def screen(self) -> DialogScreen:
        review, match = self._review, self._match
        seating = Seating(
            match.players, review.seat, review.seat if len(self._reviews) == 1 else None
        )
        if self._past_id:
            bests, result = [], sheet_of(match, seating, review.seat, self._past_id)
        else:
            bests = report.personal_bests(self._ledger.statistics, match)
            result = [match.kind.results.game_panel(match.game.sheet, seating, self._tally)]
        body = [
            *result,
            *sections.seat_choice(list(self._reviews), review.seat, seating),
            *sections.graph(review, seating, with_cursor=False),
            *(self._turning_hand(seating) if match.is_decided else []),
            # In groups, so that a section that fills in does not displace the ones after it.
            Group("stack", self._costliest(), id="costliest"),
            Group("stack", self._luck(seating), id="luck"),
            Group("stack", self._rating(), id="rating"),
            Group("stack", [Text(best, "best", icon="gin") for best in bests], id="bests"),
            Group("stack", [*map(_after_closing, self._next_step())]),
        ]
        rematch = Button("rematch", say("button.rematch"), Back(NewGame()), "primary")
        return DialogScreen(
            self.name, say("report.title"), body, [] if self._past_id else [rematch]
        )

    def _work(self, work: Callable[[], Thought[None]]) -> Thought[None]:
        review = self._review
        was_graded = review.is_graded
        yield from work()
        if (
            review.is_graded
            and not was_graded
            and len(self._reviews) == 1
            and self._match.is_decided
        ):
            self._ledger.note_errors(self._match.id, errors_of(review.decisions))

    def _leading_to(self, wording: Wording, name: str, number: int, step: int) -> Block:
        review = Open("review", f"{self._past_id}?{self._review.seat}/{number}/{step}")
        return Group("split", [Text(wording), Button(name, say("report.see"), review, "quiet")])

    def _turning_hand(self, seating: Seating) -> list[Block]:
        number, *chances = report.turning_hand(self._review)
        before, after = (say("percent", n=100 * chance) for chance in chances)
        said = seating.say(
            "report.turn", self._review.seat, n=number + 1, before=before, after=after
        )
        showdown = len(self._review.hands[number].moves)
        return [
            Text(say("report.turn-title"), "h3"),
            self._leading_to(said, "turn", number, showdown),
        ]

    def _costliest(self) -> list[Block]:
        review, title = self._review, Text(say("report.costliest-title"), "h3")
        if not review.is_graded:
            return [title, Progress(say("review.working"), len(review.grades) / len(review.hands))]
        slip = report.costliest_decision(review)
        if slip is None:
            return [title, Text(say("report.faultless", n=round(THRESHOLDS["inaccuracy"])))]
        view = review.hands[slip.number].positions()[slip.step].view(review.seat)
        move, cost = move_message(slip.decision.played, view), round(slip.decision.cost)
        said = say("report.costliest", hand=slip.number + 1, move=move, n=cost)
        return [title, self._leading_to(said, "slip", slip.number, slip.step)]

    def _luck(self, seating: Seating) -> list[Block]:
        review, title = self._review, Text(say("report.luck-title"), "h3")
        if len(review.luck) < len(review.hands):
            return [title, Progress(say("review.working"), len(review.luck) / len(review.hands))]
        luck = sum(each.total for each in review.luck.values())
        given = sum(decision.cost for decision in review.decisions)
        name = seating.name(review.seat) if seating.you is None else None
        return [title, Text(report.luck_against_skill(luck, given, name))]


def report_at(request: Request) -> ReportDialog | None:
    table, ledger = request.table, request.profile.ledger(request.game)
    if request.details:
        past = ledger.past_match(request.details)
        has_hands = past and past.game.sheet.hands
        return ReportDialog(past, ledger, past_id=request.details) if past and has_hands else None
    if not (isinstance(table, RecordedTable) and table.play.game.over):
        return None
    request.backlog.want()
    is_rated = "rating" in table.play.match.kind.offers and len(table.play.match.people) == 1
    rating = partial(rating_line, request) if is_rated else list
    return ReportDialog(table.play.match, ledger, table.tally, rating, table.postscript)
