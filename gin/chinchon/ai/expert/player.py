"""Expert's choice of move, for play, training and the coach alike. It pauses often."""

from collections.abc import Callable, Iterable
from math import fsum
from operator import mul
from typing import Any, NamedTuple

from gin.chinchon.ai.expert import reading, valuing
from gin.chinchon.ai.expert.features import NO_CARD
from gin.chinchon.ai.expert.memory import Rival, rivals_of, sight_of
from gin.chinchon.ai.expert.payoffs import Payoffs, highest_close, payoffs_for
from gin.chinchon.ai.expert.reading import BELIEFS, DRAWN_NOW
from gin.chinchon.ai.expert.valuing import Setting, Throw
from gin.chinchon.ai.expert.weights import BLUEPRINT
from gin.chinchon.ai.solver import NO_CLOSE, WINS, after_each_draw, completers, groups_in, melds_in
from gin.chinchon.ai.stalemate import ways_out
from gin.chinchon.engine.view import View
from gin.core.cards import Card, Cards, each
from gin.core.moves import DRAW, TAKE, Action, Move, Phase
from gin.core.network import Network, Sums, zeros
from gin.core.thinking import Thought

# Effort is counted in work, never in seconds: a slow phone plays the same moves.
CLOSE_CALL = 0.06  # In units of worth, about a point. Nearer than this, every draw is tried.
_PATIENCE = 4  # Reshuffles.
# What is certain outranks the network.
_FOOLISH, _SOUND, _WINNING = range(3)


class Evaluator(NamedTuple):
    """The networks and the functions over them. The lab passes the same ones, compiled."""

    reader: Network
    valuer: Network
    read_rival: Callable[..., None] = reading.read_rival
    settle: Callable[..., None] = reading.settle
    after_a_draw: Callable[[list[float], Cards], list[float]] = reading.after_a_draw
    setting_sums: Callable[..., Sums] = valuing.setting_sums
    foresee: Callable[[Setting, Cards, Card], list[float]] = valuing.foresee
    throws: Callable[[Setting, Cards, Cards, bool, bool], list[Throw]] = valuing.throws
    best_forecast: Callable[[Setting, Cards, Cards, bool], list[float]] = valuing.best_forecast
    expected: Callable[[list[float], list[float]], float] = valuing.expected
    zeros: Callable[[int], list[float]] = zeros
    array: Callable[[Any], list[float]] = list


class Option(NamedTuple):
    move: Move
    worth: float  # What Expert maximises: see `Payoffs`.
    forecast: list[float]  # The chance of each outcome.
    rank: int = _SOUND
    score: int = NO_CLOSE  # Of a close.


class Analysis(NamedTuple):
    """One position, as Expert sees it."""

    view: View
    evaluator: Evaluator
    payoffs: Payoffs
    setting: Setting

    def belief(self, block: int, card: Card) -> float:
        return float(self.setting.beliefs[block + card])

    def worth(self, forecast: list[float]) -> float:
        return self.evaluator.expected(forecast, self.setting.worth)

    def points(self, forecast: list[float]) -> float:
        """Expected from this hand: the other side's, less mine."""
        return fsum(map(mul, forecast, self.payoffs.points))

    def chance(self, forecast: list[float]) -> float:
        """Of winning the game."""
        return min(1.0, fsum(map(mul, forecast, self.payoffs.chances)))

    def options(self, close_call: float = CLOSE_CALL, every: bool = False) -> Thought[list[Option]]:
        """The moves worth a thought, or `every` legal one. The best comes first."""
        if self.view.table.phase is Phase.DRAW:
            found = yield from self._draws(close_call)
        else:
            yield
            found = self._throws(self.view.cards, self.view.discardable, every)
        return sorted(found, key=lambda option: (-option.rank, -option.worth))

    def playable(self, close_call: float = CLOSE_CALL) -> Thought[list[Option]]:
        """The network sees one draw ahead, and would sit on a dead hand for ever."""
        options, moves = (yield from self.options(close_call)), ways_out(self.view, _PATIENCE)
        best = self.after_taking() if moves and options[0].move == TAKE else options[0]
        if not moves or best.score != NO_CLOSE:
            return options
        return [o for o in (yield from self.options(0, every=True)) if o.move in moves]

    def before_drawing(self) -> list[float]:
        """The network's own forecast for a draw from the stock, without trying each card."""
        return self.evaluator.foresee(self.setting, self.view.cards, NO_CARD)

    def after_taking(self) -> Option:
        """The best way to end the turn, with the top discard."""
        cards = self.view.cards
        found = self._throws(cards | 1 << self.view.table.pile[-1], cards, every=False)
        return max(found, key=lambda option: (option.rank, option.worth))

    def after_discarding(self, card: Card) -> list[float]:
        return self.evaluator.foresee(self.setting, self.view.cards ^ 1 << card, card)

    def after_each_draw(self, possible: Iterable[Card]) -> Thought[dict[Card, list[float]]]:
        """How the hand will end, after the best throw with each of those cards from the stock."""
        beliefs = self.evaluator.after_a_draw(self.setting.beliefs, self.setting.sight.unseen)
        setting, found = self.setting._replace(beliefs=beliefs), {}
        void = self._ends_void(Action.DRAW)
        for card in possible:
            yield
            cards = self.view.cards | 1 << card
            found[card] = self.evaluator.best_forecast(setting, cards, cards, void)
        return found

    def _ends_void(self, action: Action) -> bool:
        table = self.view.table
        return (table.after(action) if table.phase is Phase.DRAW else table).last_turn

    def _option(self, move: Move, forecast: list[float]) -> Option:
        return Option(move, self.worth(forecast), forecast)

    def _draws(self, close_call: float) -> Thought[list[Option]]:
        yield
        take = self.after_taking()._replace(move=TAKE)
        draw = self._option(DRAW, self.before_drawing())
        if abs(take.worth - draw.worth) < close_call or self._ends_void(Action.DRAW):
            draw = self._option(DRAW, (yield from self._over_every_draw()))
        return [draw, take]

    def _over_every_draw(self) -> Thought[list[float]]:
        possible = [card for card in each(self.view.unseen) if self.belief(DRAWN_NOW, card)]
        forecasts = (yield from self.after_each_draw(possible)).values()
        chances = [self.belief(DRAWN_NOW, card) for card in possible]
        total, columns = fsum(chances), zip(*forecasts, strict=True)
        return self.evaluator.array([fsum(map(mul, chances, column)) / total for column in columns])

    def _throws(self, cards: Cards, allowed: Cards, every: bool) -> list[Option]:
        found = self.evaluator.throws(
            self.setting, cards, allowed, self._ends_void(Action.TAKE), every
        )
        least = min(throw.score for throw in found)
        openings = [self._openings(t) for t in found if t.score == least != NO_CLOSE]
        options = []
        for throw in found:
            if throw.score == NO_CLOSE:
                move = Move(Action.DISCARD, throw.card)
                sound = throw.sensible and (least > 0 or self._may_beat(least, cards, throw.card))
            else:
                melds = tuple(sorted(filter(None, (throw.first, throw.second))))
                move, mine = Move(Action.KNOCK, throw.card, melds), self._openings(throw)
                sound = throw.score == least and all(o == mine or o & ~mine for o in openings)
            rank = _WINNING if throw.score == WINS else _SOUND if sound else _FOOLISH
            options.append(Option(move, throw.worth, throw.forecast, rank, throw.score))
        return options

    def _may_beat(self, score: int, cards: Cards, discard: Card) -> bool:
        """Whether one more card could better that score, which alone is a reason to pass it up."""
        terms, kept = self.setting.sight.terms, cards ^ 1 << discard
        groups = groups_in(kept, terms)
        closing = after_each_draw(kept, groups, melds_in(kept, groups), terms).closing
        return any(closing[card] < score for card in each(terms.cards & ~cards))

    def _openings(self, close: Throw) -> Cards:
        """The cards that another player may hold, and could lay off on this close."""
        sight = self.setting.sight
        if close.score < 0 or not sight.layoffs:
            return 0
        fitting = completers(close.first, sight.terms) | completers(close.second, sight.terms)
        return fitting & (sight.unseen | sight.known)


def analyse(
    view: View, evaluator: Evaluator | None = None, rivals: Iterable[Rival] = ()
) -> Thought[Analysis]:
    """The coach may suppose other `rivals` than those seen."""
    table, sight = view.table, sight_of(view)
    if evaluator is None:
        reader, valuer = yield from BLUEPRINT.load()
        evaluator = Evaluator(reader, valuer)
    payoffs = yield from payoffs_for(table.sheet, view.seat)
    beliefs, worth = evaluator.zeros(BELIEFS), evaluator.array(payoffs.worth)
    for rival in rivals or rivals_of(view).values():
        yield
        evaluator.read_rival(evaluator.reader, sight, rival, beliefs)
    evaluator.settle(sight, beliefs)
    yield
    sums = evaluator.setting_sums(evaluator.valuer, sight, beliefs, worth)
    closing = highest_close(table.sheet, view.seat), not table.too_soon_to_close
    setting = Setting(evaluator.valuer, sums, sight, beliefs, worth, *closing)
    return Analysis(view, evaluator, payoffs, setting)


def expert(view: View, evaluator: Evaluator | None = None) -> Thought[Move]:
    analysis = yield from analyse(view, evaluator)
    return (yield from analysis.playable())[0].move
