"""Judges a described position, by averaging over its likely histories.

Expert has only ever seen whole piles, and takes a short one for an early hand. Nor does any pile
show the discards that the player took. So it is asked about whole histories. Only its figures leave
this module: the view, and so every card that a reason calls live or dead, stays as it was given.
"""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from math import fsum

from gin.ai.expert.counting import Openings
from gin.ai.expert.evaluator import Evaluator
from gin.ai.expert.forecasting import Forecast
from gin.ai.expert.options import Option
from gin.ai.expert.player import Analysis, analyse
from gin.ai.expert.position import Position
from gin.coach.histories import histories
from gin.core.cards import Cards
from gin.core.coach.described import UNKNOWN_DRAW
from gin.core.moves import Phase
from gin.core.thinking import Thought
from gin.engine.view import View

_WITNESSES = 12  # Enough to weigh a fact, since the same ones are asked with it and without it.
_FOR_A_DRAW = 6  # Histories. Expert may try every card of the stock in each, which is slow.
_DOUBT = 1e-6


def _means(rows: Iterable[Iterable[float]]) -> list[float]:
    return [fsum(cells) / len(cells) for cells in zip(*rows, strict=True)]


def _mean_forecast(forecasts: Sequence[Forecast | Option]) -> Forecast:
    worth, chance, points = _means((f.worth, f.chance, f.points) for f in forecasts)
    return Forecast(worth, chance, points, _means(f.outcomes for f in forecasts))


def _mean_option(given: Option, imagined: list[Option]) -> Option:
    mean = _mean_forecast(imagined)
    # What is certain in every history tried is still not certain, unless the given cards say so.
    chance = mean.chance + _DOUBT * (given.chance - mean.chance)
    [(layout, _)] = Counter(option.layout for option in imagined).most_common(1)
    return Option(given.move, mean.worth, chance, mean.points, mean.outcomes, layout)


class _MeanPosition(Position):
    """It remembers only what was given, and believes and foresees what the histories do."""

    def __init__(self, given: Position, imagined: list[Position], beliefs: list[float]) -> None:
        vars(self).update(vars(given))
        self.imagined, self.beliefs = imagined, given.evaluator.array(beliefs)

    def their_deadwood(self, turn: View, openings: Openings) -> list[float]:
        return _means(position.their_deadwood(turn, openings) for position in self.imagined)

    def after_discards(self, turn: View, discards: Cards) -> list[Forecast]:
        rows = (position.after_discards(turn, discards) for position in witnesses(self))
        return [_mean_forecast(forecasts) for forecasts in zip(*rows, strict=True)]


def witnesses(position: Position) -> list[Position]:
    """The positions in which to undo a fact: some of its histories, or else itself."""
    return position.imagined[:_WITNESSES] if isinstance(position, _MeanPosition) else [position]


class _MeanAnalysis(Analysis):
    def __init__(self, position: Position, options: list[Option]) -> None:
        super().__init__(position.view, position=position)
        self._options = options

    def options(self, thorough: bool = True) -> Thought[list[Option]]:
        yield
        return self._options


# Each move that is explained asks again, about the position and about the same at 0-0.
_recent: deque[Analysis] = deque(maxlen=2)


def judge(view: View, evaluator: Evaluator | None = None) -> Thought[Analysis]:
    """Expert's analysis, of a view from real play or from a description."""
    given = yield from analyse(view, evaluator)
    if UNKNOWN_DRAW not in view.table.events:
        return given
    evaluator = given.position.evaluator
    for earlier in _recent:
        if earlier.view == view and earlier.position.evaluator.valuer is evaluator.valuer:
            return earlier
    is_draw = view.table.phase is not Phase.DISCARD
    options = yield from (given.draws(close_call=0) if is_draw else given.options())
    positions, beliefs = list[Position](), []
    found = {option.move: list[Option]() for option in options}
    for history in histories(view):
        analysis = yield from analyse(history, evaluator)
        beliefs.append(analysis.position.beliefs)
        if not is_draw or len(positions) < _FOR_A_DRAW:
            positions.append(analysis.position)
            for option in (yield from analysis.options()):
                found[option.move].append(option)
    yield
    means = [_mean_option(option, found[option.move]) for option in options]
    means.sort(key=lambda option: -option.worth)
    _recent.append(_MeanAnalysis(_MeanPosition(given.position, positions, _means(beliefs)), means))
    return _recent[-1]
