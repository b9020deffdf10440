"""A walk through the finished hands of a game. It only ever reads the game."""

from collections.abc import Iterable

from gin.ai.expert.race import race_for
from gin.ai.player import Thought
from gin.coach.advice import Advice, advise
from gin.coach.grading import Decision, choices, grade
from gin.coach.luck import Luck, luck
from gin.engine.game import Game
from gin.engine.hand import Hand
from gin.saves.documents import Errors, Slips
from gin.saves.records import HUMAN, Match


def _errors(decisions: Iterable[Decision]) -> Errors:
    costs: dict[str, list[float]] = {"draws": [], "discards": [], "knocks": []}
    for decision in decisions:
        costs[decision.kind].append(decision.cost)
    return Errors(
        **{kind: Slips(len(each), round(100 * sum(each))) for kind, each in costs.items()}
    )


class Review:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.hands = [hand for hand in match.game.hands if hand.over]
        self.grades: dict[int, dict[int, Decision]] = {}  # By hand, then by move.
        self.luck: dict[int, Luck] = {}
        self._advice: dict[tuple[int, int], Advice] = {}
        self.progress = 0.0  # Through the hand being graded.
        self.number = self.step = 0
        self.answer_shown = False
        self.go_to(len(self.hands) - 1, 0)

    @property
    def hand(self) -> Hand:
        return self.hands[self.number]

    @property
    def decision(self) -> Decision | None:
        return self.grades.get(self.number, {}).get(self.step)

    @property
    def advice(self) -> Advice | None:
        return self._advice.get((self.number, self.step))

    def go_to(self, number: int, step: int) -> None:
        self.number = max(0, min(number, len(self.hands) - 1))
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

    def game_here(self) -> Game:
        position = self.position
        return Game(position.table.sheet, tuple(self.hands[: self.number]), position)

    def chances(self) -> list[tuple[float, float]]:
        """The chance of winning, against time counted in hands."""
        race, points = race_for(self.match.game.rules), []
        for number, hand in enumerate(self.hands):
            points.append((float(number), race.chance(hand.table.sheet)))
            for step, decision in self.grades.get(number, {}).items():
                points.append((self.moment(number, step + 0.5), decision.chance))
        last = self.hands[-1]
        return [*points, (len(self.hands), race.chance(last.table.sheet.add(last.win)))]

    def moment(self, number: int, step: float) -> float:
        return number + step / len(self.hands[number].moves)

    def next_task(self) -> Thought[None] | None:
        """What the player is looking at comes first, and then the rest of the game."""
        if self.number not in self.grades:
            return self._grade_hand(self.number)
        if self.answer_shown and self.advice is None:
            return self._explain()
        if self.number not in self.luck:
            return self._weigh_luck(self.number)
        ungraded = [number for number in range(len(self.hands)) if number not in self.grades]
        return self._grade_hand(ungraded[-1]) if ungraded else None

    def _grade_hand(self, number: int) -> Thought[None]:
        hand, graded = self.hands[number], {}
        for step, view, move in choices(hand, HUMAN):
            self.progress = step / len(hand.moves)
            graded[step] = yield from grade(view, move)
        self.grades[number] = graded

    def _explain(self) -> Thought[None]:
        place = self.number, self.step
        self._advice[place] = yield from advise(self.position.view(HUMAN))

    def _weigh_luck(self, number: int) -> Thought[None]:
        self.luck[number] = yield from luck(self.hands[number], HUMAN)


def grade_game(match: Match) -> Thought[Errors]:
    decisions = []
    for hand in match.game.hands:
        for _, view, move in choices(hand, HUMAN):
            decisions.append((yield from grade(view, move)))
    return _errors(decisions)
