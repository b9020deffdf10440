"""Expert's judgement of every legal move."""

from collections.abc import Callable, Sequence
from itertools import chain
from math import fsum, prod
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

from gin.core.cards import Card, each
from gin.core.moves import DRAW, Action, Move
from gin.core.network import Network, begin, feed, finish, sigmoid, softmax, zeros
from gin.core.thinking import Thought
from gin.core.weights import Blueprint
from gin.golpeado.ai.expert.features import (
    COUNTS,
    READER_INPUTS,
    VALUER_INPUTS,
    Describer,
    Inputs,
    reader_inputs,
    setting_inputs,
)
from gin.golpeado.ai.expert.stakes import ENDINGS, worths_for
from gin.golpeado.ai.prospects import Holding
from gin.golpeado.engine.moves import KNOCK
from gin.golpeado.engine.view import View

WEIGHTS_FILE = Path(__file__).with_name("weights.bin")
_READER, _VALUER = (READER_INPUTS, 32, 24, COUNTS), (VALUER_INPUTS, 64, 32, len(ENDINGS))
BLUEPRINT = Blueprint(__package__, WEIGHTS_FILE, (_READER, _VALUER))


def _read(network: Network, inputs: list[float]) -> list[float]:
    logits, chances = finish(network, feed(network, begin(network), inputs, 0)), zeros(COUNTS)
    for index in range(COUNTS):
        chances[index] = sigmoid(logits[index])
    return chances


def _forecast(network: Network, inputs: list[float]) -> list[float]:
    return softmax(finish(network, feed(network, begin(network), inputs, 0)))


class Evaluator(NamedTuple):
    """The networks, and the functions that the lab compiles."""

    reader: Network
    valuer: Network
    read: Callable[[Network, Any], Any] = _read
    forecast: Callable[[Network, Any], Any] = _forecast
    array: Callable[[Any], Any] = list
    floats: Callable[[Any], list[float]] = list


class Option(NamedTuple):
    move: Move
    forecast: Sequence[float]  # The chance of each ending.
    worth: float
    kept: Holding  # After a take, and the best discard too.
    inputs: Inputs | None = None  # A knock has none.
    thrown: Card | None = None


class Analysis:
    def __init__(self, view: View, evaluator: Evaluator) -> None:
        self.view, self._evaluator, self.holding = view, evaluator, Holding.of(view)
        sheet = view.table.sheet
        self.worths, self.rivals = worths_for(sheet, view.seat), sheet.in_turn_from(view.seat)[1:]
        self.readings = [reader_inputs(view, rival) for rival in self.rivals]
        below = [self._run(evaluator.read, evaluator.reader, each) for each in self.readings]
        # By my count, the chance that any rival's is lower.
        self.risks = [0.0, *(1 - prod(1 - p for p in each) for each in zip(*below, strict=True))]
        self.describer = Describer(view, self.risks)
        self._setting = setting_inputs(view, self.risks, self.worths)

    def of(self, view: View) -> "Analysis":
        return Analysis(view, self._evaluator)

    def _run(self, run: Callable[[Network, Any], Any], net: Network, inputs: Any) -> list[float]:
        return self._evaluator.floats(run(net, self._evaluator.array(inputs)))

    def all_inputs(self, inputs: Inputs) -> list[float]:
        return [*self._setting, *chain(*inputs)]

    def forecast(self, inputs: Inputs) -> list[float]:
        return self._run(self._evaluator.forecast, self._evaluator.valuer, self.all_inputs(inputs))

    def worth(self, forecast: Sequence[float]) -> float:
        return fsum(map(mul, forecast, self.worths))

    def valued(self, move: Move, kept: Holding, thrown: Card | None) -> Option:
        inputs = self.describer.inputs(kept, thrown)
        forecast = self.forecast(inputs)
        return Option(move, forecast, self.worth(forecast), kept, inputs, thrown)

    def discards(self, holding: Holding, every: bool = False) -> list[Option]:
        """The best first. One that adds to the count is tried only if all do, or `every` is."""
        kept = {card: holding.toggling(card) for card in each(holding.hidden)}
        sound = [card for card in kept if kept[card].points <= holding.points]
        options = (
            self.valued(Move(Action.DISCARD, card), kept[card], card)
            for card in (sound if sound and not every else kept)
        )
        return sorted(options, key=lambda option: -option.worth)

    def _option(self, move: Move) -> Option:
        if move == DRAW:
            return self.valued(move, self.holding, None)
        if move != KNOCK:
            return self.discards(self.holding.laying(move))[0]._replace(move=move)
        risk = 0.0 if self.view.instant_win else self.risks[min(self.holding.points, COUNTS)]
        forecast = 1 - risk, 0.0, 0.0, risk
        return Option(move, forecast, self.worth(forecast), self.holding)

    def options(self, every: bool = False) -> list[Option]:
        """The best first."""
        moves = self.view.legal_moves()
        if moves[0].action is Action.DISCARD:
            return self.discards(self.holding, every)
        return sorted(map(self._option, moves), key=lambda option: -option.worth)


def analyse(view: View, evaluator: Evaluator | None = None) -> Thought[Analysis]:
    if evaluator is None:
        reader, valuer = yield from BLUEPRINT.load()
        evaluator = Evaluator(reader, valuer)
    return Analysis(view, evaluator)


def expert(view: View, evaluator: Evaluator | None = None) -> Thought[Move]:
    return (yield from analyse(view, evaluator)).options()[0].move
