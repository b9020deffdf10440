"""Two moves in one position, and the ways to weigh a fact by undoing it."""

from collections.abc import Callable, Iterable, Mapping
from math import fsum
from typing import Any

from gin.ai.expert.knocks import after_knocks
from gin.ai.expert.memory import Memory
from gin.ai.expert.options import Option
from gin.ai.expert.outcomes import OUTCOMES, VOID
from gin.ai.expert.player import Analysis
from gin.ai.expert.position import Position
from gin.ai.expert.reading import DRAWN, GIVES_GIN, WANTED
from gin.coach.averaging import judge, witnesses
from gin.core.cards import Card, Cards, each
from gin.core.coach.causes import Suspect, cause_among
from gin.core.coach.findings import Reason
from gin.core.moves import TAKE, Action, Phase
from gin.core.thinking import Thought
from gin.engine.sheet import Sheet

_CLEAR = 0.25  # Points.
_EARLY, _LATE = {"turns": 2, "stock": 27}, {"turns": 9, "stock": 14}
_LAST_DISCARDS = ("last_value", "second_value", "third_value", "lowest_value")
_OPPOSITES = {
    **dict.fromkeys(("late", "low-stock"), _EARLY),
    **dict.fromkeys(("early", "first", "full-stock"), _LATE),
    "low-discards": dict.fromkeys(_LAST_DISCARDS, 10),
    "high-discards": dict.fromkeys(_LAST_DISCARDS, 3),
    "takes": dict.fromkeys(("known", "last_taken", "takes"), 0),
}


def outcomes_of(sign: int, *kinds: str) -> list[int]:
    """Those that I win (1) or lose (-1), in one of these ways."""
    return [at for at, o in enumerate(OUTCOMES) if o.sign == sign and o.kind in kinds]


def chance_of(option: Option, outcomes: Iterable[int]) -> float:
    return fsum(option.outcomes[outcome] for outcome in outcomes)


def _with_unseen(memory: Memory, cards: Cards) -> Memory:
    return memory._replace(unseen=memory.unseen | cards)


THEY_END_IT = outcomes_of(-1, "knock", "gin")
I_AM_UNDERCUT, I_UNDERCUT = outcomes_of(-1, "undercut"), outcomes_of(1, "undercut")
I_KNOCK, I_GO_GIN = outcomes_of(1, "knock"), outcomes_of(1, "gin")


class Contrast:
    """Each way of undoing gives the points by which the preference for `best` then shrinks."""

    def __init__(self, analysis: Analysis, best: Option, other: Option) -> None:
        self.view, self.position = analysis.view, analysis.position
        self.best, self.other = best, other
        self._rate = self.position.payoffs.points_per_worth
        self.gap = max(0.0, best.worth - other.worth) * self._rate
        self._usual: dict[Position, float] = {}

    def cause(self, suspects: Iterable[Suspect]) -> Thought[list[Reason]]:
        return cause_among(suspects, self.gap)

    def without(self, cards: Cards) -> Thought[float]:
        """As if those cards were dead."""
        return self._shrinkage(lambda memory: memory._replace(unseen=memory.unseen & ~cards))

    def reviving(self, cards: Cards) -> Thought[float]:
        """As if those dead cards could still be drawn."""
        chances = {DRAWN + card: 1 / self.view.unseen.bit_count() for card in each(cards)}
        return self._shrinkage(lambda memory: _with_unseen(memory, cards), chances)

    def equally_safe(self, first: Card, second: Card) -> Thought[float]:
        """As if the opponent wanted each as much."""
        belief, changes = self.position.belief, dict[int, float]()
        for kind in (WANTED, GIVES_GIN):
            mean = (belief(kind, first) + belief(kind, second)) / 2
            changes |= {kind + first: mean, kind + second: mean}
        return self._shrinkage(lambda memory: memory, changes)

    def forgetting_takes(self, cards: Cards) -> Thought[float]:
        """As if the opponent had not been seen to take those cards."""
        return self._forgetting(cards, "known", "last_taken")

    def forgetting_refusals(self, cards: Cards) -> Thought[float]:
        """As if the opponent had neither thrown those cards nor let them go by."""
        zones = "thrown", "recently_thrown", "last_thrown", "passed", "recently_passed"
        return self._forgetting(cards, *zones)

    def _forgetting(self, cards: Cards, *zones: str) -> Thought[float]:
        def forget(memory: Memory) -> Memory:
            forgotten = memory._replace(**{zone: getattr(memory, zone) & ~cards for zone in zones})
            return _with_unseen(forgotten, cards)

        return self._shrinkage(forget, reread=True)

    def without_signs(self, signs: Iterable[str]) -> Thought[float]:
        """As if the opponent's play had shown the opposite."""
        changes: dict[str, Any] = {k: v for sign in signs for k, v in _OPPOSITES[sign].items()}
        known = self.view.known if "known" in changes else 0
        return self._shrinkage(lambda m: _with_unseen(m._replace(**changes), known), reread=True)

    def never_knocking(self) -> Thought[float]:
        """As if only gin could end the hand."""
        return self._shrinkage(lambda memory: memory._replace(limit=0))

    def unnoticed(self) -> Thought[float]:
        """As if the upcard could be had without the opponent seeing it taken."""
        return self._shrinkage(lambda memory: _with_unseen(memory, 1 << self.view.table.pile[-1]))

    def with_upcard(self, card: Card) -> Thought[float]:
        """As if that unseen card were on offer instead."""
        return self._shrinkage(
            lambda memory: memory._replace(unseen=memory.unseen & ~(1 << card)), upcard=card
        )

    def valuing(self, like: Mapping[int, int]) -> Thought[float]:
        """As if each of these outcomes were worth what another is."""
        yield
        worth, best, other = self.position.payoffs.values.worth, self.best, self.other
        return self._rate * fsum(
            (best.outcomes[at] - other.outcomes[at]) * (worth[at] - worth[instead])
            for at, instead in like.items()
        )

    def voiding(self, outcomes: Iterable[int]) -> Thought[float]:
        return self.valuing(dict.fromkeys(outcomes, VOID))

    def ignoring_deadwood(self) -> Thought[float]:
        """As if a hand that the opponent ends cost the same, whatever I was left with."""
        losses = outcomes_of(-1, "knock"), outcomes_of(-1, "gin")
        return self.valuing({at: kind[len(kind) // 2] for kind in losses for at in kind})

    def turns_on_the_score(self) -> Thought[bool]:
        """Whether the other move would be preferred at 0-0."""
        table = self.view.table
        level = Sheet.blank(table.rules)._replace(hands=table.sheet.hands)
        if level.totals == table.sheet.totals:
            return False
        view = self.view._replace(table=table._replace(sheet=level))
        analysis = yield from judge(view, self.position.evaluator)
        options = yield from analysis.options()
        worth = {option.move: option.worth for option in options}
        return (worth[self.best.move] - worth[self.other.move]) * self._rate < -_CLEAR

    def _shrinkage(
        self,
        undo: Callable[[Memory], Memory],
        changes: Mapping[int, float] | None = None,
        reread: bool = False,
        upcard: Card | None = None,
    ) -> Thought[float]:
        shrunk = []
        for position in witnesses(self.position):
            if position not in self._usual:
                self._usual[position] = yield from self._preference(position)
            view, memory, beliefs = position.view, undo(position.memory), position.beliefs.copy()
            if not memory.unseen:  # Expert cannot think with nothing left to draw.
                continue
            if reread:
                yield
                beliefs = position.evaluator.read_opponent(position.evaluator.reader, memory, 0)
            for at, value in (changes or {}).items():
                beliefs[at] = value
            if upcard is not None:
                pile = (*view.table.pile[:-1], upcard)
                view = view._replace(table=view.table._replace(pile=pile))
            view = view._replace(table=view.table._replace(stock=memory.stock))
            undone = position.supposing(view, memory, beliefs)
            shrunk.append(
                self._usual[position] - (yield from self._preference(undone, recount=reread))
            )
        return fsum(shrunk) / max(1, len(shrunk))

    def _preference(self, position: Position, recount: bool = False) -> Thought[float]:
        """For the best move, in points, without trying each draw."""
        yield
        view = position.view
        if view.table.phase is not Phase.DISCARD:
            options = yield from Analysis(view, position=position).draws(close_call=0)
            taking = fsum(o.worth if o.move == TAKE else -o.worth for o in options)
            return self._rate * (taking if self.best.move == TAKE else -taking)
        knocks = {k.move: f.worth for k, f in after_knocks(position, view, True)} if recount else {}
        best, other = (
            position.after_discards(view, 1 << option.card)[0].worth
            if option.move.action is Action.DISCARD
            else knocks.get(option.move, option.worth)
            for option in (self.best, self.other)
        )
        return self._rate * (best - other)
