"""When seven cards may close, and what they then score."""

from dataclasses import replace
from enum import StrEnum
from typing import Literal, TypeAlias

from gin.chinchon.engine.melds import Layout, fitting, layouts, naturals_of
from gin.chinchon.engine.rules import CLEAN_SCORE, Rules
from gin.core.cards import Cards

Kind: TypeAlias = Literal["close", "clean", "wild-chinchon", "chinchon"]

_BEST_FIRST: tuple[Kind, ...] = ("chinchon", "wild-chinchon", "clean", "close")


class CloseRefusal(StrEnum):
    FIRST_LAP = "first-lap"
    TOO_MANY_LOOSE = "too-many-loose"
    TOO_MANY_WILDS = "too-many-wilds"
    OVER_LIMIT = "over-limit"
    WOULD_GO_OUT = "would-go-out"


def kind_of(layout: Layout, rules: Rules) -> Kind:
    if layout.loose:
        return "close"
    if len(layout.melds) > 1:
        return "clean"
    return "chinchon" if naturals_of(layout.cards, rules) == layout.cards else "wild-chinchon"


def score_of(kind: Kind, points: int, wilds: int, rules: Rules) -> int:
    """With so many loose `points`, or `wilds` in a run of seven. A win at once scores nothing."""
    if kind == "chinchon":
        return 0 if rules.chinchon == "win" else int(rules.chinchon)
    if kind == "wild-chinchon":
        return rules.wild_chinchon_score(wilds)
    return points if kind == "close" else CLEAN_SCORE


def wins_game(kind: Kind, rules: Rules) -> bool:
    return kind == "chinchon" and rules.chinchon == "win"


def _wilds_in(layout: Layout, rules: Rules) -> int:
    return sum((meld ^ naturals_of(meld, rules)).bit_count() for meld in layout.melds)


def closing_score(layout: Layout, rules: Rules) -> int:
    return score_of(kind_of(layout, rules), layout.deadwood, _wilds_in(layout, rules), rules)


def points_refusal(points: int, rules: Rules, total: int) -> CloseRefusal | None:
    if points > rules.close_limit:
        return CloseRefusal.OVER_LIMIT
    goes_out = points and total + points > rules.out_over
    return CloseRefusal.WOULD_GO_OUT if goes_out and not rules.closing_out else None


def close_refusal(layout: Layout, rules: Rules, total: int = 0) -> CloseRefusal | None:
    """Why a player on that total may not close with this layout, once the first lap is over."""
    if rules.loose_cards == "one" and layout.loose.bit_count() > 1:
        return CloseRefusal.TOO_MANY_LOOSE
    refusal = points_refusal(layout.deadwood, rules, total)
    if not refusal and rules.wilds_to_close == 1 and _wilds_in(layout, rules) > 1:
        return CloseRefusal.TOO_MANY_WILDS
    return refusal


def nearest_to_closing(cards: Cards, rules: Rules) -> Layout:
    """The layout that best shows why seven cards may not close."""

    def distance(layout: Layout) -> tuple[bool, bool, int]:
        refusal = close_refusal(layout, rules)
        return refusal is not None, refusal is CloseRefusal.TOO_MANY_LOOSE, layout.deadwood

    return min(layouts(cards, rules), key=distance)


def needs_wild_ace(cards: Cards, rules: Rules, total: int = 0) -> bool:
    """Whether seven cards that may not close would, at a table where the ace of coins is wild."""
    return not rules.ace_wild and bool(closing_layouts(cards, replace(rules, ace_wild=True), total))


def closing_layouts(cards: Cards, rules: Rules, total: int = 0, live: Cards = -1) -> list[Layout]:
    """The ways to close that are worth a choice: the best score first, then the fewest openings.

    The others hold some of the `live` cards. A layout is left out if an earlier one scores as
    well and lets no other of those be laid off.
    """
    live &= rules.cards & ~cards if rules.layoffs != "none" else 0
    openings = {
        layout: fitting(layout.melds, live, rules) if layout.loose else 0
        for layout in layouts(cards, rules)
        if close_refusal(layout, rules, total) is None
    }

    def rank(layout: Layout) -> tuple[int, int, int]:
        kind = _BEST_FIRST.index(kind_of(layout, rules))
        return kind, layout.deadwood, openings[layout].bit_count()

    kept: list[Layout] = []
    for layout in sorted(openings, key=rank):
        if all(openings[earlier] & ~openings[layout] for earlier in kept):
            kept.append(layout)
    return kept
