"""Finds puzzles in play: positions with a clear answer, a tempting wrong move, and a reason."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from math import ceil, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from gin.app.links import READER, fragment
from gin.app.study.puzzles import Puzzle
from gin.app.study.solution import idea_taught
from gin.core.coach.rating import share_against
from gin.core.moves import Move
from gin.core.options import GameName
from gin.core.states import AnyHand
from gin.core.thinking import Level, conclude
from gin.errors import CommandError
from gin.games.match import new_deck
from gin.games.registry import AnyKind, kind_named, kind_of
from gin.lab.playouts import imagined, played_out
from gin.lab.workers import Workers

# In points. A position with any move between the two has no clear answer.
AS_GOOD, CLEARLY_WORSE = 2.0, 5.0
UNMISSED = 850  # The difficulty of a puzzle that tempts no level.
MOST_UNMISSED = 20  # For beginners.
_MOST_ANSWERS = 3
_WIDE_GAP = 10.0  # To prefer still wider ones would fill the set with cards that end the hand.
_TRIES = 16  # Of each level, since they play partly by chance.
_TEMPTED = 3  # So many tries show a lure, and not a slip.
_LOOKS = (12, 24, 48, 96, 192)  # After each of these many play-outs, the evidence is weighed.
_SURE = 2.5  # Standard errors. Over all the looks, an equal move passes about once in thirty.
_GAMES_A_ROUND, _MOST_ROUNDS = 100, 200
_TRIALS_A_ROUND = 16  # Of each idea.
_MOST_OF_ONE_IDEA = 0.2
_BAND = 150  # Of difficulty.


class Found(NamedTuple):
    puzzle: Puzzle
    gap: float  # Between the worst answer and the best wrong move, in points.


def _difficulty(solved: float, levels: Mapping[Level, int]) -> int:
    """That at which the levels would be expected to solve it so often, with half a miss more."""

    def missed(difficulty: int) -> float:
        return _TRIES * sum(share_against(difficulty, rating) for rating in levels.values())

    steps = range(UNMISSED + 10, 2000, 10)
    return steps[bisect(steps, _TRIES * len(levels) - solved, key=missed)]


def as_puzzle(hand: AnyHand, compiled: bool) -> Found | None:
    kind, view = kind_of(hand.table.rules), hand.view(READER)
    judged, chance = conclude(kind.players.coach_for(compiled).judge(view)), Random(view.cards)
    moves, costs = [o.move.plain for o in judged.options], [o.cost for o in judged.options]
    right = sum(cost < AS_GOOD for cost in costs)
    if right > _MOST_ANSWERS or right == len(costs) or costs[right] < CLEARLY_WORSE:
        return None
    answers, wrong = moves[:right], moves[right:]
    players = [kind.players.named_player(level) for level in kind.levels[:-1]]
    tries = Counter(play(view, chance).plain for play in players for _ in range(_TRIES))
    lure = max(wrong, key=lambda move: tries[move])
    is_missed = tries[lure] >= _TEMPTED
    idea = conclude(idea_taught(judged, answers, lure, kind.study.IDEA_OF))
    if idea is None or (idea == "melds" and tries[lure] < _TRIES):  # Nobody breaks one by choice.
        return None
    solved = _TRIES + sum(tries[move] for move in answers)  # Expert always does.
    difficulty = _difficulty(solved, kind.study.SCALE.levels) if is_missed else UNMISSED
    position, write = fragment(hand, READER, True, "expert"), kind.notation.format
    puzzle = Puzzle(idea, position, tuple(map(write, answers)), write(lure), difficulty)
    return Found(puzzle, costs[right] - costs[right - 1])


def _promise(found: Found) -> tuple[bool, float]:
    """A wide gap is confirmed sooner."""
    return found.puzzle.difficulty > UNMISSED, min(found.gap, _WIDE_GAP)


def candidates(game: GameName, compiled: bool, seed: str) -> list[Found]:
    """From a game against Expert, whose habits the coach assumes: one an idea from each hand."""
    kind, chance = kind_named(game), Random(seed)
    players = [
        kind.players.named_player(n, compiled) for n in (chance.choice(kind.levels[-2:]), "expert")
    ]
    rules = kind.rule_sets[chance.choice(kind.study.PUZZLE_RULES)]
    state, found = kind.start(rules, 2, chance.randrange(2), new_deck(rules, chance.randbytes)), []
    while not state.over:
        hand, seat = state.hand, state.hand.table.turn
        if hand.over:
            state = state.deal(new_deck(rules, chance.randbytes))
            continue
        if seat == READER and (one := as_puzzle(hand, compiled)):
            found.append((hand, one))
        state = state.apply(players[seat](hand.view(seat), chance))
    found.sort(key=lambda pair: _promise(pair[1]))
    return list({(hand.deck.seed, one.puzzle.idea): one for hand, one in found}.values())


def is_confirmed(compiled: bool, puzzle: Puzzle) -> bool:
    """Whether play-outs, on the same hidden cards, show each answer beating each wrong move."""
    game = puzzle.game()
    assert game
    kind, view, chance = kind_of(game.rules), game.hand.view(READER), Random(puzzle.position)
    beliefs, player = kind.playouts.imagining(view, compiled), kind.playouts.hasty_expert(compiled)
    moves = [move for move, _ in conclude(kind.players.coach_for(compiled).judge(view)).options]
    hands: list[AnyHand] = []
    known: dict[Move, list[float]] = {move: [] for move in moves}

    def results(move: Move, count: int) -> list[float]:
        hands.extend(imagined(view, beliefs, chance) for _ in range(len(hands), count))
        known[move] += [played_out(h, move, player) for h in hands[len(known[move]) : count]]
        return known[move][:count]

    def beats(answer: Move, other: Move) -> bool:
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
    right = [move for move in moves if kind.notation.format(move.plain) in puzzle.answers][::-1]
    return all(beats(answer, other) for other in moves if other not in right for answer in right)


def _to_try(kind: AnyKind, untried: list[Found], kept: list[Puzzle], count: int) -> list[Puzzle]:
    """Of each idea, as many at each difficulty as there can be: the easy are far the commonest."""
    ideas = Counter(dict.fromkeys(kind.study.IDEA_OF.values(), ceil(count * _MOST_OF_ONE_IDEA)))
    room, seen = ideas - Counter(puzzle.idea for puzzle in kept), Counter[object]()
    easy = MOST_UNMISSED - sum(puzzle.difficulty == UNMISSED for puzzle in kept)
    ranked = []
    for puzzle, _ in sorted(untried, key=_promise, reverse=True):
        seen[band := (puzzle.idea, puzzle.difficulty // _BAND)] += 1
        ranked.append((seen[band], -puzzle.difficulty, puzzle))
    chosen = list[Puzzle]()
    for *_, puzzle in sorted(ranked):
        is_easy, alike = puzzle.difficulty == UNMISSED, sum(p.idea == puzzle.idea for p in chosen)
        if alike < min(room[puzzle.idea], _TRIALS_A_ROUND) and (easy > 0 or not is_easy):
            chosen.append(puzzle)
            easy -= is_easy
    return chosen


def mine(
    game: GameName, count: int, seed: int, compiled: bool, earlier: list[Puzzle]
) -> Iterator[list[Puzzle]]:
    """At least so many. After each round it gives all so far, the easiest first.

    Those of the `earlier` ones that still have the same answers need no new play-outs.
    """
    untried, number = list[Found](), 0
    with Workers() as workers:
        still = [puzzle for puzzle in workers.map(partial(_refiled, compiled), earlier) if puzzle]
        Random(seed).shuffle(still)
        easy = [puzzle for puzzle in still if puzzle.difficulty == UNMISSED]
        kept = [puzzle for puzzle in still if puzzle not in easy[MOST_UNMISSED:]]
        while True:
            yield sorted(kept, key=lambda puzzle: (puzzle.difficulty, puzzle.id))
            if len(kept) >= count:
                return
            if (number := number + 1) > _MOST_ROUNDS:
                raise CommandError(f"only {len(kept)} puzzles were found")
            seeds = [f"mine:{seed}:{number}:{n}" for n in range(min(count, _GAMES_A_ROUND))]
            for found in workers.map(partial(candidates, game, compiled), seeds):
                untried += (one for one in found if one.puzzle not in kept)
            trials = _to_try(kind_named(game), untried, kept, count)
            untried = [found for found in untried if found.puzzle not in trials]
            verdicts = workers.map(partial(is_confirmed, compiled), trials)
            kept += [trial for trial, sound in zip(trials, verdicts, strict=True) if sound]


def _refiled(compiled: bool, puzzle: Puzzle) -> Puzzle | None:
    found = (game := puzzle.game()) and as_puzzle(game.hand, compiled)
    return found.puzzle if found and set(found.puzzle.answers) == set(puzzle.answers) else None
