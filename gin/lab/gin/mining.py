"""Finds puzzles in play: positions with a clear answer, and a reason."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from math import ceil, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from gin.ai.expert.options import Option
from gin.ai.expert.player import Analysis
from gin.ai.levels import STYLES
from gin.app.links import READER, fragment
from gin.app.study.puzzles import Puzzle
from gin.app.study.solution import idea_taught
from gin.coach.ideas import IDEA_OF, IDEAS
from gin.core.deck import SEED_BYTES
from gin.core.moves import Move
from gin.core.thinking import conclude
from gin.engine.deck import shuffle
from gin.engine.game import Game
from gin.engine.hand import Hand
from gin.engine.rules import STANDARD
from gin.engine.view import View
from gin.errors import CommandError
from gin.lab.gin.players import coach_for, evaluator_for, named_player
from gin.lab.gin.playouts import hasty_expert, imagining, played_out
from gin.lab.playouts import imagined
from gin.lab.workers import Workers

# In points. A position with any move between the two has no clear answer.
AS_GOOD, CLEARLY_WORSE = 2.0, 6.0

_MOST_ANSWERS = 3
_WIDE_GAP = 12.0  # To prefer still wider ones would fill the set with cards that give gin.
_TRIES = 8  # Of each level, since they play partly by chance.
_LOOKS = (12, 24, 48, 96, 192)  # After each of these many play-outs, the evidence is weighed.
_SURE = 2.5  # Standard errors. Over all the looks, an equal move passes about once in thirty.
_GAMES_A_ROUND, _MOST_ROUNDS = 150, 200
_TRIALS_A_ROUND = 12  # Of each idea.
_MOST_OF_ONE_IDEA = 0.16


class Found(NamedTuple):
    puzzle: Puzzle
    view: View
    missed: float  # The share of all the levels' tries.
    gap: float  # Between the worst answer and the best wrong move, in points.


def _positions(seed: str, compiled: bool) -> Iterator[Hand]:
    """The reader's turns in one game. It is against Expert, whose habits the coach assumes."""
    chance = Random(seed)
    players = (
        named_player(chance.choice(("club", "expert")), compiled),
        named_player("expert", compiled),
    )
    game = Game.start(STANDARD, chance.randrange(2), shuffle(chance.randbytes(SEED_BYTES).hex()))
    while not game.over:
        hand, seat = game.hand, game.hand.table.turn
        if hand.over:
            game = game.deal(shuffle(chance.randbytes(SEED_BYTES).hex()))
            continue
        if seat == READER:
            yield hand
        game = game.apply(players[seat](hand.view(seat), chance))


def _as_puzzle(hand: Hand, compiled: bool) -> Found | None:
    view = hand.view(READER)
    judged, chance = conclude(coach_for(compiled).judge(view)), Random(view.cards)
    moves, costs = [o.move.plain for o in judged.options], [o.cost for o in judged.options]
    right = sum(cost < AS_GOOD for cost in costs)
    if right > _MOST_ANSWERS or right == len(costs) or costs[right] < CLEARLY_WORSE:
        return None
    answers = moves[:right]
    if (idea := conclude(idea_taught(judged, answers, IDEA_OF))) is None:
        return None
    wrong = moves[right:]
    slips = [sum(style(view, chance) in wrong for _ in range(_TRIES)) for style in STYLES.values()]
    misses = sum(2 * slipped >= _TRIES for slipped in slips)
    puzzle = Puzzle(idea, fragment(hand, READER, True, "expert"), tuple(map(str, answers)), misses)
    missed = sum(slips) / (_TRIES * len(STYLES))
    return Found(puzzle, view, missed, costs[right] - costs[right - 1])


def candidates(compiled: bool, seed: str) -> list[Found]:
    """At most one for each idea from a hand, since its positions are much alike."""
    found = [(h, f) for h in _positions(seed, compiled) if (f := _as_puzzle(h, compiled))]
    found.sort(key=lambda pair: _promise(pair[1]))
    return list({(hand.deck.seed, one.puzzle.idea): one for hand, one in found}.values())


def _promise(found: Found) -> tuple[bool, float]:
    """One that a level misses teaches more, and a wide gap is confirmed sooner."""
    return found.missed > 0, min(found.gap, _WIDE_GAP)


def is_confirmed(compiled: bool, found: Found) -> bool:
    """Whether play-outs, on the same hidden cards, show each answer beating each wrong move."""
    evaluator, chance = evaluator_for(compiled), Random(found.puzzle.position)
    analysis, beliefs = Analysis(found.view, evaluator), imagining(found.view, compiled)
    options = conclude(analysis.options())
    hands: list[Hand] = []
    worths: dict[Move, list[float]] = {option.move: [] for option in options}

    def results(option: Option, count: int) -> list[float]:
        hands.extend(imagined(found.view, beliefs, chance) for _ in range(len(hands), count))
        known = worths[option.move]
        after = (hand.apply(option.as_played) for hand in hands[len(known) : count])
        wins = [played_out(hand, evaluator, hasty_expert) for hand in after]
        known += (analysis.position.payoffs.of_win(win).worth for win in wins)
        return known[:count]

    def beats(answer: Option, other: Option) -> bool:
        for count in _LOOKS:
            both = zip(results(answer, count), results(other, count), strict=True)
            gains = [best - worse for best, worse in both]
            mean, spread = fmean(gains), stdev(gains)
            if mean > _SURE * spread / sqrt(count):
                return True
            if mean + spread / sqrt(count) < _SURE * spread / sqrt(_LOOKS[-1]):
                break  # It is unlikely to get there.
        return False

    # The closest pair comes first, since it is the likeliest to fail.
    right = [option for option in options if str(option.move) in found.puzzle.answers][::-1]
    return all(beats(answer, other) for other in options if other not in right for answer in right)


def mine(count: int, seed: int, compiled: bool) -> Iterator[list[Puzzle]]:
    """At least so many. After each round it gives all so far, the easiest first."""
    kept, untried, number = list[Found](), list[Found](), 0
    with Workers() as workers:
        while len(kept) < count:
            if number == _MOST_ROUNDS:
                raise CommandError(f"only {len(kept)} puzzles were found")
            number, most = number + 1, ceil(count * _MOST_OF_ONE_IDEA)
            room = Counter(dict.fromkeys(IDEAS, most)) - Counter(f.puzzle.idea for f in kept)
            seeds = [f"mine:{seed}:{number}:{game}" for game in range(min(count, _GAMES_A_ROUND))]
            games = workers.map(partial(candidates, compiled), seeds)
            untried += [found for game in games for found in game]
            untried.sort(key=_promise, reverse=True)
            trials = [
                f for idea in room for f in _spread(untried, idea, min(room[idea], _TRIALS_A_ROUND))
            ]
            untried = [found for found in untried if found not in trials]
            verdicts = workers.map(partial(is_confirmed, compiled), trials)
            kept += [trial for trial, sound in zip(trials, verdicts, strict=True) if sound]
            Random(seed).shuffle(kept)
            yield [
                f.puzzle for f in sorted(kept, key=lambda f: (f.puzzle.misses, round(3 * f.missed)))
            ]


def _spread(found: list[Found], idea: str, count: int) -> list[Found]:
    """As many at each difficulty as there can be, since the easy ones are far the commonest."""
    seen, ranked = Counter[int](), []
    for one in (one for one in found if one.puzzle.idea == idea):
        seen[one.puzzle.misses] += 1
        ranked.append((seen[one.puzzle.misses], -one.puzzle.misses, one))
    return [one for *_, one in sorted(ranked)[:count]]
