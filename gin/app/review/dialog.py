"""The review's controls: where it stands, whose play it grades, and what it leads to."""

from gin.app.blocks import Because, Block, Button, Choice, Group, Option, Text, Verdict, walk
from gin.app.device import Device
from gin.app.display.rule_sets import dialect_of
from gin.app.display.seating import Seating
from gin.app.forms.sharing import SharedLink
from gin.app.intents import DialogIntent, Intent, LinkCopied, Open, Press
from gin.app.links import fragment, read_position
from gin.app.navigation.places import Request
from gin.app.place import Dialog, Job, Next
from gin.app.review import position
from gin.app.review import sections as sections
from gin.app.review.deal import proof
from gin.app.review.position import Compare
from gin.app.review.sections import ChooseSeat, GoTo
from gin.app.review.walk import Review
from gin.app.screen import DialogScreen
from gin.app.table.modes import practice
from gin.app.table.practice import Mode, Practice, Script
from gin.core.moves import Seat
from gin.core.thinking import Level
from gin.games.match import Match, written_moves
from gin.games.seats import strongest
from gin.saves.documents import Sort
from gin.saves.names import NAMES
from gin.text.messages import Series, say

_AGAIN: tuple[Mode, ...] = ("replay", "swap", "watch")


class PlayAgain(DialogIntent):
    mode: Mode


class Share(DialogIntent):
    with_moves: bool


class ReviewDialog(Dialog):
    name = "review"
    hands_before = 0  # As the table counts them.

    def __init__(
        self, match: Match, seat: Seat, past_id: str, level: Level, sort: Sort, device: Device
    ) -> None:
        """`level` plays the other seats in a replay, unless the game had a level of its own."""
        self._match, self._past_id, self._sort = match, past_id, sort
        others = match.players[:seat] + match.players[seat + 1 :]
        self._level = rival.level if (rival := strongest(others)) else level
        self._reviews = {each: Review(match, each) for each in dict.fromkeys([*match.people, seat])}
        self.review = self._reviews[seat]
        self._open_handed, self._device = False, device
        self._tool = ""  # The one whose buttons have taken the verdict's place.
        self._link = SharedLink(device)

    @property
    def address(self) -> str:
        review = self.review
        step = "" if review.seeking else review.step
        return f"review?{self._past_id}?{review.seat}/{review.number}/{step}"

    def handle(self, intent: Intent) -> Next:
        review = self.review
        match intent:
            case GoTo(number, step):
                review.go_to(number, step)
                self._tool = ""
            case ChooseSeat(seat):
                self.review = self._reviews[seat]
                self.review.go_to(review.number)
                self._tool = ""
            case Compare(move):
                review.compared, self._tool = move, ""
            case Press("again" | "share" as tool):
                self._tool = "" if tool == self._tool else tool
                self._link.withdraw()
            case Press("open-handed"):
                self._open_handed = not self._open_handed
            case Press("retry"):
                return self._practice("retry", fragment(review.position, review.seat, True))
            case PlayAgain(mode):
                seat = self._next_seat() if mode == "swap" else review.seat
                return self._practice(mode, fragment(review.hand, seat, with_moves=False))
            case Share(with_moves):
                self._link.offer(fragment(review.hand, review.seat, with_moves, self._level))
            case LinkCopied(success):
                self._link.note_copy(success)
        return None

    def jobs(self) -> list[Job]:
        return [job] if (job := self.review.next_job()) else []

    def screen(self) -> DialogScreen:
        review, people = self.review, self._match.people
        seating = Seating(
            self._match.players, review.seat, review.seat if people == [review.seat] else None
        )
        verdict = position.verdict(review, seating)
        tools = {"again": self._ways_to_replay, "share": self._ways_to_share}
        parts = [
            self._bar(),
            sections.timeline(review, seating, self._open_handed),
            position.cards(review, seating, self._open_handed),
            Group("paper", tools[self._tool]() if self._tool else verdict, id="said"),
        ]
        body = [Group("plain", parts, id="review")]
        if self._device.state.is_wide:
            overview = [*sections.graph(review, seating), *sections.decisions(review, seating)]
            body.append(Group("stack", overview, id="overview"))
        said = (b.wording for b in walk(verdict) if isinstance(b, Text | Verdict | Because))
        title, dialect = say("review.title"), dialect_of(self._match.game.rules)
        spoken = Series(tuple(said)) if review.advice or not review.decision else None
        return DialogScreen(self.name, title, body, self._footer(), spoken=spoken, dialect=dialect)

    def _next_seat(self) -> Seat:
        dealt_in = [seat for seat, cards in enumerate(self.review.hand.held) if cards]
        return dealt_in[(dealt_in.index(self.review.seat) + 1) % len(dealt_in)]

    def _practice(self, mode: Mode, link: str) -> Practice:
        self._tool = ""
        game, moves = read_position(link), written_moves(self.review.hand)
        moves = () if mode == "swap" else moves
        return practice(Script(mode, self._level, self._sort, len(game.hand.moves), moves), game)

    def _bar(self) -> Block:
        numbers, first = range(len(self.review.hands)), self.hands_before + 1
        hands = [Option(str(n), say("review.hand", n=first + n), GoTo(n)) for n in numbers]
        names = ("again", "share") if self._link.is_possible else ("again",)
        tools = (
            Button(
                name,
                say("review.tool", name),
                Press(name),
                "tool",
                pressed=name == self._tool,
                icon=name,
            )
            for name in names
        )
        choice = Choice("hand", say("review.which"), hands, str(self.review.number), "filter")
        return Group("bar", [choice, Text(sections.summary(self.review), "note"), *tools])

    def _ways_to_replay(self) -> list[Block]:
        review = self.review
        buttons = [Button(mode, say("review.again", mode), PlayAgain(mode)) for mode in _AGAIN]
        if review.decision and "analyse" in self._match.kind.offers:
            link = f"&{fragment(review.position, review.seat, with_moves=True)}"
            buttons.append(Button("analyse", say("review.analyse"), Open("analyse", link)))
        return [Group("wrap", buttons), proof(review.hand)]

    def _ways_to_share(self) -> list[Block]:
        links = ("link-deal", "link-hand")
        buttons = [Button(n, say("review.share", n), Share(n == "link-hand")) for n in links]
        return [Group("wrap", buttons), *self._link.blocks()]

    def _footer(self) -> list[Block]:
        review, buttons = self.review, list[Block]()
        for name, glyph, key, by in (
            ("back", "‹", "ArrowLeft", -1),
            ("forward", "›", "ArrowRight", 1),
        ):
            step = review.neighbour(by)
            go = GoTo(review.number, review.step if step is None else step)
            buttons.append(
                Button(name, say("review.step", name), go, "arrow", glyph=glyph, key=key)
            )
        mistake, can_retry = review.next_mistake(), review.decision is not None
        onward = GoTo(*mistake) if mistake and mistake != (review.number, review.step) else None
        return [
            *buttons,
            Button("mistake", say("review.mistake"), onward, enabled=bool(onward), repeats=True),
            Button("retry", say("review.retry"), Press("retry"), "primary", enabled=can_retry),
        ]


def review_at(request: Request) -> ReviewDialog | None:
    """Of a past game, if the address names one, and otherwise of the game on the table."""
    (past_id, _, where), table = request.details.partition("?"), request.table
    match = (
        request.profile.ledger(request.game).past_match(past_id) if past_id else table.play.match
    )
    if match is None or not any(hand.over for hand in match.game.hands):
        return None
    seat = match.people[0] if past_id else table.seat
    watched = next(hand for hand in match.game.hands[::-1] if hand.over)
    if where:
        seat = int(where.partition("/")[0])
    elif not watched.held[seat]:  # The player is out, and follows whoever ended that hand.
        seat = watched.table.turn
    if seat not in range(len(match.players)):
        return None
    usual = strongest(request.profile.last_choices(NAMES[request.game].solo).players)
    assert usual
    dialog = ReviewDialog(match, seat, past_id, usual.level, table.order.sort, request.device)
    dialog.hands_before = table.hands_before
    if where:
        _, number, step = where.split("/")
        dialog.handle(GoTo(int(number), int(step) if step else None))
    return dialog
