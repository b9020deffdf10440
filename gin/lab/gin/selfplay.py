"""Plays games on the real engine, under a mix of rules and against a league of opponents."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from gin.ai.expert.evaluator import evaluator_of
from gin.ai.expert.weights import BLUEPRINT
from gin.ai.player import Player
from gin.core.cards import to_set
from gin.core.deck import Deck
from gin.core.french import ALL_CARDS
from gin.core.moves import Move
from gin.engine.game import Game
from gin.engine.hand import Hand, places_dealt
from gin.engine.melds import deadwood
from gin.engine.rules import HAND_SIZE, RULE_SETS, Rules
from gin.lab.compiled import compiled_evaluator
from gin.lab.gin.exploring import TEMPERS, Explorer
from gin.lab.gin.learner import Learner
from gin.lab.gin.players import named_player
from gin.lab.train.course import Course, Exploration, Samples, pick

_LUCKY_DEALS = 0.06
_LONGEST_GAME = 30  # Hands.

# Shares of the games.
_RULES = {"eaai": 38, "standard": 20, "oklahoma": 9, "classic": 5, "traditional": 6}
_RULES |= {"straight": 5, "hollywood": 3, "random": 14}
_LEAGUE = {"free": 76, "eager": 6, "patient": 2, "simple": 12, "heuristic": 4}


def _pick_rules(chance: Random) -> Rules:
    name = pick(chance, _RULES)
    if name != "random":
        return RULE_SETS[name]
    rules = Rules(
        target=chance.choice([50, 100, 100, 250]),
        opening=chance.choice(["free", "offer", "eleven"]),
        knock_limit=chance.choice([10, chance.randint(0, 10)]),
        gin_bonus=chance.choice([0, 10, 20, 25, 25, 50, 100]),
        undercut_bonus=chance.choice([0, 10, 20, 25, 25, 50, 500]),
        hand_bonus=chance.choice([0, 0, 0, 25, 100]),
    )
    extra = chance.choice([6, 6, 25, 60])
    return replace(rules, big_gin=chance.random() < 0.6, big_gin_bonus=rules.gin_bonus + extra)


def _shuffled(chance: Random) -> Deck:
    return Deck("", tuple(chance.sample(ALL_CARDS, len(ALL_CARDS))))


def _favoured(game: Game, chance: Random) -> Game:
    """Deals seat 0 the best of many hands, since strong starts are too rare to learn from."""
    table = game.hand.table
    tries = (chance.sample(ALL_CARDS, HAND_SIZE) for _ in range(chance.randint(5, 150)))
    mine = min(tries, key=lambda cards: deadwood(to_set(cards)))
    order = [card for card in game.hand.deck.order if card not in mine]
    for place, card in zip(places_dealt(0, table.dealer), mine, strict=True):
        order.insert(place, card)
    deck = Deck("", tuple(order))
    return game._replace(hand=Hand.deal(table.sheet, table.endings, table.dealer, deck))


def _luck(hand: Hand) -> Random:
    """The same at the same point of any line of play, so that two lines can be compared."""
    return Random(hash((hand.deck.order, len(hand.moves))))


def _move(player: Player, hand: Hand) -> Move:
    return player(hand.view(hand.table.turn), _luck(hand))


class SelfPlay:
    """An endless run of games, played a few hands at a time as the networks change.

    Given a `rival`, it plays that player alone, under the arena's default rules.
    """

    def __init__(self, seed: int, trace: float, rival: str | None = None) -> None:
        self._chance, self._trace, self._rival = Random(seed), trace, rival
        self._game: Game | None = None
        self._opponent = "free"

    def play(self, networks: tuple[Any, ...], exploration: Exploration, hands: int) -> Samples:
        explorer = Explorer(compiled_evaluator(evaluator_of(networks)), exploration)
        samples = Samples()
        for _ in range(hands):
            game = self._deal()
            lucky = not self._rival and self._chance.random() < _LUCKY_DEALS
            game = _favoured(game, self._chance) if lucky else game
            self._game = game = self._play_hand(game, explorer, samples, lucky)
            measured = self._opponent == (self._rival or COURSE.baseline)
            if measured and game.rules.knock_limit == 10 and not lucky:
                winner, points = game.hand.win or (0, 0)
                samples.against_baseline.append(-points if winner else points)
        return samples

    def _deal(self) -> Game:
        game, chance = self._game, self._chance
        if game and not game.over and len(game.earlier) < _LONGEST_GAME:
            return game.deal(_shuffled(chance))
        self._opponent = self._rival or pick(chance, _LEAGUE)
        rules = RULE_SETS["eaai"] if self._rival else _pick_rules(chance)
        return Game.start(rules, chance.randrange(2), _shuffled(chance))

    def _play_hand(self, game: Game, explorer: Explorer, samples: Samples, lucky: bool) -> Game:
        tempers: dict[str, Player] = {name: replace(explorer, temper=name) for name in TEMPERS}
        other = tempers.get(self._opponent) or named_player(self._opponent, compiled=True)
        reply = partial(_move, other)
        learners = {0: Learner(game.hand, 0, explorer, reply, samples)}
        if self._opponent == "free" and not lucky:  # It must not learn to expect a favoured rival.
            learners[1] = Learner(game.hand, 1, explorer, reply, samples)
        while not (hand := game.hand).over:
            learner = learners.get(hand.table.turn)
            game = game.apply(learner.move(hand, _luck(hand)) if learner else reply(hand))
        for learner in learners.values():
            learner.finish(hand, self._trace)
        return game


COURSE = Course(BLUEPRINT, SelfPlay, "simple", reuse=8)


def course_against(rival: str) -> Course:
    games = partial(SelfPlay, rival=rival)
    return COURSE._replace(self_play=games, baseline=rival, flags=f" --against {rival}")
