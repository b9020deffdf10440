"""Two plays of one deal, side by side: their results, their errors, and where they parted."""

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
    other: Wording, rows: dict[str, tuple[Wording, Wording]], first: Wording | None = None
) -> Block:
    head = [Cell(), Cell(first or say("seat.column", "you")), Cell(other)]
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
        return [*map(count_errors, self._grades)]

    def grade(self) -> Thought[None]:
        for hand in self._hands[len(self._grades) :]:
            self._grades.append((yield from self._kind.coach.grades(hand, READER)))

    def results(self, other: Wording, first: Wording | None = None) -> Block:
        """The `first` hand is the reader's, unless it is named."""
        (mine, theirs), waiting = self._hands, ("…", "…")
        errors = (Number(self.errors[0]), Number(self.errors[1])) if self.is_graded else waiting
        points = signed(self.points[0]), signed(self.points[1])
        endings = _ending(mine), _ending(theirs)
        return results_grid(other, {"points": points, "ending": endings, "errors": errors}, first)

    def parting(self, other: Wording, first: Wording | None = None) -> list[Block]:
        title = Text(say("compare.parted"), "h3")
        if not self.is_graded:
            return [title, Progress(say("review.working"), None)]
        (mine, theirs), both = self._grades, zip(*(h.moves for h in self._hands), strict=False)
        step = next((n for n, (one, two) in enumerate(both) if one != two), None)
        if step is None:
            return [Text(say("compare.same"), "note")]
        view = self._hands[0].positions()[step].view(READER)
        if step not in mine:  # The computer of another release.
            return [Text(say("compare.rival"), "note")]
        own, rival = mine[step], theirs[step]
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
