"""Two plays of one deal, side by side: their results, their errors, and where they parted."""

from gin.app.blocks import Block, Cell, Figure, Figures, Grid, Progress, Text
from gin.app.display.advice import move_message
from gin.app.links import READER
from gin.app.study.board import board
from gin.core.coach.findings import Decision
from gin.core.states import AnyHand
from gin.core.thinking import Thought
from gin.games.registry import kind_of
from gin.text.messages import Number, Wording, say


def signed(points: int) -> Wording:
    return Number(points, "+d" if points else "")


def results_grid(other: Wording, rows: dict[str, tuple[Wording, Wording]]) -> Block:
    head = [Cell(), Cell(say("seat.column", "you")), Cell(other)]
    body = [[Cell(say("compare.row", name)), *map(Cell, both)] for name, both in rows.items()]
    return Grid("duel", [head], body)


def _ending(hand: AnyHand) -> Wording:
    return say("compare.ending", kind_of(hand.table.rules).results.outcome(hand, READER)[0])


class Comparison:
    def __init__(self, mine: AnyHand, theirs: AnyHand) -> None:
        self._hands, self._kind = (mine, theirs), kind_of(mine.table.rules)
        self._grades: list[dict[int, Decision]] = []  # Of each hand, by move.

    @property
    def is_graded(self) -> bool:
        return len(self._grades) == len(self._hands)

    @property
    def points(self) -> list[int]:
        return [self._kind.results.outcome(hand, READER)[1] for hand in self._hands]

    @property
    def errors(self) -> list[int]:
        return [sum(d.grade != "good" for d in graded.values()) for graded in self._grades]

    def grade(self) -> Thought[None]:
        for hand in self._hands[len(self._grades) :]:
            self._grades.append((yield from self._kind.coach.grades(hand, READER)))

    def results(self, other: Wording) -> Block:
        (mine, theirs), waiting = self._hands, ("…", "…")
        errors = (Number(self.errors[0]), Number(self.errors[1])) if self.is_graded else waiting
        points = signed(self.points[0]), signed(self.points[1])
        endings = _ending(mine), _ending(theirs)
        return results_grid(other, {"points": points, "ending": endings, "errors": errors})

    def parting(self, other: Wording) -> list[Block]:
        title = Text(say("compare.parted"), "h3")
        if not self.is_graded:
            return [title, Progress(say("review.working"), None)]
        mine, theirs = self._grades
        steps = [n for n in mine if n in theirs and mine[n].played != theirs[n].played]
        if not steps:
            is_same = self._hands[0].moves == self._hands[1].moves
            return [Text(say("compare.same" if is_same else "compare.layout"), "note")]
        view = self._hands[0].positions()[steps[0]].view(READER)
        own, rival = mine[steps[0]], theirs[steps[0]]
        moves = [
            Figure(say("seat.column", "you"), move_message(own.played, view)),
            Figure(other, move_message(rival.played, view)),
        ]
        gap = round(abs(own.cost - rival.cost))
        case = "close" if gap < 2 else "mine" if own.cost < rival.cost else "theirs"
        named = (decision.played.card for decision in (own, rival))
        return [
            title,
            board(view, {card: "named" for card in named if card is not None}),
            Figures("list", moves),
            Text(say("compare.verdict", case, n=gap), "note"),
        ]
