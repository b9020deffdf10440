"""One seat for one hand: it moves as `Explorer` does, and keeps samples to learn from."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from gin.ai.expert.counting import Openings, opening_inputs
from gin.ai.expert.features import AFTER_DISCARD, BEFORE_DRAW, NO_CARD
from gin.ai.expert.knocks import openings_of
from gin.ai.expert.options import Option
from gin.ai.expert.outcomes import as_chances
from gin.ai.expert.payoffs import payoffs_for
from gin.ai.expert.player import Analysis
from gin.ai.expert.position import Position
from gin.ai.expert.situation import situation_inputs
from gin.core.cards import Card, Cards, each, to_set
from gin.core.moves import DRAW, PASS, Action, Move, Phase, Seat
from gin.core.thinking import conclude
from gin.engine.hand import Hand
from gin.engine.melds import arrange, deadwood, outs
from gin.engine.showdown import best_layoffs
from gin.lab.compiled import direct
from gin.lab.gin.exploring import Choice, Explorer
from gin.lab.gin.labels import IS_FED, UNKNOWN, count_label, reading_samples, valuer_inputs
from gin.lab.train.course import Array, Samples, Step, labelled

_CARDS_READ = 6
_FED_TURNS = 3
_MELDING_DRAWS, _OTHER_DRAWS = 3, 1
# The shares of turns that give each kind of sample.
_DRAWS_TRIED = 0.6
_DISCARDS_READ = 0.3
_COUNTED = 0.5
_COMPARED = 0.6
_NEXT_BEST = 0.5  # The chance that the best of the discards left is the one compared.


class _Reading(NamedTuple):
    moves: int
    cards: list[Card]
    inputs: Array
    truth: Array


class _Fork(NamedTuple):
    """A discard that was made, and where another would have led with the same hidden cards."""

    inputs: Array
    other_inputs: Array
    other_label: Array


class Learner:
    def __init__(
        self,
        hand: Hand,
        seat: Seat,
        explorer: Explorer,
        reply: Callable[[Hand], Move],
        samples: Samples,
    ) -> None:
        self._seat, self._explorer, self._reply, self._samples = seat, explorer, reply, samples
        table = hand.table
        self._worth = np.array(payoffs_for(table.sheet, table.multiplier, seat).values.worth)
        self._chance = Random(hand.held[seat])
        self._steps: list[Step] = []
        self._readings: list[_Reading] = []
        self._fork: _Fork | None = None

    def move(self, hand: Hand, chance: Random) -> Move:
        if hand.table.both_passed:
            return DRAW
        choice = self._explorer.choose(hand.view(self._seat), chance)
        if hand.table.phase is Phase.DISCARD:
            self._note_discard(hand, choice)
        else:
            self._note_draw(hand, choice)
        return choice.chosen.as_played

    def finish(self, hand: Hand, trace: float) -> None:
        ending = self._ending(hand)
        self._join_fork(ending)
        labels = labelled(self._steps, ending, trace)
        self._samples.values += [(inputs, label, self._worth) for inputs, label in labels]
        for moves, cards, inputs, truth in self._readings:
            theirs = (event for event in hand.table.events[moves:] if event.seat != self._seat)
            fed = [event.card for event in theirs if event.action is Action.DISCARD][:_FED_TURNS]
            for row, card in enumerate(cards):
                if card in fed and truth[row, IS_FED] != UNKNOWN:
                    truth[row, IS_FED] = 1
            self._samples.readings.append((inputs, truth))

    def _sometimes(self, share: float) -> bool:
        return self._chance.random() < share

    def _ending(self, hand: Hand) -> Array:
        return np.array(as_chances(hand.table.rules, hand.showdown, hand.table.turn == self._seat))

    def _note_draw(self, hand: Hand, choice: Choice) -> None:
        position, best = choice.analysis.position, choice.options[0]
        label = np.asarray(best.outcomes)
        self._join_fork(label)
        self._read(hand, position)
        if choice.chosen.move == PASS:
            inputs = _inputs(position, position.view.cards, *position.passing())
            self._steps.append(Step(label, inputs, np.asarray(choice.chosen.outcomes)))
            return
        if hand.table.phase is Phase.DRAW and self._sometimes(_DRAWS_TRIED):
            drawing = self._over_the_true_stock(choice.analysis, to_set(hand.stock))
            inputs = _inputs(position, position.view.cards, NO_CARD, BEFORE_DRAW)
            self._samples.values.append((inputs, drawing, self._worth))
            label = drawing if best.move == DRAW else label
        self._steps.append(Step(label))

    def _over_the_true_stock(self, analysis: Analysis, stock: Cards) -> Array:
        """The few cards that meld cause most of the spread, so they are sampled apart."""
        melding = stock & outs(analysis.view.cards)
        shares: dict[Card, float] = {}
        for group, most in ((melding, _MELDING_DRAWS), (stock ^ melding, _OTHER_DRAWS)):
            cards = self._chance.sample(each(group), min(most, group.bit_count()))
            shares |= {card: group.bit_count() / stock.bit_count() / len(cards) for card in cards}
        found = conclude(analysis.after_each_draw(to_set(shares)))
        return np.asarray(sum(shares[card] * np.asarray(o.outcomes) for card, o in found.items()))

    def _note_discard(self, hand: Hand, choice: Choice) -> None:
        position, chosen = choice.analysis.position, choice.chosen
        if self._sometimes(_DISCARDS_READ):
            self._read(hand, position)
        self._count(hand, position, choice.options)
        label = np.asarray(choice.options[0].outcomes)
        if chosen.layout or hand.table.last_turn:
            self._steps.append(Step(label))
            return
        inputs = _discard_inputs(position, chosen)
        self._steps.append(Step(label, inputs, np.asarray(chosen.outcomes)))
        others = [o for o in choice.options if o is not chosen and not o.layout]
        if others and self._sometimes(_COMPARED):
            other = next((o for o in others if self._sometimes(_NEXT_BEST)), others[-1])
            if len(choice.options) >= hand.view(self._seat).discardable.bit_count():
                other = self._chance.choice(others)  # Absurd ones were looked at: learn of them.
            label = self._after_the_reply(hand.apply(other.move))
            self._fork = _Fork(inputs, _discard_inputs(position, other), label)

    def _after_the_reply(self, hand: Hand) -> Array:
        while not hand.over and hand.table.turn != self._seat:
            hand = hand.apply(self._reply(hand))
        if hand.over:
            return self._ending(hand)
        analysis = Analysis(hand.view(self._seat), self._explorer.evaluator)
        return np.asarray(conclude(analysis.draws(close_call=0))[0].outcomes)

    def _join_fork(self, label: Array) -> None:
        """The same luck follows both discards, so their difference is less noisy than either."""
        if fork := self._fork:
            both = np.concatenate([fork.inputs, fork.other_inputs])
            self._samples.comparisons.append((both, label - fork.other_label, self._worth))
        self._fork = None

    def _read(self, hand: Hand, position: Position) -> None:
        memory, theirs = position.memory, hand.held[1 - self._seat]
        cards = self._chance.sample(each(memory.unseen | memory.known | memory.hand), _CARDS_READ)
        rows = direct(reading_samples)(memory, theirs, np.array(cards))
        self._readings.append(_Reading(len(hand.moves), cards, *rows))

    def _count(self, hand: Hand, position: Position, options: list[Option]) -> None:
        """The opponent's true deadwood, alone and against my melds, whether or not I knock."""
        knock = next((option.layout for option in options if option.layout), None)
        if not (knock or self._sometimes(_COUNTED)):
            return
        memory, beliefs, theirs = position.memory, position.beliefs, hand.held[1 - self._seat]
        layout = knock or arrange(memory.hand)
        laid = best_layoffs(layout.melds, theirs) if layout.loose else 0
        situation = direct(situation_inputs)(memory, beliefs, self._worth)
        against_mine = openings_of(layout, memory.unseen | memory.known), theirs ^ laid
        for openings, left in (against_mine, (Openings(0, 0), theirs)):
            inputs = np.concatenate([situation, direct(opening_inputs)(memory, beliefs, openings)])
            self._samples.counts.append((inputs, count_label(deadwood(left))))


def _inputs(position: Position, kept: Cards, thrown: Card, moment: int) -> Array:
    return np.asarray(direct(valuer_inputs)(position.outlook(position.view), kept, thrown, moment))


def _discard_inputs(position: Position, option: Option) -> Array:
    return _inputs(position, position.view.cards ^ 1 << option.card, option.card, AFTER_DISCARD)
