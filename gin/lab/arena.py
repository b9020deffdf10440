"""Matches in mirrored games: each set of decks is played once with the players in each rotation.

Such a set of games is called a pair, though with three or four players it has that many games.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from pathlib import Path
from random import Random
from statistics import fmean
from time import perf_counter
from typing import NamedTuple, TypeAlias, cast

from gin.core.game import AnyGame, BaseGame
from gin.core.moves import Move
from gin.core.options import Options
from gin.core.states import AnyView, HandT, RulesT, SheetT, ViewT
from gin.errors import CommandError
from gin.games.registry import GameKind, kind_of
from gin.lab.bot_process import BotProcess, kill_all_bots
from gin.lab.figures import interval, percentile
from gin.lab.workers import Workers

AnyPlayer: TypeAlias = Callable[[AnyView, Random], Move]

BOT_PREFIX = "cmd:"
_MOST_HANDS = 2000  # Bots that never knock would otherwise play for ever.


class Contest(NamedTuple):
    names: tuple[str, ...]
    rules: Options
    seed: int
    compiled: bool = False
    weights: Path | None = None  # For Expert, in place of those shipped.
    timeout: float = 10  # Seconds that a bot may take over an answer.


@dataclass
class Record:
    """One player's results."""

    pairs: list[float] = field(default_factory=list)  # The share won of each mirrored pair.
    counts: Counter[str] = field(default_factory=Counter)
    turn_seconds: list[float] = field(default_factory=list)

    def add(self, other: "Record") -> None:
        self.pairs += other.pairs
        self.counts.update(other.counts)  # `+=` would drop a negative total of points.
        self.turn_seconds += other.turn_seconds


def game_states(players: Sequence[AnyPlayer], rules: Options, seed: str) -> Iterator[AnyGame]:
    return states_of(kind_of(rules), players, rules, seed)


def states_of(
    kind: GameKind[RulesT, SheetT, HandT, ViewT],
    players: Sequence[Callable[[ViewT, Random], Move]],
    rules: RulesT,
    seed: str,
) -> Iterator[BaseGame[RulesT, SheetT, HandT]]:
    """Every state of one game. The seed fixes the decks and the first dealer."""
    chance, seats = Random(seed), len(players)
    dealer = seats - 1 - int(chance.random() * seats)
    game = kind.start(rules, seats, dealer, kind.shuffle(f"{seed}:0", rules))
    yield game
    while not game.over:
        if game.hand.over:
            game = game.deal(kind.shuffle(f"{seed}:{len(game.hands)}", rules))
        else:
            seat = game.hand.table.turn
            game = game.apply(players[seat](cast(ViewT, game.hand.view(seat)), chance))
        yield game


def _play(contest: Contest, players: list[AnyPlayer], records: list[Record], seed: str) -> Record:
    """Plays one game, with both lists in the order of the seats. Gives the winner's record."""
    thinking, started = [0.0] * len(players), perf_counter()
    for game in game_states(players, contest.rules, seed):
        hand = game.hand
        if hand.table.events:
            mover = hand.table.events[-1].seat
            thinking[mover] += perf_counter() - started
            if hand.over or hand.table.turn != mover:
                records[mover].turn_seconds.append(thinking[mover])
                thinking[mover] = 0.0
        _tell_bots(players, game)
        if hand.over:
            for record, out in zip(records, hand.table.sheet.out, strict=True):
                record.counts["sat out" if out else "hands"] += 1
                record.counts["void"] += not hand.showdown
            kind_of(contest.rules).players.count_hand(hand, [record.counts for record in records])
        if len(game.earlier) > _MOST_HANDS:
            raise CommandError(
                f"{' and '.join(contest.names)} played {_MOST_HANDS} hands of one game"
            )
        started = perf_counter()
    assert game.sheet.winner is not None
    return records[game.sheet.winner]


@contextmanager
def _seated(contest: Contest) -> Iterator[list[AnyPlayer]]:
    with ExitStack() as stack:
        kind, players = kind_of(contest.rules), list[AnyPlayer]()
        for name in contest.names:
            if name.startswith(BOT_PREFIX):
                bot = BotProcess(name.removeprefix(BOT_PREFIX), contest.timeout, kind)
                stack.callback(bot.close)
                players.append(bot)
            else:
                players.append(kind.players.named_player(name, contest.compiled, contest.weights))
        yield players


def _tell_bots(players: Sequence[AnyPlayer], game: AnyGame) -> None:
    for seat, player in enumerate(players):
        if isinstance(player, BotProcess):
            player.observe(game.hand.view(seat))


def play_games(contest: Contest, count: int) -> Iterator[AnyGame]:
    """Each as it ends, with the players always in the same seats."""
    with _seated(contest) as players:
        for number in range(count):
            for game in game_states(players, contest.rules, f"{contest.seed}:{number}"):
                _tell_bots(players, game)
            yield game


def play_pairs(contest: Contest, pairs: range) -> list[Record]:
    records = [Record() for _ in contest.names]
    with _seated(contest) as players:
        for pair in pairs:
            seed = f"{contest.seed}:{pair}"
            winners = [
                _play(contest, players[at:] + players[:at], records[at:] + records[:at], seed)
                for at in range(len(players))
            ]
            for record in records:
                record.pairs.append(fmean(winner is record for winner in winners))
    return records


def run(contest: Contest, games: int) -> list[Record]:
    """The number of games is rounded up, to finish the last pair."""
    seats = len(contest.names)
    pairs = range(ceil(games / seats))
    size = min(50, 1 + len(pairs) // 20)
    batches = [pairs[start : start + size] for start in pairs[::size]]
    totals = [Record() for _ in contest.names]
    with Workers(on_stop=kill_all_bots) as workers:
        for records in workers.map(partial(play_pairs, contest), batches):
            for total, record in zip(totals, records, strict=True):
                total.add(record)
            done = totals[0].pairs
            progress = f"{seats * len(done)}/{seats * len(pairs)} games, {fmean(done):.1%} won "
            print(progress, end="\r", file=sys.stderr, flush=True)
    return totals


def report(contest: Contest, records: Sequence[Record]) -> str:
    seats, first = len(records), records[0]
    letters, hands = "ABCD"[:seats], first.counts["hands"] + first.counts["sat out"]

    def row(label: str, cell: Callable[[Record], object]) -> str:
        return f"{label:<16}" + "".join(f"{cell(record)!s:>10}" for record in records)

    def turn_row(label: str, share: float) -> str:
        return row(label, lambda r: f"{1000 * percentile(r.turn_seconds or [0], share):.2f}")

    def count_row(label: str, kind: str) -> str:
        return row(label, lambda r: r.counts[kind])

    def verdict(letter: str, pairs: list[float]) -> str:
        low, high = interval(pairs)
        return (
            f"{letter} wins {fmean(pairs):.1%} of {seats * len(pairs)} games "
            f"(95% interval {low:.1%} to {high:.1%})"
        )

    names = (f"{letter}: {name}" for letter, name in zip(letters, contest.names, strict=True))
    verdicts = [verdict(letter, r.pairs) for letter, r in zip(letters, records, strict=True)]
    lines = [
        "   ".join([*names, f"seed {contest.seed}"]),
        f"{verdicts[0]}, in {hands} hands",
        *(verdicts[1:] if seats > 2 else ()),  # Of two, B wins the rest.
        " " * 16 + "".join(f"{letter:>10}" for letter in letters),
        row("Games won", lambda r: f"{seats * sum(r.pairs):.0f}"),
        row("Points a hand", lambda r: f"{r.counts['points'] / r.counts['hands']:.2f}"),
        *(count_row(label, kind) for kind, label in kind_of(contest.rules).players.ENDINGS.items()),
        turn_row("Turn, median ms", 0.5),
        turn_row("Turn, 99% ms", 0.99),
        f"Void hands: {first.counts['void'] / hands:.1%}",
    ]
    return "\n".join(lines)
