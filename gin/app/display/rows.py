"""Where each card of a hand lies: in one row, or in several on a narrow screen."""

from collections.abc import Sequence
from itertools import accumulate, combinations, groupby, pairwise
from typing import NamedTuple

from gin.app.blocks import MeldKind, Spot
from gin.core.cards import Cards, each, rank_of
from gin.core.options import Options
from gin.core.states import AnyLayout
from gin.games.registry import kind_of

LONGEST_ROW = 8  # More would leave too little of each card for a thumb.


class Offset(NamedTuple):
    """How many steps and gaps lie before a card, and how many in its whole row."""

    steps: int
    gaps: int
    all_steps: int
    all_gaps: int


def meld_kind(meld: Cards, rules: Options) -> MeldKind:
    if meld.bit_count() < 3:
        return "plug" if meld else "loose"
    return "run" if kind_of(rules).is_run(meld, rules) else "set"


def spots_of(layout: AnyLayout, rules: Options, layoffs: Sequence[Cards] = ()) -> tuple[Spot, ...]:
    """The melds, each with what was laid off on it, and then the loose cards."""
    spots: list[Spot] = []
    for meld, laid in zip(layout.melds, layoffs or [0] * len(layout.melds), strict=True):
        kind, cards = meld_kind(meld, rules), kind_of(rules).in_order(meld | laid, rules)
        spots += (Spot(card, meld, kind, bool(laid >> card & 1)) for card in cards)
    return (*spots, *(Spot(card, 0) for card in sorted(each(layout.loose), key=rank_of)))


def meld_spots(melds: Sequence[Cards], rules: Options) -> tuple[Spot, ...]:
    in_order = kind_of(rules).in_order
    return tuple(Spot(c, m, meld_kind(m, rules)) for m in melds for c in in_order(m, rules))


def arranged(cards: Cards, rules: Options, laid: Sequence[Cards] = ()) -> tuple[Spot, ...]:
    """Without those that are `laid` face up."""
    return spots_of(kind_of(rules).arrange(cards, rules, laid), rules)


def row(spots: Sequence[Spot]) -> list[Offset]:
    """A gap sets each meld apart, unless the order of the cards has scattered it."""
    pieces = [meld for meld, _ in groupby(spot.meld for spot in spots)]
    whole = {meld for meld in pieces if meld and pieces.count(meld) == 1}
    apart = (a.meld != b.meld and bool(whole & {a.meld, b.meld}) for a, b in pairwise(spots))
    gaps = list(accumulate(apart, initial=0))[: len(spots)]
    return [Offset(at - n, n, len(spots) - 1 - gaps[-1], gaps[-1]) for at, n in enumerate(gaps)]


def in_rows(spots: Sequence[Spot], usual: int, longest: int) -> tuple[int, ...]:
    """The lengths of the rows for cards that are shown. One is longer than `usual` only to keep a
    meld whole.
    """

    def lengths(cuts: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(end - start for start, end in pairwise((0, *cuts, len(spots))))

    def awkwardness(cuts: tuple[int, ...]) -> tuple[int, ...]:
        broken = sum(spots[cut - 1].meld == spots[cut].meld != 0 for cut in cuts)
        mixed = sum(spots[cut - 1].meld == spots[cut].meld == 0 for cut in cuts)
        return broken, max(*lengths(cuts), usual), len(cuts), mixed, max(lengths(cuts))

    fewest = max(0, len(spots) - 1) // longest
    most = fewest if usual == longest else fewest + 1
    ways = (
        cuts
        for count in range(fewest, most + 1)
        for cuts in combinations(range(1, len(spots)), count)
        if max(lengths(cuts)) <= longest
    )
    return lengths(min(ways, key=awkwardness))
