"""The review's controls: where it stands, whose play it grades, and what it leads to."""

from collections.abc import Callable
from typing import Literal
from urllib.parse import urlsplit

from gin.ai.levels import Level
from gin.app.blocks import Block, Button, Code, Group, Switch, Text
from gin.app.cast import Cast
from gin.app.device import Device
from gin.app.dialogs import review_sections as sections
from gin.app.dialogs.deal import proof
from gin.app.dialogs.review_sections import ChooseSeat, GoTo, ShowAnswer, TryAgain
from gin.app.intents import DialogIntent, Intent, LinkCopied
from gin.app.links import fragment, read_position
from gin.app.places import Dialog, Job, Next
from gin.app.review import Review
from gin.app.rule_sets import dialect_of
from gin.app.screen import DialogScreen
from gin.app.tables.base import TablePlace
from gin.app.tables.practice import Mode, Practice
from gin.engine.sheet import Seat
from gin.frozen import frozen
from gin.games.match import Match
from gin.games.seats import strongest_level
from gin.saves.documents import Sort
from gin.text.messages import say

_AGAIN: tuple[Mode, ...] = ("replay", "swap", "watch")
_THIS_COMPUTER = ("127.0.0.1", "localhost", "::1")


@frozen
class ShowOpponent(DialogIntent):
    shown: bool


@frozen
class PlayAgain(DialogIntent):
    mode: Mode


@frozen
class Share(DialogIntent):
    with_moves: bool


class ReviewDialog(Dialog):
    name = fragment = "review"

    def __init__(
        self, match: Match, seat: Seat, past_id: str, level: Level, sort: Sort, device: Device
    ) -> None:
        """`level` plays the other seats in a replay, unless the game had a level of its own."""
        self._match, self._past_id, self._sort, self._device = match, past_id, sort, device
        others = match.players[:seat] + match.players[seat + 1 :]
        self._level = strongest_level(others) or level
        self._reviews = {each: Review(match, each) for each in match.people or [seat]}
        self.review = self._reviews[seat]
        self._open_handed = False
        self._link = ""
        self._copy: Literal["copied", "refused"] | None = None

    @property
    def address(self) -> str:
        review = self.review
        return f"review?{self._past_id}?{review.seat}/{review.number}/{review.step}"

    def handle(self, intent: Intent) -> Next:
        review = self.review
        match intent:
            case GoTo(number, step):
                review.go_to(number, step)
                self._link = ""
            case ChooseSeat(seat):
                self.review, self._link = self._reviews[seat], ""
                self.review.go_to(review.number, 0)
            case ShowAnswer():
                review.answer_shown = True
            case ShowOpponent(shown):
                self._open_handed = shown
            case TryAgain():
                return self._practice("retry", fragment(review.position, review.seat, True))
            case PlayAgain(mode):
                seat = self._next_seat() if mode == "swap" else review.seat
                return self._practice(mode, fragment(review.hand, seat, with_moves=False))
            case Share(with_moves):
                link = fragment(review.hand, review.seat, with_moves)
                self._link, self._copy = f"{self._device.state.address}#{link}", None
                self._device.copy(self._link)
            case LinkCopied(success):
                self._copy = "copied" if success else "refused"
        return None

    def jobs(self) -> list[Job]:
        return [job] if (job := self.review.next_job()) else []

    def screen(self) -> DialogScreen:
        review, people = self.review, self._match.people
        cast = Cast(self._match.players, review.seat, review.seat if len(people) == 1 else None)
        step, spoken = sections.step(review, cast)
        opened = ShowOpponent(not self._open_handed)
        position = [
            sections.board(review, cast, self._open_handed),
            step,
            Switch("open-handed", say("review.open-handed"), self._open_handed, opened),
        ]
        blocks = [
            *sections.seat_choice(list(self._reviews), review.seat, cast),
            self._hand_choice(),
            *sections.summary(review),
            Group("position", position),
            *sections.graph(review, cast),
            *sections.decisions(review, cast),
            *self._ways_on(),
            Text(say("deal.title"), "h3"),
            *proof(review.hand),
        ]
        body = [Group("stack", blocks, id="review")]
        where = review.seat, review.number, review.step, review.answer_shown
        title, dialect = say("review.title"), dialect_of(self._match.game.rules)
        return DialogScreen(self.name, title, body, self._footer(), None, spoken, where, dialect)

    def _next_seat(self) -> Seat:
        dealt_in = [seat for seat, cards in enumerate(self.review.hand.held) if cards]
        return dealt_in[(dealt_in.index(self.review.seat) + 1) % len(dealt_in)]

    def _practice(self, mode: Mode, position: str) -> Practice:
        return Practice(mode, read_position(position), self._level, self._sort)

    def _hand_choice(self) -> Block:
        number, hands = self.review.number, len(self.review.hands)

        def arrow(name: str, glyph: str, to: int) -> Button:
            label, exists = say("review.step", name), 0 <= to < hands
            return Button(name, label, GoTo(to, 0), "small-arrow", enabled=exists, glyph=glyph)

        which = Text(say("review.hand", n=number + 1, total=hands), "h3")
        before, after = arrow("hand-before", "‹", number - 1), arrow("hand-after", "›", number + 1)
        return Group("split", [before, which, after])

    def _ways_on(self) -> list[Block]:
        address = self._device.state.address
        buttons = [Button(mode, say("review.again", mode), PlayAgain(mode)) for mode in _AGAIN]
        for name in ("link-deal", "link-hand") if address else ():
            buttons.append(Button(name, say("review.share", name), Share(name == "link-hand")))
        blocks: list[Block] = [Group("wrap", buttons)]
        if self._link:
            outcome = say("review.copy", self._copy) if self._copy else ""
            blocks += [
                Code("link", say("review.link"), self._link),
                Text(outcome, "note", "status"),
            ]
            if urlsplit(self._link).hostname in _THIS_COMPUTER:
                blocks.append(Text(say("review.local"), "note"))
        return blocks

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


def review_at(
    details: str,
    table: TablePlace,
    past_match: Callable[[str], Match | None],
    level: Level,
    device: Device,
) -> ReviewDialog | None:
    """Of a past game, if the address names one, and otherwise of the game on the table."""
    past_id, _, where = details.partition("?")
    match = past_match(past_id) if past_id else table.play.match
    if match is None or not any(hand.over for hand in match.game.hands):
        return None
    seat = match.people[0] if past_id else table.seat
    dialog = ReviewDialog(match, seat, past_id, level, table.order.sort, device)
    if where:
        seat, number, step = map(int, where.split("/"))
        if seat in match.people:
            dialog.handle(ChooseSeat(seat))
        dialog.handle(GoTo(number, step))
    return dialog
