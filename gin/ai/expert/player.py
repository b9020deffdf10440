"""Expert's decisions. Each is a generator that pauses often, so that the page stays alive."""

from collections.abc import Callable
from math import fsum, inf
from operator import mul
from typing import Any, NamedTuple

from gin.ai.expert import reading, valuing
from gin.ai.expert.features import BEFORE_DRAW, KNOCK, NO_CARD, PLAY_ON
from gin.ai.expert.knocking import best_layout, sure_win
from gin.ai.expert.memory import remember
from gin.ai.expert.network import Network
from gin.ai.expert.reading import DRAWN, HELD, LOOSE, WANTED
from gin.ai.expert.stakes import TYPICAL_DIFFERENCE, Stakes, chance_after, stakes_for
from gin.ai.expert.weights import load_networks
from gin.ai.player import Thought
from gin.engine.cards import Card, Cards, each, rank_of, value_of
from gin.engine.melds import deadwood, outs
from gin.engine.moves import BIG_GIN, DRAW, PASS, TAKE, Action, Move
from gin.engine.sheet import Win
from gin.engine.table import Phase
from gin.engine.view import View

# Effort is counted in work, never in seconds: a slow phone plays the same moves.
_CLOSE_CALL = 0.08  # In units of worth, about three points. Nearer than this, every draw is tried.
_SCOUTS = 3  # Draws that do not meld are alike, so the first few show which discards matter.
# What is certain outranks the network. Class 0 breaks a meld for nothing, and 1 is all the rest.
_GIN, _SURE_WIN = 2, 3


class Kernel(NamedTuple):
    """The networks and the functions over them. The lab passes the same ones, compiled."""

    reader: Network
    valuer: Network
    read_opponent: Callable[..., list[float]] = reading.read_opponent
    make_setting: Callable[..., valuing.Setting] = valuing.make_setting
    foresee: Callable[..., list[float]] = valuing.foresee
    plausible_discards: Callable[[Cards, Cards], Cards] = valuing.plausible_discards
    best_ending: Callable[..., tuple[Card, list[float]]] = valuing.best_ending
    array: Callable[[Any], list[float]] = list
    floats: Callable[[Any], list[float]] = list


class Option(NamedTuple):
    move: Move
    points: float  # Expected from this hand, less those expected for the opponent.
    chance: float  # Of winning the game.
    worth: float  # What Expert maximises: see `Stakes`.


class Analysis:
    """One position, as Expert sees it."""

    def __init__(self, view: View, kernel: Kernel | None = None) -> None:
        self._view, self._kernel = view, kernel or Kernel(*load_networks())
        table = view.table
        self._memory = remember(view)
        self._averaged: list[float] = []
        self._settings: dict[int, valuing.Setting] = {}
        self._stakes: Stakes = stakes_for(table.sheet, table.multiplier, view.seat)
        self._upcard = 0 if table.phase is Phase.DISCARD else 1 << table.pile[-1]
        self._beliefs = self._kernel.read_opponent(self._kernel.reader, self._memory, self._upcard)

    def holdings(self) -> dict[Card, float]:
        """For each unseen card, the chance that the opponent holds it."""
        return {card: float(self._beliefs[HELD + card]) for card in each(self._view.unseen)}

    def opponent_deadwood(self) -> float:
        cards = each(self._memory.unseen | self._memory.known)
        return fsum(self._beliefs[LOOSE + card] * value_of(card) for card in cards)

    def wanted(self, card: Card) -> float:
        """The chance that one of my cards would meld for the opponent."""
        return float(self._beliefs[WANTED + card])

    @property
    def points_per_worth(self) -> float:
        table = self._view.table
        return (table.rules.gin_bonus + TYPICAL_DIFFERENCE) * table.multiplier

    def points_before_drawing(self) -> float:
        return self._option(DRAW, self._before_drawing()).points

    def points_after_drawing(self, possible: Cards) -> Thought[dict[Card, float]]:
        forecasts = yield from self._after_each_draw(possible)
        return {card: fsum(map(mul, odds, self._stakes.points)) for card, odds in forecasts.items()}

    def choose(self) -> Thought[Move]:
        move = (yield from self.options(thorough=False))[0].move
        if move.action is Action.KNOCK and move.card is not None:
            layout = best_layout(self._view, move.card, self._kernel.floats(self._beliefs))
            return move._replace(melds=layout.melds)
        return move

    def options(self, thorough: bool = True) -> Thought[list[Option]]:
        """Every legal move, the best first. Play itself skips work that cannot change its move."""
        if self._view.table.phase is Phase.DISCARD:
            return (yield from self._discards(thorough))
        return (yield from self._draws(inf if thorough else _CLOSE_CALL))

    def _setting(self, stock: int) -> valuing.Setting:
        if stock not in self._settings:
            kernel = self._kernel
            shared = kernel.valuer, self._memory, self._beliefs, kernel.array(self._stakes.worth)
            self._settings[stock] = kernel.make_setting(*shared, stock)
        return self._settings[stock]

    def _option(self, move: Move, chances: list[float]) -> Option:
        chances = self._kernel.floats(chances)
        return Option(move, *(fsum(map(mul, chances, values)) for values in self._stakes[:3]))

    def _draws(self, close_call: float) -> Thought[list[Option]]:
        kernel, memory, table = self._kernel, self._memory, self._view.table
        yield
        decline = PASS if table.phase is Phase.OFFER else DRAW
        draw = self._option(decline, self._before_drawing())
        if table.both_passed:
            return [draw]
        cards, now = memory.hand | self._upcard, self._setting(memory.stock)
        discards = kernel.plausible_discards(cards, self._upcard)
        _, chances = kernel.best_ending(now, cards, memory.unseen, self._upcard, discards)
        take = self._option(TAKE, chances)
        if abs(take.worth - draw.worth) < close_call:
            draw = self._option(decline, (yield from self._over_every_draw()))
        return sorted([draw, take], key=lambda option: -option.worth)

    def _before_drawing(self) -> list[float]:
        memory = self._memory
        setting = self._setting(memory.stock)
        return self._kernel.foresee(setting, memory.hand, memory.unseen, 0, NO_CARD, BEFORE_DRAW)

    def _after_each_draw(self, possible: Cards) -> Thought[dict[Card, list[float]]]:
        kernel, hand, unseen = self._kernel, self._memory.hand, self._memory.unseen
        later, melding = self._setting(self._memory.stock - 1), outs(hand)
        scouts, favourites, forecasts = 0, 0, {}
        # Low cards first: they are kept, which shows what the hand most wants to be rid of.
        for card in sorted(each(possible), key=rank_of):
            yield
            drawn, plain = 1 << card, not melding >> card & 1
            if plain and scouts >= _SCOUTS:
                discards = favourites | drawn
            else:
                discards = kernel.plausible_discards(hand | drawn, 0)
            thrown, chances = kernel.best_ending(later, hand | drawn, unseen ^ drawn, 0, discards)
            if plain and thrown != card:
                scouts, favourites = scouts + 1, favourites | 1 << thrown
            forecasts[card] = kernel.floats(chances)
        return forecasts

    def _over_every_draw(self) -> Thought[list[float]]:
        if not self._averaged:
            forecasts = yield from self._after_each_draw(self._memory.unseen)
            weights = [float(self._beliefs[DRAWN + card]) for card in forecasts]
            total, columns = fsum(weights), zip(*forecasts.values(), strict=True)
            self._averaged = [fsum(map(mul, weights, column)) / total for column in columns]
        return self._kernel.array(self._averaged)

    def _discards(self, thorough: bool) -> Thought[list[Option]]:
        kernel, memory, view = self._kernel, self._memory, self._view
        setting, taken = self._setting(memory.stock), view.cards ^ view.discardable
        plausible = kernel.plausible_discards(view.cards, taken)
        big_gin = view.refusal(BIG_GIN) is None
        classes: dict[Option, int] = {}
        for card in each(view.discardable):
            kept = view.cards ^ 1 << card
            points, sensible = deadwood(kept), plausible >> card & 1
            if not (thorough or sensible or points <= memory.limit):
                continue
            yield
            chances = kernel.foresee(setting, kept, memory.unseen, taken, card, PLAY_ON)
            classes[self._option(Move(Action.DISCARD, card), chances)] = sensible
            if points > memory.limit:
                continue
            chances = kernel.foresee(setting, kept, memory.unseen, taken, card, KNOCK)
            knock = self._option(Move(Action.KNOCK, card), chances)
            if sure_win(view, card):
                knock = knock._replace(chance=1.0)
                classes[knock] = _SURE_WIN + (not points)
            else:
                classes[knock] = sensible if points else _GIN
            if big_gin and not points:
                classes[self._big_gin(knock, chances)] = classes[knock]
                big_gin = False
        return _by_class(classes)

    def _big_gin(self, gin: Option, chances: list[float]) -> Option:
        """The same showdown as gin, for another bonus."""
        table, seat = self._view.table, self._view.seat
        extra = (table.rules.big_gin_bonus - table.rules.gin_bonus) * table.multiplier
        chance = fsum(
            p * chance_after(table.sheet, Win(seat, max(0, points + extra)), seat)
            for p, points in zip(self._kernel.floats(chances), self._stakes.points, strict=True)
        )
        return Option(BIG_GIN, gin.points + extra, chance, gin.worth + (extra + 0.5) / 100)


def _by_class(classes: dict[Option, int]) -> list[Option]:
    """Ranks by class and then by worth. No option is left looking better than one above it."""
    ranked = sorted(classes, key=lambda option: (-classes[option], -option.worth))
    best = ranked[0]
    return [
        option._replace(
            points=min(option.points, best.points), chance=best.chance, worth=best.worth
        )
        if option.worth > best.worth
        else option
        for option in ranked
    ]


def analyse(view: View, kernel: Kernel | None = None) -> Thought[Analysis]:
    # The first time, each of these is a slice's worth of work. Later they are cached.
    yield
    kernel = kernel or Kernel(*load_networks())
    yield
    stakes_for(view.table.sheet, view.table.multiplier, view.seat)
    yield
    return Analysis(view, kernel)


def expert(view: View, kernel: Kernel | None = None) -> Thought[Move]:
    if view.table.both_passed:
        return DRAW
    analysis = yield from analyse(view, kernel)
    return (yield from analysis.choose())
