"""Who wins a hand, and the chips that change hands. Lists are in turn from the knocker."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from gin.core.cards import ACES, Cards, count
from gin.core.french import ONE_SUIT
from gin.golpeado.engine.melds import Layout, arrange, melds_in
from gin.golpeado.engine.rules import HAND_SIZE, Rules

Instant: TypeAlias = Literal["poker", "colour"]
Kind: TypeAlias = Literal["knock", "beaten", "stock"] | Instant


class Outcome(NamedTuple):
    kind: Kind
    winner: int
    chips: tuple[int, ...]


class Showdown(NamedTuple):
    kind: Kind
    winner: int
    chips: tuple[int, ...]
    layouts: tuple[Layout, ...]  # Of the hidden cards.


def may_knock(hidden: Cards, laid: Sequence[Cards]) -> bool:
    """With the knocker's own face-up melds."""
    return bool(laid or melds_in(hidden))


def instant_win(hidden: Cards, laid: Sequence[Cards], rules: Rules) -> Instant | None:
    if laid or not rules.instant_wins:
        return None
    if any(count(hidden & ACES << rank) == 4 for rank in range(13)):
        return "poker"
    suits = (count(hidden >> 16 * suit & ONE_SUIT) for suit in range(4))
    return "colour" if max(suits) >= HAND_SIZE else None


def paid(kind: Kind, winner: int, seats: int, rules: Rules) -> Outcome:
    chips = [-rules.beaten_pays if kind == "beaten" else -1, *[-1] * (seats - 1)]
    chips[winner] -= sum(chips)
    return Outcome(kind, winner, tuple(chips))


def by_counts(counts: Sequence[int], rules: Rules, knocked: bool = True) -> Outcome:
    """A tie goes to the first."""
    winner = counts.index(min(counts))
    kind: Kind = "stock" if not knocked else "beaten" if winner else "knock"
    return paid(kind, winner, len(counts), rules)


def score_showdown(
    rules: Rules,
    hidden: Sequence[Cards],
    laid: Sequence[Cards],
    knocked: bool = True,
    instant: tuple[Instant, int] | None = None,
) -> Showdown:
    """Each player is reckoned alone, beside all the face-up melds."""
    layouts = tuple(arrange(cards, rules, laid) for cards in hidden)
    if instant:
        return Showdown(*paid(*instant, len(hidden), rules), layouts)
    return Showdown(*by_counts([each.deadwood for each in layouts], rules, knocked), layouts)
