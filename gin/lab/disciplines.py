"""What the arena needs of each game beyond its `GameKind`: who plays it, and what is counted."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeAlias

from gin.chinchon.engine.hand import Hand as ChinchonHand
from gin.engine.hand import Hand as GinHand
from gin.engine.moves import Move
from gin.engine.options import GameName
from gin.lab import players as gin_players
from gin.lab.chinchon import players as chinchon_players

AnyPlayer: TypeAlias = Callable[[Any, Random], Move]  # Of its game's own view.


class Discipline(NamedTuple):
    names: Sequence[str]
    named_player: Callable[[str, bool, Path | None], AnyPlayer]
    add_hand: Callable[[Any, Sequence[Counter[str]]], None]  # To the counts of each seat.
    endings: Mapping[str, str]  # The report's label for each kind of showdown.


def _count_gin(hand: GinHand, counts: Sequence[Counter[str]]) -> None:
    if hand.win and hand.showdown:
        kind = hand.showdown.kind.removeprefix("big-")
        counts[hand.win.seat].update({kind: 1, "points": hand.win.points})


def _count_chinchon(hand: ChinchonHand, counts: Sequence[Counter[str]]) -> None:
    if hand.showdown:
        counts[hand.table.turn][hand.showdown.kind] += 1
    for seat, shown in hand.shown.items():
        counts[seat]["points"] += shown.points


DISCIPLINES: dict[GameName, Discipline] = {
    "gin": Discipline(
        gin_players.NAMES,
        gin_players.named_player,
        _count_gin,
        {"knock": "Winning knocks", "gin": "Gins", "undercut": "Undercuts"},
    ),
    "chinchon": Discipline(
        chinchon_players.NAMES,
        chinchon_players.named_player,
        _count_chinchon,
        {
            "close": "Plain closes",
            "clean": "Clean closes",
            "wild-chinchon": "Wild chinchones",
            "chinchon": "Chinchones",
        },
    ),
}
