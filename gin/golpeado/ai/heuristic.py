"""The levels below Expert, and the yardstick: each keeps a low count, and knocks at a limit."""

from dataclasses import dataclass
from random import Random
from statistics import fmean

from gin.core.cards import each
from gin.core.moves import DRAW, Action, Move, Phase
from gin.golpeado.ai.prospects import Holding, takes_in
from gin.golpeado.engine.moves import KNOCK
from gin.golpeado.engine.view import View


@dataclass(frozen=True)
class Heuristic:
    limit: float  # The highest count that it knocks with, on its first turn.
    caution: float = 0  # How much that falls with each lap.
    least_limit: int = 0
    foresight: float = 0  # How far it trusts the next draw: 0 looks at the count alone.
    vagueness: float = 0  # In points: it misjudges each discard by up to so much.

    def __call__(self, view: View, chance: Random) -> Move:
        moves, holding = view.legal_moves(), Holding.of(view)
        if moves == [KNOCK]:
            return KNOCK
        if view.table.phase is Phase.DISCARD:
            card = min(
                each(holding.hidden),
                key=lambda c: self._rating(holding.toggling(c), view) + self._error(chance),
            )
            return Move(Action.DISCARD, card)
        laps = len(view.table.events) // (2 * len(view.table.laid))
        if KNOCK in moves and holding.points <= max(
            self.limit - self.caution * laps, self.least_limit
        ):
            return KNOCK
        counts = {take: holding.laying(take).lowest_after_discard() for take in takes_in(moves)}
        best = min(counts, key=counts.__getitem__, default=DRAW)
        return best if counts and counts[best] < holding.points else DRAW

    def _error(self, chance: Random) -> float:
        return self.vagueness * chance.random() if self.vagueness else 0

    def _rating(self, kept: Holding, view: View) -> float:
        if not self.foresight:
            return kept.points
        later = fmean(kept.counts_after(each(view.to_come), kept.hits(view.to_come)))
        return kept.points + self.foresight * (later - kept.points)
