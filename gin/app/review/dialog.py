"""The review's controls: where it stands, whose play it grades, and what it leads to."""

from gin.app.blocks import Block, Button, Group, Switch, Text
from gin.app.device import Device
from gin.app.display.rule_sets import dialect_of
from gin.app.display.seating import Seating
from gin.app.forms.sharing import SharedLink
from gin.app.intents import DialogIntent, Intent, LinkCopied, Open, Press
from gin.app.links import fragment, read_position
from gin.app.navigation.places import Request
from gin.app.place import Dialog, Job, Next
from gin.app.review import sections as sections
from gin.app.review.deal import proof
from gin.app.review.sections import ChooseSeat, GoTo
from gin.app.review.walk import Review
from gin.app.screen import DialogScreen
from gin.app.table.modes import practice
from gin.app.table.practice import Mode, Practice, Script
from gin.core.moves import Seat
from gin.core.thinking import Level
from gin.games.match import Match, written_moves
from gin.games.seats import strongest_level
from gin.saves.documents import Sort
from gin.saves.names import NAMES
from gin.text.messages import say

_AGAIN: tuple[Mode, ...] = ("replay", "swap", "watch")


class ShowOpponent(DialogIntent):
    shown: bool


class PlayAgain(DialogIntent):
    mode: Mode


class Share(DialogIntent):
    with_moves: bool


class ReviewDialog(Dialog):
    name = fragment = "review"

    def __init__(
        self, match: Match, seat: Seat, past_id: str, level: Level, sort: Sort, device: Device
    ) -> None:
        """`level` plays the other seats in a replay, unless the game had a level of its own."""
        self._match, self._past_id, self._sort = match, past_id, sort
        others = match.players[:seat] + match.players[seat + 1 :]
        self._level = strongest_level(others) or level
        self._reviews = {each: Review(match, each) for each in match.people or [seat]}
        self.review = self._reviews[seat]
        self._open_handed = False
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
                self._link.withdraw()
            case ChooseSeat(seat):
                self.review = self._reviews[seat]
                self._link.withdraw()
                self.review.go_to(review.number)
            case Press("answer"):
                review.answer_shown = True
            case ShowOpponent(shown):
                self._open_handed = shown
            case Press("retry"):
                return self._practice("retry", fragment(review.position, review.seat, True))
            case PlayAgain(mode):
                seat = self._next_seat() if mode == "swap" else review.seat
                return self._practice(mode, fragment(review.hand, seat, with_moves=False))
            case Share(with_moves):
                self._link.offer(fragment(review.hand, review.seat, with_moves, self._level))
            case Press("challenge"):
                helped = not self._match.is_unaided(review.number, len(review.hand.moves))
                more = {"helped": "1"} if helped else {}
                link = fragment(review.hand, review.seat, True, self._level, **more)
                return Open("invite", link)
            case LinkCopied(success):
                self._link.note_copy(success)
        return None

    def jobs(self) -> list[Job]:
        return [job] if (job := self.review.next_job()) else []

    def screen(self) -> DialogScreen:
        review, people = self.review, self._match.people
        seating = Seating(
            self._match.players, review.seat, review.seat if len(people) == 1 else None
        )
        step, spoken = sections.step(review, seating)
        opened = ShowOpponent(not self._open_handed)
        position = [
            sections.board(review, seating, self._open_handed),
            step,
            Switch("open-handed", say("review.open-handed"), self._open_handed, opened),
        ]
        blocks = [
            *sections.seat_choice(list(self._reviews), review.seat, seating),
            self._hand_choice(),
            *sections.summary(review),
            Group("position", position),
            *self._ways_on(),
            *sections.graph(review, seating),
            *sections.decisions(review, seating),
            proof(review.hand),
        ]
        body = [Group("stack", blocks, id="review")]
        where = review.seat, review.number, review.step, review.answer_shown, bool(review.advice)
        title, dialect = say("review.title"), dialect_of(self._match.game.rules)
        return DialogScreen(self.name, title, body, self._footer(), None, spoken, where, dialect)

    def _next_seat(self) -> Seat:
        dealt_in = [seat for seat, cards in enumerate(self.review.hand.held) if cards]
        return dealt_in[(dealt_in.index(self.review.seat) + 1) % len(dealt_in)]

    def _practice(self, mode: Mode, position: str) -> Practice:
        game, moves = read_position(position), written_moves(self.review.hand)
        moves = () if mode == "swap" else moves
        return practice(Script(mode, self._level, self._sort, len(game.hand.moves), moves), game)

    def _hand_choice(self) -> Block:
        number, hands = self.review.number, len(self.review.hands)

        def arrow(name: str, glyph: str, to: int) -> Button:
            label, exists = say("review.step", name), 0 <= to < hands
            return Button(name, label, GoTo(to), "small-arrow", enabled=exists, glyph=glyph)

        which = Text(say("review.hand", n=number + 1, total=hands), "h3")
        before, after = arrow("hand-before", "‹", number - 1), arrow("hand-after", "›", number + 1)
        return Group("split", [before, which, after])

    def _ways_on(self) -> list[Block]:
        buttons = [Button(mode, say("review.again", mode), PlayAgain(mode)) for mode in _AGAIN]
        for name in ("link-deal", "link-hand") if self._link.is_possible else ():
            buttons.append(Button(name, say("review.share", name), Share(name == "link-hand")))
        if (
            self._link.is_possible
            and "challenges" in self._match.kind.offers
            and self._match.people
        ):
            buttons.insert(0, Button("challenge", say("review.challenge"), Press("challenge")))
        return [Group("wrap", buttons), *self._link.blocks()]

    def _footer(self) -> list[Block]:
        number, step, mistake = self.review.number, self.review.step, self.review.next_mistake()
        steps = (("back", "‹", "ArrowLeft", -1), ("forward", "›", "ArrowRight", 1))
        arrows = [
            Button(
                name, say("review.step", name), GoTo(number, step + by), "arrow", glyph=g, key=key
            )
            for name, g, key, by in steps
        ]
        onward = GoTo(*mistake) if mistake else None
        label = say("review.mistake")
        return [*arrows, Button("mistake", label, onward, "primary", enabled=onward is not None)]


def review_at(request: Request) -> ReviewDialog | None:
    """Of a past game, if the address names one, and otherwise of the game on the table."""
    (past_id, _, where), table = request.details.partition("?"), request.table
    match = (
        request.profile.ledger(request.game).past_match(past_id) if past_id else table.play.match
    )
    if match is None or not any(hand.over for hand in match.game.hands):
        return None
    seat = match.people[0] if past_id else table.seat
    level = strongest_level(request.profile.last_choices(NAMES[request.game].solo).players)
    assert level
    dialog = ReviewDialog(match, seat, past_id, level, table.order.sort, request.device)
    if where:
        whose, number, step = where.split("/")
        if int(whose) in match.people:
            dialog.handle(ChooseSeat(int(whose)))
        dialog.handle(GoTo(int(number), int(step) if step else None))
    return dialog
