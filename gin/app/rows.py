"""Where each card of a hand lies: in one row, or in two on a narrow screen."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from gin.engine.cards import Card, Cards, each, rank_of
from gin.engine.options import Options
from gin.games.kinds import kind_of
from gin.games.states import AnyLayout

MeldKind: TypeAlias = Literal["run", "set", "loose"]

_GAP = 0.3  # Between groups, as a share of the step from one card to the next.
_LONGEST_ROW = 7  # More would leave too little of each card for a thumb.


class Spot(NamedTuple):
    card: Card
    meld: Cards  # The meld that the card lies in, or 0.
    kind: MeldKind = "loose"
    laid_off: bool = False


class Offset(NamedTuple):
    """A distance along a row, and the row's length, both in steps."""

    at: float
    span: float


def meld_kind(meld: Cards, rules: Options) -> MeldKind:
    return "loose" if not meld else "run" if kind_of(rules).is_run(meld, rules) else "set"


def spots_of(layout: AnyLayout, rules: Options, layoffs: Sequence[Cards] = ()) -> tuple[Spot, ...]:
    """The melds, each with what was laid off on it, and then the loose cards."""
    spots: list[Spot] = []
    for meld, laid in zip(layout.melds, layoffs or [0] * len(layout.melds), strict=True):
        kind, cards = meld_kind(meld, rules), kind_of(rules).in_order(meld | laid, rules)
        spots += (Spot(card, meld, kind, bool(laid >> card & 1)) for card in cards)
    return (*spots, *(Spot(card, 0) for card in sorted(each(layout.loose), key=rank_of)))


def row(spots: Sequence[Spot]) -> list[Offset]:
    distances = [0.0] if spots else []
    for before, spot in pairwise(spots):
        distances.append(distances[-1] + 1 + _GAP * (spot.meld != before.meld))
    return [Offset(round(at, 2), round(distances[-1], 2)) for at in distances]


def row_break(spots: Sequence[Spot]) -> int:
    """How many cards go in the upper of two rows: melds stay whole, and apart if they can."""
    middle = len(spots) // 2 + 0.1

    def awkwardness(cut: int) -> tuple[bool, bool, float]:
        before, after = spots[cut - 1].meld, spots[cut].meld
        return bool(before and before == after), not before or bool(after), abs(cut - middle)

    cuts = range(max(1, len(spots) - _LONGEST_ROW), min(len(spots), _LONGEST_ROW + 1))
    return min(cuts, key=awkwardness, default=len(spots))
