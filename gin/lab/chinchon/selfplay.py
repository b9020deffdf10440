"""Plays Chinchón on the real engine, and turns the games into samples for both networks."""

from dataclasses import replace
from random import Random
from typing import Any, Literal, TypeAlias

import numpy as np

from gin.chinchon.ai.expert.features import NO_CARD, closing_inputs, hand_inputs
from gin.chinchon.ai.expert.memory import Rival, Sight, rivals_of
from gin.chinchon.ai.expert.outcomes import CLEAN, I_CLOSE, LOW, MARKS, OUTCOME_COUNT, ROWS
from gin.chinchon.ai.expert.player import Analysis, Evaluator, Option, analyse
from gin.chinchon.ai.expert.valuing import setting_inputs
from gin.chinchon.ai.expert.weights import BLUEPRINT
from gin.chinchon.ai.heuristic import Heuristic
from gin.chinchon.ai.levels import STYLES
from gin.chinchon.ai.solver import cards_at, terms_for
from gin.chinchon.engine.game import Game
from gin.chinchon.engine.hand import Hand
from gin.chinchon.engine.rules import CHOICES, HAND_SIZE, RULE_SETS, Rules
from gin.core.cards import each, to_set
from gin.core.deck import Deck
from gin.core.moves import Action, Move, Phase, Seat
from gin.core.thinking import conclude
from gin.lab.chinchon.labels import ending_of, reading_samples
from gin.lab.chinchon.players import compiled_style
from gin.lab.compiled import compiled, compiled_evaluator
from gin.lab.train.course import Array, Course, Exploration, Samples, Stage, Step, labelled, pick

_RULES = {"spain": 24, "comodin": 28, "argentina": 28, "conga": 8, "random": 12}
_SEATS = {2: 64, 3: 14, 4: 22}
_LONGEST_GAME = 20  # Hands.
_LUCKY_DEALS = 0.06
_STRAYS = 0.02  # Discards at random, so that the coach learns what bad ones cost.
_MISSED_CLOSES = 0.08  # So that waiting is learned too.
_DRAWS_TRIED = 3
_READINGS_KEPT = 0.25
_FED_TURNS = 2

LOOKAHEAD = Heuristic(memory=50, foresight=1, vagueness=0, worth_taking=4)
# The network itself, the network made to close at once, and the fixed players.
Temper: TypeAlias = Literal["free", "eager"]
_LEAGUE: dict[Temper | Heuristic, int] = {"free": 56, "eager": 6, LOOKAHEAD: 22, STYLES["club"]: 16}


def _pick_rules(chance: Random) -> Rules:
    name = pick(chance, _RULES)
    if name != "random":
        return RULE_SETS[name]
    options: dict[str, Any] = {option: chance.choice(values) for option, values in CHOICES.items()}
    return replace(
        Rules(**options),
        out_over=chance.choice([50, 70, 100, 100, 150, 300]),
        close_limit=chance.choice([0, 1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 7, 9]),
        wild_cost=chance.choice([10, 25, 25, 50]),
    )


def _deck(chance: Random, rules: Rules) -> Deck:
    return Deck(str(chance.random()), tuple(chance.sample(each(rules.cards), rules.pack)))


class _Learner:
    """One seat, for one hand."""

    def __init__(self, play: "SelfPlay", seat: Seat, temper: Temper, learns: bool) -> None:
        self._play, self._seat, self._temper, self._learns = play, seat, temper, learns
        self._steps: list[Step] = []
        self._readings: list[tuple[Hand, Sight, Seat, Rival]] = []
        self._values: list[tuple[Array, Array]] = []
        self._worth: Any = None

    def move(self, hand: Hand) -> Move:
        view, chance = hand.view(self._seat), self._play.chance
        analysis = conclude(analyse(view, self._play.evaluator))
        drawing = view.table.phase is Phase.DRAW
        strays = not drawing and chance.random() < _STRAYS
        options = conclude(analysis.options(0, every=True) if strays else analysis.playable(0))
        chosen = chance.choice(options) if strays else self._explore(analysis, options)
        if self._learns:
            self._worth = analysis.setting.worth
            self._note(hand, analysis, options, chosen)
        return chosen.move

    def _explore(self, analysis: Analysis, options: list[Option]) -> Option:
        chance, (noise, greed) = self._play.chance, self._play.exploration
        if chance.random() < 20 * greed:
            move = conclude(compiled_style(LOOKAHEAD).think(analysis.view, chance))
            return next((o for o in options if o.move.plain == move.plain), options[0])
        closes = [option for option in options if option.move.action is Action.KNOCK]
        if closes and self._temper == "eager":
            return closes[0]
        if closes and chance.random() < _MISSED_CLOSES:
            return next(option for option in options if option.move.action is Action.DISCARD)
        return max(options, key=lambda o: (o.rank, o.worth + chance.gauss(0, 2 * noise)))

    def _note(self, hand: Hand, analysis: Analysis, options: list[Option], chosen: Option) -> None:
        view, setting, chance = analysis.view, analysis.setting, self._play.chance
        seen = setting.sight, setting.beliefs
        shared = compiled(setting_inputs)(*seen, setting.worth)
        step = Step(np.asarray(options[0].forecast))
        if view.table.phase is Phase.DRAW:
            tried = chance.sample(hand.stock, min(_DRAWS_TRIED, len(hand.stock)))
            label = np.mean([*conclude(analysis.after_each_draw(tried)).values()], axis=0)
            own = compiled(hand_inputs)(*seen, view.cards, NO_CARD)
            self._values.append((np.concatenate([shared, own]), np.asarray(label)))
        elif chosen.move.action is Action.DISCARD and not view.table.last_turn:
            assert chosen.move.card is not None
            own = compiled(hand_inputs)(*seen, view.cards ^ 1 << chosen.move.card, chosen.move.card)
            step = Step(step.best, np.concatenate([shared, own]), np.asarray(chosen.forecast))
        self._steps.append(step)
        if close := next((o.move for o in options if o.move.action is Action.KNOCK), None):
            self._note_close(hand.apply(close), shared, seen)
        if chance.random() < _READINGS_KEPT:
            self._readings.append((hand, setting.sight, *chance.choice([*rivals_of(view).items()])))

    def _note_close(self, closed: Hand, shared: list[float], seen: tuple[Any, Any]) -> None:
        """The best close is labelled with the others' true points, whether or not it is made."""
        assert closed.showdown
        if closed.showdown.wins_game:
            return
        shown = closed.showdown.hands[0]
        first, second, *_ = *shown.layout.melds, 0
        own = compiled(closing_inputs)(*seen, first, second, shown.points)
        grid = ending_of(closed, self._seat)[I_CLOSE : I_CLOSE + ROWS * MARKS]
        label, row = np.zeros(OUTCOME_COUNT), I_CLOSE + (CLEAN if shown.points < 0 else LOW) * MARKS
        label[row : row + MARKS] = grid.reshape(ROWS, MARKS).sum(0)
        self._values.append((np.concatenate([shared, own]), label))

    def finish(self, hand: Hand) -> None:
        samples, sheet = self._play.samples, hand.table.sheet
        self._values += labelled(self._steps, ending_of(hand, self._seat), self._play.trace)
        samples.values += [(inputs, label, self._worth) for inputs, label in self._values]
        for then, sight, seat, rival in self._readings:
            later = hand.table.events[len(then.moves) :]
            thrown = [e.card or 0 for e in later if e.seat == seat and e.action is Action.DISCARD]
            terms, fed = terms_for(sheet.rules, sheet.totals[seat]), to_set(thrown[:_FED_TURNS])
            rows = compiled(reading_samples)(sight, rival, then.held[seat], terms, fed)
            samples.readings.append(rows)


class SelfPlay:
    """An endless run of games, played a few hands at a time as the networks change."""

    def __init__(self, seed: int, trace: float) -> None:
        self.chance, self.trace = Random(seed), trace
        self._game: Game | None = None
        self._rivals: Temper | Heuristic = "free"

    def play(self, networks: tuple[Any, ...], exploration: Exploration, hands: int) -> Samples:
        self.evaluator = compiled_evaluator(Evaluator(*networks))
        self.exploration, self.samples = exploration, Samples()
        for _ in range(hands):
            game = self._deal()
            lucky = self.chance.random() < _LUCKY_DEALS
            self._game = self._play_hand(self._favour(game) if lucky else game, lucky)
        return self.samples

    def _deal(self) -> Game:
        game, chance = self._game, self.chance
        if game and not (game.over or game.sheet.out[0]) and len(game.earlier) < _LONGEST_GAME:
            return game.deal(_deck(chance, game.rules))
        self._rivals = pick(chance, _LEAGUE)
        rules = _pick_rules(chance)
        seats = pick(chance, _SEATS)
        return Game.start(rules, seats, chance.randrange(seats), _deck(chance, rules))

    def _favour(self, game: Game) -> Game:
        """Deals seat 0 most of a chinchón, since such starts are too rare to learn from."""
        hand, chance, terms = game.hand, self.chance, terms_for(game.rules, 0)
        places = (1 << HAND_SIZE) - 1 << chance.randrange(6 - terms.gap)
        mine = chance.sample(
            each(cards_at(places, chance.randrange(4), terms)), chance.randint(4, 6)
        )
        seats = game.sheet.in_turn_from(hand.table.dealer + 1)
        order = [card for card in hand.deck.order if card not in mine]
        for index, card in enumerate(mine):
            order.insert(index * len(seats) + seats.index(0), card)
        deck = Deck(hand.deck.seed, tuple(order))
        return game._replace(hand=Hand.deal(game.sheet, hand.table.dealer, deck))

    def _play_hand(self, game: Game, lucky: bool) -> Game:
        rivals, learners = self._rivals, {0: _Learner(self, 0, "free", learns=True)}
        if isinstance(rivals, str):  # They must not learn to expect a favoured rival.
            for seat in game.sheet.in_turn_from(0)[1:]:
                learners[seat] = _Learner(self, seat, rivals, rivals == "free" and not lucky)
        style = compiled_style(LOOKAHEAD if isinstance(rivals, str) else rivals)
        while not game.hand.over:
            seat = game.hand.table.turn
            if seat in learners:
                game = game.apply(learners[seat].move(game.hand))
            else:
                game = game.apply(conclude(style.think(game.hand.view(seat), self.chance)))
        for learner in learners.values():
            learner.finish(game.hand)
        if rivals == LOOKAHEAD and len(game.hand.held) == 2 and not lucky:
            mine, theirs = game.hand.result.points if game.hand.result else (0, 0)
            self.samples.against_baseline.append(theirs - mine)
        return game


_STAGES = (Stage(0.6, 0.0012, 0.012, 0.6, 4.0), Stage(1, 0.0004, 0.004, 0.3, 12.0))
COURSE = Course(BLUEPRINT, SelfPlay, "lookahead", _STAGES, reuse=12, largest_worth=6)
