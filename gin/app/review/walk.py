"""One seat's walk through the finished hands of a game. It only ever reads the game."""

from collections.abc import Iterable
from functools import partial

from gin.app.place import Job
from gin.core.coach.findings import Advice, Decision, Luck
from gin.core.moves import Move, Seat
from gin.core.states import AnyHand, AnyView
from gin.core.thinking import Thought
from gin.games.match import Match
from gin.saves.documents import DecisionCosts, Errors


def errors_of(decisions: Iterable[Decision]) -> Errors:
    costs: dict[str, list[float]] = {"draws": [], "discards": [], "knocks": []}
    for decision in decisions:
        costs[decision.kind].append(decision.cost)
    return Errors(
        **{kind: DecisionCosts(len(each), round(100 * sum(each))) for kind, each in costs.items()}
    )


class Review:
    def __init__(self, match: Match, seat: Seat) -> None:
        self.match, self.seat = match, seat
        self._coach = match.kind.coach
        self.hands = [hand for hand in match.game.hands if hand.over and hand.held[seat]]
        self.grades: dict[int, dict[int, Decision]] = {}  # By hand, then by move.
        self.luck: dict[int, Luck] = {}
        self._advice: dict[tuple[int, int], Advice] = {}
        self._ungraded: dict[int, list[tuple[int, AnyView, Move]]] = {}
        self._graded_so_far: dict[int, dict[int, Decision]] = {}
        self.number = self.step = 0
        self.answer_shown = False
        self.go_to(len(self.hands) - 1)

    @property
    def hand(self) -> AnyHand:
        return self.hands[self.number]

    @property
    def decision(self) -> Decision | None:
        return self.grades.get(self.number, {}).get(self.step)

    @property
    def decisions(self) -> list[Decision]:
        """All that are graded so far."""
        return [decision for graded in self.grades.values() for decision in graded.values()]

    @property
    def is_graded(self) -> bool:
        return len(self.grades) == len(self.hands)

    @property
    def advice(self) -> Advice | None:
        return self._advice.get((self.number, self.step))

    @property
    def progress(self) -> float:
        """Through the grading of the hand in sight."""
        return max(self._graded_so_far.get(self.number, ()), default=0) / len(self.hand.moves)

    def go_to(self, number: int, step: int | None = None) -> None:
        """By default to the hand's costliest decision, as soon as that is known."""
        self.number = max(0, min(number, len(self.hands) - 1))
        graded = self.grades.get(self.number)
        self.seeking = step is None and graded is None
        if step is None:
            step = max(graded, key=lambda at: graded[at].cost) if graded else 0
        self.step = max(0, min(step, len(self.hand.moves)))
        # Before the move at this step. One step past the last move is the showdown.
        self.position = self.hand.positions()[self.step]
        self.answer_shown = False

    def next_mistake(self) -> tuple[int, int] | None:
        """The next move that is graded worse than good, going round to the first."""
        places = [
            (number, step)
            for number, graded in sorted(self.grades.items())
            for step, decision in graded.items()
            if decision.grade != "good"
        ]
        later = [place for place in places if place > (self.number, self.step)]
        return next(iter(later or places), None)

    def chances_between_hands(self) -> list[float]:
        """Of winning the game: before each of the seat's hands, and after the last."""
        game = self.match.game
        sheets = [*(hand.table.sheet for hand in game.hands), game.sheet][: len(self.hands) + 1]
        return [self._coach.chance(sheet, self.seat) for sheet in sheets]

    def chances(self) -> list[tuple[float, float]]:
        """The same after each graded decision too, against time counted in hands."""
        within = (
            (self.moment(number, step + 0.5), decision.chance)
            for number, graded in self.grades.items()
            for step, decision in graded.items()
        )
        return sorted([*enumerate(self.chances_between_hands()), *within])

    def moment(self, number: int, step: float) -> float:
        return number + step / len(self.hands[number].moves)

    def next_job(self, whole_game: bool = False) -> Job | None:
        """What is in sight comes first. Other hands' luck is weighed only for the `whole_game`."""
        number, step, numbers = self.number, self.step, range(len(self.hands))
        if number in self.grades and not whole_game:
            if self.answer_shown and self.advice is None:
                return Job((self, "explain", number, step), self._explain)
            if number not in self.luck:
                return self._luck_job(number)
        for ungraded in (n for n in (number, *numbers[::-1]) if n not in self.grades):
            done = len(self._graded_so_far.get(ungraded, ()))
            return Job((self, "grade", ungraded, done), partial(self._grade_next, ungraded))
        return next((self._luck_job(n) for n in numbers if whole_game and n not in self.luck), None)

    def _luck_job(self, number: int) -> Job:
        return Job((self, "luck", number), partial(self._weigh_luck, number))

    def _grade_next(self, number: int) -> Thought[None]:
        if number not in self._ungraded:
            self._ungraded[number] = list(self._coach.choices(self.hands[number], self.seat))
        waiting, graded = self._ungraded[number], self._graded_so_far.setdefault(number, {})
        if waiting:
            step, view, move = waiting[0]
            graded[step] = yield from self._coach.grade(view, move)
            del waiting[0]
        if not waiting:
            self.grades[number] = graded
            if self.seeking and number == self.number:
                self.go_to(number)

    def _explain(self) -> Thought[None]:
        place, view = (self.number, self.step), self.position.view(self.seat)
        self._advice[place] = yield from self._coach.advise(view, played=self.hand.moves[self.step])

    def _weigh_luck(self, number: int) -> Thought[None]:
        self.luck[number] = yield from self._coach.luck(self.hands[number], self.seat)


def grade_game(match: Match, seat: Seat) -> Thought[Errors]:
    decisions: list[Decision] = []
    for hand in match.game.hands:
        decisions += (yield from match.kind.coach.grades(hand, seat)).values()
    return errors_of(decisions)
