"""Two plays of one deal, side by side: their results, their errors, and where they parted."""

from collections.abc import Mapping, Sequence

from gin.app.blocks import Block, Cell, Figure, Figures, Grid, Progress, Text
from gin.app.display.advice import move_message
from gin.app.links import READER
from gin.app.study.board import board
from gin.app.table.play import Play
from gin.core.coach.findings import Decision
from gin.core.states import AnyHand
from gin.core.thinking import Thought
from gin.games.match import Match
from gin.games.registry import kind_of
from gin.games.seats import Computer
from gin.text.messages import Number, Wording, say


def signed(points: int) -> Wording:
    return Number(points, "+d" if points else "")


def outcome(lead: int, other: Wording) -> Wording:
    case = "won" if lead > 0 else "lost" if lead else "level"
    return say("compare.outcome", case, n=abs(lead), name=other)


def count_errors(grades: dict[int, Decision]) -> int:
    return sum(decision.grade != "good" for decision in grades.values())


def played_by_expert(match: Match) -> Thought[AnyHand]:
    """From the player's seat, against the same opponent."""
    play = Play(match._replace(players=(Computer("expert"), *match.players[1:])))
    yield from play.finish_hand()
    return play.game.hand


def results_grid(
    other: Wording, rows: Mapping[str, Sequence[Wording]], first: Wording | None = None
) -> Block:
    head = [Cell(), Cell(first or say("seat.column", "you")), Cell(other)]
    body = [[Cell(say("compare.row", name)), *map(Cell, both)] for name, both in rows.items()]
    return Grid("duel", [head], body)


def _ending(hand: AnyHand) -> Wording:
    return say("compare.ending", kind_of(hand.table.rules).results.outcome(hand, READER)[0])


class Comparison:
    def __init__(
        self, mine: AnyHand, theirs: AnyHand, errors: Sequence[int | None] = (None, None)
    ) -> None:
        """The `errors` are those of each hand, where they have been counted already."""
        self._hands, self._kind, self.errors = (mine, theirs), kind_of(mine.table.rules), [*errors]
        both = enumerate(zip(mine.moves, theirs.moves, strict=False))
        self._step = next((step for step, (one, two) in both if one != two), None)
        self._choices = [  # Empty, if no decision of theirs differed.
            (view, move)
            for hand in self._hands
            for step, view, move in self._kind.coach.choices(hand, READER)
            if step == self._step
        ]
        self._parted: list[Decision] | None = None  # Those, once they are graded.

    @property
    def stage(self) -> int:
        """How much is left to grade. The screen can show more each time that it falls."""
        return (self._parted is None) + self.errors.count(None)

    @property
    def points(self) -> list[int]:
        return [self._kind.results.outcome(hand, READER)[1] for hand in self._hands]

    @property
    def parted_at(self) -> int | None:
        """The number of the reader's decision that differed."""
        return self._step if self._choices else None

    def grade_next(self) -> Thought[None]:
        coach, parted = self._kind.coach, []
        if self._parted is None:
            for view, move in self._choices:
                parted.append((yield from coach.grade(view, move)))
            self._parted = parted
        else:
            who = self.errors.index(None)
            self.errors[who] = count_errors((yield from coach.grades(self._hands[who], READER)))

    def results(self, other: Wording, first: Wording | None = None) -> Block:
        """The `first` hand is the reader's, unless it is named."""
        errors = ["…" if count is None else Number(count) for count in self.errors]
        points, endings = [*map(signed, self.points)], [*map(_ending, self._hands)]
        return results_grid(other, {"points": points, "ending": endings, "errors": errors}, first)

    def parting(self, other: Wording, first: Wording | None = None) -> list[Block]:
        title = Text(say("compare.parted"), "h3")
        if self._step is None:
            return [Text(say("compare.same"), "note")]
        if self._parted is None:
            return [title, Progress(say("review.working"), None)]
        if not self._parted:  # The computer of another release.
            return [Text(say("compare.rival"), "note")]
        (view, _), (own, rival) = self._choices[0], self._parted
        if own.played == rival.played:
            return [Text(say("compare.layout"), "note")]
        moves = [
            Figure(first or say("seat.column", "you"), move_message(own.played, view)),
            Figure(other, move_message(rival.played, view)),
        ]
        gap, is_better = round(abs(own.cost - rival.cost)), own.cost < rival.cost
        case = "close" if gap < 2 else "named" if first else "mine" if is_better else "theirs"
        named = (decision.played.card for decision in (own, rival))
        return [
            title,
            board(view, {card: "named" for card in named if card is not None}),
            Figures("list", moves),
            Text(say("compare.verdict", case, n=gap, name=first if is_better else other), "note"),
        ]
