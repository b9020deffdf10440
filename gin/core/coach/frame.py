"""Advice, grades and luck, for any game whose Expert can judge a position."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from math import fsum
from typing import Generic, NamedTuple, cast

from gin.core.cards import Card
from gin.core.coach.findings import THRESHOLDS, Advice, Decision, Luck, Priced, Reason
from gin.core.coach.glance import Glance
from gin.core.moves import Action, Move, Phase, Seat
from gin.core.states import HandT, SheetT, ViewT
from gin.core.thinking import Thought


class Judgement(NamedTuple):
    """One position. A move is known by its place among the options, so the best is 0."""

    options: list[Priced]  # The cheapest first.
    chances: list[float]  # Of winning the game, after each.
    holdings: dict[Card, float]  # Empty, if this Expert does not read single cards.
    explain: Callable[[int, int], Thought[list[Reason]]]  # Why the first beats the second.
    obvious: int = 0  # A move that a player would expect, which the best is then set against.

    def place_of(self, move: Move) -> int:
        return [option.move.plain for option in self.options].index(move.plain)

    def explain_choice(self, choice: int, rivals: Sequence[int]) -> Thought[list[Reason]]:
        """Against the first rival, or the first that differs on whether to end the hand."""
        ends = [option.move.ends_hand for option in self.options]
        unlike = (rival for rival in rivals if ends[rival] != ends[choice])
        return self.explain(choice, next(unlike, rivals[0] if rivals else choice))

    def explain_error(self, played: int) -> Thought[list[Reason]]:
        """Against the best move, unless the fault was in the card and not in the kind of move."""
        (move, cost), least = self.options[played], THRESHOLDS["inaccuracy"]
        alike = [option.move.action for option in self.options].index(move.action)
        for_the_kind = self.options[alike].cost
        is_the_card = cost >= least and for_the_kind < min(cost - for_the_kind, least)
        return self.explain(alike if is_the_card else 0, played)

    def reasons_for(self, place: int) -> Thought[list[Reason]]:
        if place:
            return self.explain_error(place)
        return self.explain_choice(
            0, [self.obvious] if self.obvious else range(1, len(self.options))
        )


class Coach(ABC, Generic[SheetT, HandT, ViewT]):
    """Costs are in points at this score: the chance of winning that is lost, restated in points.

    So they are plain expected points in a level game, and a move that is right for the score
    costs nothing even if another would score more.
    """

    @abstractmethod
    def judge(self, view: ViewT, expected: Move | None = None) -> Thought[Judgement]:
        """Every legal move. If the one `expected` proves the best, the rest may be left out."""

    @abstractmethod
    def value_of_deal(self, start: HandT, holder: Seat, seat: Seat) -> Thought[float]:
        """The points to expect from the holder's cards, if that seat had them and moved first."""

    @abstractmethod
    def values_of_draws(self, before: HandT) -> Thought[dict[Card, float]]:
        """The points that the player to move can expect after each card of the stock."""

    @abstractmethod
    def chance(self, sheet: SheetT, seat: Seat) -> float:
        """Of winning the game."""

    @abstractmethod
    def stake(self, view: ViewT) -> float:
        """The points of a typical win, in this hand."""

    @abstractmethod
    def result(self, hand: HandT, seat: Seat) -> float:
        """What a finished hand did for the seat, in the points that costs are in."""

    def advise(self, view: ViewT, played: Move | None = None) -> Thought[Advice]:
        """The reasons set the best move against the one played, or else against the runner-up."""
        judged = yield from self.judge(view)
        reasons = yield from judged.reasons_for(judged.place_of(played) if played else 0)
        return Advice(judged.options, reasons, judged.holdings)

    def every_move(self, view: ViewT) -> Thought[list[tuple[Priced, list[Reason]]]]:
        """Each legal move, with why the best beats it. The best is set against the runner-up."""
        judged, found = (yield from self.judge(view)), []
        for place, option in enumerate(judged.options):
            why = judged.explain(0, place) if place else judged.reasons_for(0)
            found.append((option, (yield from why)))
        return found

    def choices(self, hand: HandT, seat: Seat) -> Iterator[tuple[int, ViewT, Move]]:
        """Each move that the seat chose, with its number and what could be seen."""
        for number, (before, move) in enumerate(zip(hand.positions(), hand.moves, strict=False)):
            view, table = before.view(seat), before.table
            if table.turn == seat and (table.phase is Phase.DISCARD or view.legal_moves()[1:]):
                yield number, cast(ViewT, view), move

    def grade(self, view: ViewT, move: Move) -> Thought[Decision]:
        """On what its player could know then."""
        judged = yield from self.judge(view, move.plain)
        place, best = judged.place_of(move), judged.options[0].move
        return Decision(move.plain, best.plain, judged.options[place].cost, judged.chances[place])

    def grades(self, hand: HandT, seat: Seat) -> Thought[dict[int, Decision]]:
        """Of each move that the seat chose, by its number."""
        graded = {}
        for number, view, move in self.choices(hand, seat):
            graded[number] = yield from self.grade(view, move)
        return graded

    def luck(self, hand: HandT, seat: Seat) -> Thought[Luck]:
        """What the cards did, in expected points, whatever the players did with them.

        A deal is set against the others' deals, and a draw against the rest of the real stock.
        """
        positions, deals = hand.positions(), {}
        for holder in (holder for holder, cards in enumerate(hand.held) if cards):
            deals[holder] = yield from self.value_of_deal(positions[0], holder, seat)
        draws = dict.fromkeys(deals, 0.0)
        for before, move in zip(positions, hand.moves, strict=False):
            if move.action is Action.DRAW:
                values = yield from self.values_of_draws(before)
                draws[before.table.turn] += values[before.stock[0]] - _mean(values)
        return Luck(deals.pop(seat) - _mean(deals), draws.pop(seat), -_mean(draws))


class ReadingCoach(Coach[SheetT, HandT, ViewT]):
    """One that reads the rival's cards, and teaches rules of thumb."""

    @abstractmethod
    def wanted(self, view: ViewT) -> Thought[dict[Card, float]]:
        """The chance that the rival would meld each card, mine or unseen, if they lack it."""

    @abstractmethod
    def glance(self, view: ViewT) -> Glance: ...


def _mean(values: dict[int, float]) -> float:
    return fsum(values.values()) / len(values)
