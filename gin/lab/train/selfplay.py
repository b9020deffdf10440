"""Plays games on the real engine, and turns them into samples for both networks."""

from random import Random
from typing import Any, Literal

import numpy as np

from gin.ai.expert.features import NO_CARD
from gin.ai.expert.memory import remember
from gin.ai.expert.outcomes import as_chances
from gin.ai.expert.stakes import stakes_for
from gin.ai.expert.weights import BLUEPRINT
from gin.ai.heuristic import heuristic
from gin.ai.player import Player
from gin.ai.simple import simple
from gin.engine.cards import ALL_CARDS, Card, to_set
from gin.engine.deck import Deck, shuffle
from gin.engine.game import Game
from gin.engine.hand import Hand
from gin.engine.melds import arrange, deadwood
from gin.engine.moves import DRAW, PASS, TAKE, Action, Move
from gin.engine.rules import HAND_SIZE, RULE_SETS, Rules
from gin.engine.showdown import score_showdown
from gin.engine.table import Phase
from gin.lab.compiled import compiled
from gin.lab.train import turns
from gin.lab.train.course import Array, Course, Exploration, Samples, Step, labelled

_FED_TURNS = 3
_LUCKY_DEALS = 0.1
_MISSED_KNOCKS = 0.015  # So that the cost of playing on is learned too, even with gin.

_RULES = {"eaai": 46, "standard": 16, "oklahoma": 10, "classic": 6, "traditional": 5}
_RULES |= {"straight": 3, "hollywood": 2, "random": 6}
# The network itself, the network made to knock at once or only with gin, and the fixed players.
Temper = Literal["free", "eager", "patient"]
_LEAGUE: dict[Temper | Player, int] = {
    "free": 66,
    "eager": 8,
    "patient": 3,
    simple: 18,
    heuristic: 5,
}


def _pick_rules(chance: Random) -> Rules:
    [name] = chance.choices(list(_RULES), list(_RULES.values()))
    if name != "random":
        return RULE_SETS[name]
    return Rules(
        target=chance.choice([50, 100, 100]),
        opening=chance.choice(["free", "offer", "eleven"]),
        knock_limit=chance.randint(0, 10),
        gin_bonus=chance.choice([0, 10, 20, 25, 50]),
        undercut_bonus=chance.choice([0, 10, 20, 25, 50]),
    )


class _Learner:
    """One seat, for one hand."""

    def __init__(
        self, play: "SelfPlay", hand: Hand, seat: int, temper: Temper, learns: bool
    ) -> None:
        self._play, self._seat, self._temper, self._learns = play, seat, temper, learns
        self._worth = np.array(stakes_for(hand.table.sheet, hand.table.multiplier, seat).worth)
        self._steps: list[Step] = []
        self._readings: list[tuple[int, Array, Array, Array]] = []

    def move(self, hand: Hand) -> Move:
        return self._discard(hand) if hand.table.phase is Phase.DISCARD else self._draw(hand)

    def _learn(self, inputs: Array, label: Array) -> None:
        if self._learns:
            self._play.samples.values.append((inputs, label, self._worth))

    def _draw(self, hand: Hand) -> Move:
        table, play = hand.table, self._play
        if table.both_passed:
            return DRAW
        memory, stock = remember(hand.view(self._seat)), to_set(hand.stock)
        advantage, inputs, take, blind = compiled(turns.choose_draw)(
            *play.networks, memory, self._worth, 1 << table.pile[-1], stock
        )
        self._learn(inputs, blind)
        self._steps.append(Step(take if advantage > 0 else blind))
        self._read(hand, memory)
        noise, greed = play.exploration
        if play.chance.random() < 10 * greed:
            return simple(hand.view(self._seat), play.chance)
        if advantage + play.chance.gauss(0, 2 * noise) > 0:
            return TAKE
        return PASS if table.phase is Phase.OFFER else DRAW

    def _read(self, hand: Hand, memory: Any) -> None:
        if self._learns:
            rows = compiled(turns.reading_samples)(memory, hand.held[1 - self._seat])
            self._readings.append((len(hand.moves), *rows))

    def _discard(self, hand: Hand) -> Move:
        view, play = hand.view(self._seat), self._play
        memory, (noise, greed) = remember(view), play.exploration
        card, inputs, forecast, knock, knock_inputs, advantage, best = compiled(
            turns.choose_discard
        )(*play.networks, memory, self._worth, view.cards ^ view.discardable, noise, greed)
        if play.chance.random() < 0.3:
            self._read(hand, memory)
        if knock != NO_CARD:  # Every legal knock is labelled with its true result, made or not.
            kept = arrange(view.cards ^ 1 << knock)
            result = score_showdown(view.table.rules, kept, hand.held[1 - self._seat])
            label = np.array(as_chances(result, i_knocked=True))
            self._learn(knock_inputs, label)
            wants = advantage + 10 * greed > play.chance.expovariate(1 / noise)
            wants &= play.chance.random() > _MISSED_KNOCKS
            if {"free": wants, "eager": True, "patient": not kept.loose}[self._temper]:
                self._steps.append(Step(best))
                return Move(Action.KNOCK, knock, kept.melds)
        self._steps.append(Step(best, inputs, forecast))
        return Move(Action.DISCARD, card)

    def finish(self, hand: Hand) -> None:
        ending = np.array(as_chances(hand.showdown, hand.table.turn == self._seat))
        for inputs, label in labelled(self._steps, ending, self._play.trace):
            self._learn(inputs, label)
        events = hand.table.events
        for moment, cards, inputs, truth in self._readings:
            later = (
                e for e in events[moment:] if e.seat != self._seat and e.action is Action.DISCARD
            )
            fed: list[Card | None] = [event.card for event in later][:_FED_TURNS]
            for row, card in enumerate(cards.tolist()):
                if card in fed and truth[row, 4] == 0:
                    truth[row, 4] = 1
            self._play.samples.readings.append((inputs, truth))


class SelfPlay:
    """An endless run of games, played a few hands at a time as the networks change."""

    def __init__(self, seed: int, trace: float) -> None:
        self.chance, self.trace = Random(seed), trace
        compiled(turns.seed_compiled_code)(seed % 2**32)
        self.samples = Samples()
        self.networks: tuple[Any, Any] = (None, None)
        self.exploration = Exploration(0.0, 0.0)
        self._game: Game | None = None
        self._opponent: Temper | Player = "free"

    def play(self, networks: tuple[Any, Any], exploration: Exploration, hands: int) -> Samples:
        self.networks, self.exploration, self.samples = networks, exploration, Samples()
        for _ in range(hands):
            game = self._deal()
            lucky = self.chance.random() < _LUCKY_DEALS
            self._game = self._play_hand(self._favour(game) if lucky else game, lucky)
        return self.samples

    def _deal(self) -> Game:
        deck = shuffle(str(self.chance.random()))
        if self._game and not self._game.over and len(self._game.earlier) < 30:
            return self._game.deal(deck)
        [self._opponent] = self.chance.choices(list(_LEAGUE), list(_LEAGUE.values()))
        return Game.start(_pick_rules(self.chance), self.chance.randrange(2), deck)

    def _favour(self, game: Game) -> Game:
        """Deals seat 0 the best of many hands, since strong starts are too rare to learn from."""
        table = game.hand.table
        tries = (
            self.chance.sample(ALL_CARDS, HAND_SIZE) for _ in range(self.chance.randint(5, 150))
        )
        mine = min(tries, key=lambda cards: deadwood(to_set(cards)))
        order = [card for card in game.hand.deck.order if card not in mine]
        for index, card in enumerate(mine):
            order.insert(2 * index + 1 - table.dealer, card)
        deck = Deck("", tuple(order))
        return game._replace(hand=Hand.deal(table.sheet, table.endings, table.dealer, deck))

    def _play_hand(self, game: Game, lucky: bool) -> Game:
        opponent = self._opponent
        learners = [_Learner(self, game.hand, 0, "free", learns=True)]
        if isinstance(opponent, str):  # It must not learn to expect a favoured opponent.
            learners.append(
                _Learner(self, game.hand, 1, opponent, opponent == "free" and not lucky)
            )
        while not game.hand.over:
            seat = game.hand.table.turn
            if seat and callable(opponent):
                game = game.apply(opponent(game.hand.view(seat), self.chance))
            else:
                game = game.apply(learners[seat].move(game.hand))
        for learner in learners:
            learner.finish(game.hand)
        if opponent is simple and game.rules.knock_limit == 10 and not lucky:
            winner, points = game.hand.win or (0, 0)
            self.samples.against_baseline.append(-points if winner else points)
        return game


COURSE = Course(BLUEPRINT, SelfPlay, "simple")
