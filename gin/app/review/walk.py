"""One seat's walk through the finished hands of a game. It only ever reads the game."""

from collections.abc import Iterable
from functools import partial

from gin.app.display.timeline import offers
from gin.app.place import Job
from gin.core.coach.findings import Advice, Decision, Luck, Priced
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
        self._advice: dict[tuple[int, int, Move], Advice] = {}
        self._ungraded: dict[int, list[tuple[int, AnyView, Move]]] = {}
        self._graded_so_far: dict[int, dict[int, Decision]] = {}
        self.number = self.step = 0
        self.compared: Move | None = None  # Asked about, in place of the move played.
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
        return self._advice.get(self._question) if self.decision else None

    @property
    def options(self) -> list[Priced]:
        """They stay known while another move's reason is being found."""
        here = (advice for at, advice in self._advice.items() if at[:2] == self._question[:2])
        return next((advice.options for advice in here), []) if self.decision else []

    @property
    def _question(self) -> tuple[int, int, Move]:
        return self.number, self.step, self.compared or self.hand.moves[self.step].plain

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
        self.offers = offers(self.hand, self.seat)
        self.step = next((o.step for o in self.offers if o.step >= step), len(self.hand.moves))
        # Before the move at this step. One step past the last move is the showdown.
        self.position = self.hand.positions()[self.step]
        self.compared = None

    def neighbour(self, by: int) -> int | None:
        """The next step on the timeline, or with -1 the one before."""
        steps = [offer.step for offer in self.offers][::by]
        return next((step for step in steps if (step - self.step) * by > 0), None)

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
        number, numbers = self.number, range(len(self.hands))
        if number in self.grades and not whole_game:
            if self.decision and self.advice is None:
                return Job((self, *self._question), self._explain)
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
        question, view = self._question, self.position.view(self.seat)
        self._advice[question] = yield from self._coach.advise(view, played=question[2])

    def _weigh_luck(self, number: int) -> Thought[None]:
        self.luck[number] = yield from self._coach.luck(self.hands[number], self.seat)


def grade_game(match: Match, seat: Seat) -> Thought[Errors]:
    decisions: list[Decision] = []
    for hand in match.game.hands:
        decisions += (yield from match.kind.coach.grades(hand, seat)).values()
    return errors_of(decisions)
