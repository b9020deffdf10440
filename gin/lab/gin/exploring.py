"""Expert's own ranking of the moves, strayed from a little so that other moves are learned too."""

from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple, TypeAlias, get_args

from gin.ai.expert.evaluator import Evaluator
from gin.ai.expert.options import Option
from gin.ai.expert.player import Analysis
from gin.ai.simple import simple
from gin.core.moves import DRAW, Move, Phase
from gin.core.thinking import conclude
from gin.engine.melds import deadwood
from gin.engine.view import View
from gin.lab.train.course import Exploration

# The network itself, or the network made to knock at once or only with gin.
Temper: TypeAlias = Literal["free", "eager", "patient"]
TEMPERS: tuple[Temper, ...] = get_args(Temper)

_LOOK_AT_ALL = 0.1  # An absurd discard that is overrated must sometimes be seen, to be put right.
_BLUNDERS = 0.008  # The coach has to price bad moves too.
_MISSED_KNOCKS = 0.015  # So that the cost of playing on is learned too, even with gin.
_STRAY_OFFERS = 0.1


class Choice(NamedTuple):
    analysis: Analysis
    options: list[Option]  # The best first.
    chosen: Option


@dataclass(frozen=True)
class Explorer:
    evaluator: Evaluator
    exploration: Exploration
    temper: Temper = "free"

    def __call__(self, view: View, chance: Random) -> Move:
        return DRAW if view.table.both_passed else self.choose(view, chance).chosen.as_played

    def choose(self, view: View, chance: Random) -> Choice:
        analysis = Analysis(view, self.evaluator)
        if view.table.phase is Phase.DISCARD:
            options = conclude(analysis.options(thorough=chance.random() < _LOOK_AT_ALL))
            return Choice(analysis, options, self._end_turn(view, options, chance))
        options = conclude(analysis.draws(close_call=0))
        return Choice(analysis, options, self._draw(view, options, chance))

    def _draw(self, view: View, options: list[Option], chance: Random) -> Option:
        noise, greed = self.exploration
        if chance.random() < 10 * greed:
            return next(option for option in options if option.move == simple(view, chance))
        if view.table.phase is Phase.OFFER and chance.random() < _STRAY_OFFERS:
            return options[-1]
        return max(options, key=lambda option: option.worth + chance.gauss(0, noise))

    def _end_turn(self, view: View, options: list[Option], chance: Random) -> Option:
        noise, greed = self.exploration
        discards = [option for option in options if not option.layout]
        knock = next((option for option in options if option.layout), None)
        if knock and knock.layout:
            lead = knock.worth - discards[0].worth + 10 * greed
            wants = lead > chance.gauss(0, noise) and chance.random() > _MISSED_KNOCKS
            if self.temper == "patient":
                wants = not knock.layout.loose
            if wants or self.temper == "eager":
                return knock
        if chance.random() < _BLUNDERS:
            return chance.choice(discards)

        def appeal(option: Option) -> float:
            left = greed and greed * deadwood(view.cards ^ 1 << option.card)
            return option.worth - left + chance.gauss(0, noise)

        return max(discards, key=appeal)
