"""The deadwood solver beside OpenSpiel's, both called from Python on the same hands."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

import pyspiel

from gin.core.cards import rank_of, to_set
from gin.core.french import ALL_CARDS
from gin.engine.melds import deadwood
from gin.errors import CommandError

_HANDS = 10_000
_ROUNDS = 5


def _microseconds(solve: Callable[[Any], int], hands: Sequence[Any]) -> float:
    start = perf_counter()
    for hand in hands:
        solve(hand)
    return (perf_counter() - start) / len(hands) * 1e6


def report() -> Iterator[str]:
    peer = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    chance = Random(0)
    yield f"Deadwood of ten cards, microseconds a hand (median of {_ROUNDS} x {_HANDS:,} hands)"
    yield f"{'':<22}{'gin-rummy':>10}{'OpenSpiel':>11}{'ratio':>7}"
    for label, ranks in (("random hands", 13), ("hands from six ranks", 6)):
        pool = [card for card in ALL_CARDS if rank_of(card) < ranks]
        dealt = [chance.sample(pool, 10) for _ in range(_HANDS)]
        # Each solver is handed its own form of the cards, made before the clock starts.
        ours = [to_set(hand) for hand in dealt]
        theirs = [[ALL_CARDS.index(card) for card in hand] for hand in dealt]
        if list(map(deadwood, ours)) != list(map(peer, theirs)):
            raise CommandError(f"the two solvers disagree on {label}")
        rounds = [
            (_microseconds(deadwood, ours), _microseconds(peer, theirs)) for _ in range(_ROUNDS)
        ]
        mine, peers = (median(times) for times in zip(*rounds, strict=True))
        yield f"{label:<22}{mine:>10.2f}{peers:>11.2f}{mine / peers:>7.2f}"
