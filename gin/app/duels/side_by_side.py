"""Any two plays of one hand, at the decision where they parted."""

from collections.abc import Sequence

from gin.app.blocks import Block, Button, Choice, Group, Option
from gin.app.display.rule_sets import dialect_of
from gin.app.intents import DialogIntent, Intent, Open
from gin.app.links import READER
from gin.app.navigation.places import Request
from gin.app.place import Dialog, Job, Next, Place
from gin.app.review.dialog import review_at
from gin.app.screen import DialogScreen
from gin.app.study.comparison import Comparison
from gin.app.table.base import TablePlace
from gin.app.table.play import Play
from gin.games.match import Match
from gin.text.messages import Wording, say


class ChoosePair(DialogIntent):
    pair: tuple[int, int]


class SideBySide(Dialog):
    name = "comparison"

    def __init__(
        self,
        title: Wording,
        names: Sequence[Wording],
        matches: Sequence[Match],
        request: Request,
        number: int = 0,
        pair: Sequence[int] = (0, 1),
        errors: Sequence[int | None] = (None, None),
    ) -> None:
        """The reader's own play comes first. The `number` is the hand's, in its duel."""
        self._title, self._names, self._matches, self._errors = title, names, matches, errors
        self._request, self._number = request, number
        self._choose(pair)

    @property
    def address(self) -> str:
        return f"{self.name}?{self._number}/{self._pair[0]}/{self._pair[1]}"

    def child(self, name: str, details: str) -> Place | None:
        if name != "review":
            return None
        table = TablePlace(Play(self._matches[0]))
        table.hands_before = self._number
        game = table.play.game.rules.game
        return review_at(self._request._replace(details=details, game=game, table=table))

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, ChoosePair):
            self._choose(intent.pair)
        return None

    def jobs(self) -> list[Job]:
        comparison, stage = self.comparison, self.comparison.stage
        return [Job((comparison, stage), comparison.grade_next)] if stage else []

    def heading(self) -> list[Block]:
        return [Group("filters", [self._choice(0), self._choice(1)])] if self._names[2:] else []

    def buttons(self) -> list[Block]:
        step = None if self._pair[0] else self.comparison.parted_at
        where = "" if step is None else f"?{READER}/0/{step}"
        return [Button("review", say("duel.review"), Open("review", where))]

    def screen(self) -> DialogScreen:
        first, second = self._pair
        names = self._names[second], self._names[first] if first else None
        body = [*self.heading(), self.comparison.results(*names), *self.comparison.parting(*names)]
        dialect = dialect_of(self._matches[0].game.rules)
        return DialogScreen(self.name, self._title, body, self.buttons(), dialect=dialect)

    def _choose(self, pair: Sequence[int]) -> None:
        first, second = self._pair = sorted({*pair} & {*range(len(self._matches))})
        mine, theirs = (self._matches[who].game.hand for who in self._pair)
        self.comparison = Comparison(mine, theirs, (self._errors[first], self._errors[second]))

    def _choice(self, side: int) -> Block:
        own, other = self._pair[side], self._pair[1 - side]
        options = [
            Option(str(who), name, ChoosePair((who, other)))
            for who, name in enumerate(self._names)
            if who != other
        ]
        name = ("first", "second")[side]
        return Choice(name, say("duel.side", name), options, str(own), "filter")
