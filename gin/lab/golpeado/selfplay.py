"""Plays Golpeado on the real engine, and turns the games into samples for both networks."""

from random import Random
from typing import Any

import numpy as np

from gin.core.cards import each
from gin.core.deck import Deck
from gin.core.moves import DRAW, Action, Move, Phase, Seat
from gin.golpeado.ai.expert.features import COUNTS
from gin.golpeado.ai.expert.player import BLUEPRINT, Analysis, Evaluator, Option
from gin.golpeado.ai.expert.stakes import ENDINGS, ending_of
from gin.golpeado.ai.heuristic import Heuristic
from gin.golpeado.ai.levels import STYLES
from gin.golpeado.engine.game import Game
from gin.golpeado.engine.hand import Hand
from gin.golpeado.engine.moves import KNOCK
from gin.golpeado.engine.rules import CHOICES, PERU
from gin.lab.compiled import compiled_evaluator
from gin.lab.train.course import Array, Course, Exploration, Samples, Stage, Step, labelled, pick

_SEATS = {2: 70, 3: 15, 4: 15}
# Mostly itself, so that the coach's odds are those against a sound player.
_RIVALS = {"itself": 86, "fixed": 7, "club": 7}
_CHANGED_RULES = 0.2
_STRAYS = 0.03  # Discards at random, so that the coach learns what bad ones cost.
_MISSED_KNOCKS = 0.08  # So that waiting is learned too.


class _Learner:
    """One seat, for one hand."""

    def __init__(self, play: "SelfPlay", seat: Seat) -> None:
        self._play, self._seat, self._steps = play, seat, list[Step]()
        self._untried: list[tuple[Array, Array]] = []
        self._worths: Any = None

    def move(self, hand: Hand) -> Move:
        view, play = hand.view(self._seat), self._play
        analysis, strays = Analysis(view, play.evaluator), play.chance.random() < _STRAYS
        options, self._worths = analysis.options(every=strays), np.array(analysis.worths)
        is_stray = strays and options[0].move.action is Action.DISCARD
        chosen = play.chance.choice(options) if is_stray else self._explore(analysis, options)
        step = Step(np.array(options[0].forecast))
        if chosen.inputs and chosen.move.action is not Action.TAKE:
            inputs = np.array(analysis.all_inputs(chosen.inputs))
            step = Step(step.best, inputs, np.array(chosen.forecast))
        self._steps.append(step)
        if view.table.phase is Phase.DRAW:
            self._note_counts(hand, analysis)
            for option in options:
                if option.move == DRAW != chosen.move and option.inputs:
                    after = Analysis(hand.apply(DRAW).view(self._seat), play.evaluator)
                    inputs = np.array(analysis.all_inputs(option.inputs))
                    self._untried.append((inputs, np.array(after.options()[0].forecast)))
        return chosen.move

    def _explore(self, analysis: Analysis, options: list[Option]) -> Option:
        chance, (noise, greed) = self._play.chance, self._play.exploration
        if chance.random() < 20 * greed:
            move = STYLES["club"](analysis.view, chance)
            return next((option for option in options if option.move == move), options[0])
        if options[0].move == KNOCK and options[1:] and chance.random() < _MISSED_KNOCKS:
            return options[1]
        return max(options, key=lambda option: option.worth + chance.gauss(0, 2 * noise))

    def _note_counts(self, hand: Hand, analysis: Analysis) -> None:
        counts = np.array([[hand.view(rival).layout.deadwood] for rival in analysis.rivals])
        below = counts <= np.arange(COUNTS)
        rows = np.array(analysis.readings, np.float32), below.astype(np.float32)
        self._play.samples.readings.append(rows)

    def finish(self, hand: Hand) -> None:
        assert hand.showdown
        ending = np.eye(len(ENDINGS))[ending_of(hand.showdown, hand.in_turn.index(self._seat))]
        for inputs, label in (*labelled(self._steps, ending, self._play.trace), *self._untried):
            self._play.samples.values.append((inputs, label, self._worths))


class SelfPlay:
    """An endless run of games, played a few hands at a time as the networks change."""

    def __init__(self, seed: int, trace: float) -> None:
        self.chance, self.trace = Random(seed), trace
        self._game: Game | None = None
        self._rival: Heuristic | None = None

    def play(self, networks: tuple[Any, ...], exploration: Exploration, hands: int) -> Samples:
        self.evaluator = compiled_evaluator(Evaluator(*networks))
        self.exploration, self.samples = exploration, Samples()
        for _ in range(hands):
            self._game = self._play_hand(self._deal())
        return self.samples

    def _deal(self) -> Game:
        chance, rules = self.chance, PERU
        deck = Deck(str(chance.random()), tuple(chance.sample(each(rules.cards), 52)))
        if self._game and not self._game.over:
            return self._game.deal(deck)
        rivals = {"fixed": Heuristic(chance.randint(6, 22)), "club": STYLES["club"]}
        self._rival, seats = rivals.get(pick(chance, _RIVALS)), pick(chance, _SEATS)
        if chance.random() < _CHANGED_RULES:
            rules = rules.changed({name: chance.choice(v) for name, v in CHOICES.items()})
        return Game.start(rules, seats, chance.randrange(seats), deck)

    def _play_hand(self, game: Game) -> Game:
        rival, seats = self._rival, len(game.hand.held)
        learners = [_Learner(self, seat) for seat in range(1 if rival else seats)]
        while not game.hand.over:
            seat = game.hand.table.turn
            if rival and seat:
                game = game.apply(rival(game.hand.view(seat), self.chance))
            else:
                game = game.apply(learners[seat].move(game.hand))
        for learner in learners:
            learner.finish(game.hand)
        if rival == STYLES["club"] and seats == 2:
            self.samples.against_baseline.append(game.sheet.hands[-1][0])
        return game


_STAGES = (Stage(0.6, 0.002, 0.012, 0.6, 2.0), Stage(1, 0.0006, 0.004, 0.3, 4.0))
COURSE = Course(BLUEPRINT, SelfPlay, "club", _STAGES, reuse=12, largest_worth=6)
