"""The ways to lay out a knock, judged from what the knocker can see."""

from collections.abc import Callable
from math import fsum, prod

from gin.core.cards import Card, Cards, each, lowest
from gin.engine.melds import Layout, layouts_within
from gin.engine.rules import HAND_SIZE
from gin.engine.showdown import fitting


def layoff_chances(layout: Layout, live: Cards, held: Callable[[Card], float]) -> dict[Card, float]:
    """The chance that each of the live cards is laid off, given the chance that each is held."""
    chances: dict[Card, float] = {}
    for meld in layout.melds if layout.loose else ():
        reach = fitting((meld,), live)
        for card in each(reach):
            # A card reaches a run only if every card between them is held too.
            first, last = sorted((card, lowest(meld)))
            needed = reach & (2 << last) - (1 << first)
            chances[card] = max(chances.get(card, 0.0), prod(map(held, each(needed))))
    return chances


def _expected_layoffs(layout: Layout, unseen: Cards, known: Cards) -> float:
    """Counts a known card as held, and every unseen card as equally likely to be."""
    even = (HAND_SIZE - known.bit_count()) / max(1, unseen.bit_count())
    chances = layoff_chances(layout, unseen | known, lambda card: 1 if known >> card & 1 else even)
    return fsum(chances.values())


def knock_layouts(cards: Cards, limit: int, unseen: Cards, known: Cards = 0) -> list[Layout]:
    """The layouts worth a choice: by least deadwood, then fewest likely layoffs.

    The defender holds the `known` cards and some of the `unseen` ones. A layout is left out if
    an earlier one has no more deadwood and lets no other card be laid off.
    """
    ranked = sorted(
        layouts_within(cards, limit),
        key=lambda layout: (layout.deadwood, _expected_layoffs(layout, unseen, known)),
    )
    kept: dict[Layout, Cards] = {}
    for layout in ranked:
        exposed = fitting(layout.melds, unseen | known) if layout.loose else 0
        if all(earlier & ~exposed for earlier in kept.values()):
            kept[layout] = exposed
    return list(kept)
