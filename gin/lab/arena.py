"""Matches in mirrored pairs: the same decks twice, with the players' seats swapped."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, variance
from time import perf_counter
from typing import NamedTuple

from gin.ai.expert.weights import WEIGHTS_FILE
from gin.ai.player import Player
from gin.engine.deck import shuffle
from gin.engine.game import Game
from gin.engine.rules import Rules
from gin.errors import CommandError
from gin.lab.bot_process import BotProcess, kill_all_bots
from gin.lab.players import named_player
from gin.lab.workers import Workers

BOT_PREFIX = "cmd:"
_MOST_HANDS = 2000  # Two bots that never knock would otherwise play for ever.


class Contest(NamedTuple):
    names: tuple[str, str]
    rules: Rules
    seed: int
    compiled: bool = False
    weights: Path = WEIGHTS_FILE
    timeout: float = 10  # Seconds that a bot may take over an answer.


@dataclass
class Record:
    """One side's results."""

    pairs: list[float] = field(default_factory=list)  # The share won of each mirrored pair.
    counts: Counter[str] = field(default_factory=Counter)
    turn_seconds: list[float] = field(default_factory=list)

    def add(self, other: "Record") -> None:
        self.pairs += other.pairs
        self.counts += other.counts
        self.turn_seconds += other.turn_seconds


def game_states(players: Sequence[Player], rules: Rules, seed: str) -> Iterator[Game]:
    """Every state of one game. The seed fixes the decks and the first dealer."""
    chance = Random(seed)
    game = Game.start(rules, int(chance.random() < 0.5), shuffle(f"{seed}:0"))
    yield game
    while not game.over:
        if game.hand.over:
            game = game.deal(shuffle(f"{seed}:{len(game.hands)}"))
        else:
            seat = game.hand.table.turn
            game = game.apply(players[seat](game.hand.view(seat), chance))
        yield game


def _play(contest: Contest, players: list[Player], records: list[Record], seed: str) -> int | None:
    thinking, started = [0.0, 0.0], perf_counter()
    for game in game_states(players, contest.rules, seed):
        hand = game.hand
        if hand.table.events:
            mover = hand.table.events[-1].seat
            thinking[mover] += perf_counter() - started
            if hand.over or hand.table.turn != mover:
                records[mover].turn_seconds.append(thinking[mover])
                thinking[mover] = 0.0
        for seat, player in enumerate(players):
            if isinstance(player, BotProcess):
                player.observe(hand.view(seat))
        if hand.over:
            records[0].counts["hands"] += 1
            records[1].counts["hands"] += 1
        if hand.win and hand.showdown:
            counts = records[hand.win.seat].counts
            counts.update({hand.showdown.kind.removeprefix("big-"): 1, "points": hand.win.points})
        if len(game.earlier) > _MOST_HANDS:
            raise CommandError(
                f"{' and '.join(contest.names)} played {_MOST_HANDS} hands of one game"
            )
        started = perf_counter()
    return game.sheet.winner


def play_pairs(contest: Contest, pairs: range) -> tuple[Record, Record]:
    first, second = Record(), Record()
    with ExitStack() as stack:
        players: list[Player] = []
        for name in contest.names:
            if name.startswith(BOT_PREFIX):
                bot = BotProcess(name.removeprefix(BOT_PREFIX), contest.timeout)
                stack.callback(bot.close)
                players.append(bot)
            else:
                players.append(named_player(name, contest.compiled, contest.weights))
        for pair in pairs:
            seed = f"{contest.seed}:{pair}"
            won = _play(contest, players, [first, second], seed) == 0
            won_mirrored = _play(contest, players[::-1], [second, first], seed) == 1
            first.pairs.append((won + won_mirrored) / 2)
            second.pairs.append(1 - first.pairs[-1])
    return first, second


def run(contest: Contest, games: int) -> tuple[Record, Record]:
    """An odd number of games is rounded up, to finish the last pair."""
    pairs = range((games + 1) // 2)
    size = min(50, 1 + len(pairs) // 20)
    batches = [pairs[start : start + size] for start in pairs[::size]]
    totals = Record(), Record()
    with Workers(on_stop=kill_all_bots) as workers:
        for records in workers.map(partial(play_pairs, contest), batches):
            for total, record in zip(totals, records, strict=True):
                total.add(record)
            done = totals[0].pairs
            progress = f"{2 * len(done)}/{2 * len(pairs)} games, {fmean(done):.1%} won "
            print(progress, end="\r", file=sys.stderr, flush=True)
    return totals


def interval(shares: Sequence[float]) -> tuple[float, float]:
    """A 95% interval for the mean, over pairs, since the games of a pair are not independent.

    One pair won and one lost are added, so that a short clean sweep does not look certain.
    """
    padded = [*shares, 0.0, 1.0]
    middle, margin = fmean(padded), 1.96 * sqrt(variance(padded) / len(padded))
    return max(0.0, middle - margin), min(1.0, middle + margin)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def report(contest: Contest, records: tuple[Record, Record]) -> str:
    pairs, hands = records[0].pairs, records[0].counts["hands"]
    low, high = interval(pairs)
    rows = {
        "Games won": [f"{2 * sum(r.pairs):.0f}" for r in records],
        "Points a hand": [f"{r.counts['points'] / hands:.2f}" for r in records],
        "Winning knocks": [str(r.counts["knock"]) for r in records],
        "Gins": [str(r.counts["gin"]) for r in records],
        "Undercuts": [str(r.counts["undercut"]) for r in records],
        "Turn, median ms": [
            f"{1000 * percentile(r.turn_seconds or [0], 0.5):.2f}" for r in records
        ],
        "Turn, 99% ms": [f"{1000 * percentile(r.turn_seconds or [0], 0.99):.2f}" for r in records],
    }
    lines = [
        f"A: {contest.names[0]}   B: {contest.names[1]}   seed {contest.seed}",
        f"A wins {fmean(pairs):.1%} of {2 * len(pairs)} games "
        f"(95% interval {low:.1%} to {high:.1%}), in {hands} hands",
        f"{'':<16}{'A':>10}{'B':>10}",
    ]
    return "\n".join(lines + [f"{label:<16}{a:>10}{b:>10}" for label, (a, b) in rows.items()])
