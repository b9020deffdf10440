"""The end of a hand: layouts, layoffs and the score."""

from typing import Literal, NamedTuple, TypeAlias

from gin.core.cards import ACES, Cards, subsets
from gin.core.moves import Seat
from gin.engine.melds import Layout, arrange, deadwood, is_run, neighbours, set_ranks
from gin.engine.rules import HAND_SIZE, Rules
from gin.engine.sheet import Win

Kind: TypeAlias = Literal["knock", "gin", "big-gin", "undercut"]


class Reckoning(NamedTuple):
    """A showdown in figures alone."""

    kind: Kind
    knocker: int  # This and the next are deadwood, after the layoffs.
    defender: int
    bonus: int
    multiplier: int

    @property
    def difference(self) -> int:
        return abs(self.defender - self.knocker)

    @property
    def points(self) -> int:
        return (self.difference + self.bonus) * self.multiplier

    def win(self, knocker: Seat) -> Win:
        return Win(1 - knocker if self.kind == "undercut" else knocker, self.points)


class Showdown(NamedTuple):
    kind: Kind
    knocker: Layout
    defender: Layout  # Without the cards that were laid off.
    layoffs: tuple[Cards, ...]  # What was laid off on each of the knocker's melds.
    bonus: int
    multiplier: int

    @property
    def reckoning(self) -> Reckoning:
        deadwoods = self.knocker.deadwood, self.defender.deadwood
        return Reckoning(self.kind, *deadwoods, self.bonus, self.multiplier)

    @property
    def knocker_wins(self) -> bool:
        return self.kind != "undercut"

    @property
    def difference(self) -> int:
        return self.reckoning.difference

    @property
    def points(self) -> int:
        return self.reckoning.points


def chained(runs: Cards, cards: Cards) -> Cards:
    """Those of `cards` that extend the runs, directly or through one another."""
    reached = 0
    step = neighbours(runs) & cards
    while step:
        reached |= step
        step = neighbours(reached) & cards & ~reached
    return reached


def fitting(melds: tuple[Cards, ...], cards: Cards) -> Cards:
    """Those of `cards` that can be laid off on the melds."""
    runs = sum(filter(is_run, melds))
    return chained(runs, cards) | set_ranks(sum(melds) ^ runs) * ACES & cards


def best_layoffs(melds: tuple[Cards, ...], defender: Cards) -> Cards:
    """The fewest layoffs that, with the defender's own melds, leave the least deadwood."""
    allowed = (laid for laid in subsets(fitting(melds, defender)) if fitting(melds, laid) == laid)
    return min(allowed, key=lambda laid: (deadwood(defender ^ laid), laid.bit_count()))


def _place(melds: tuple[Cards, ...], laid: Cards) -> tuple[Cards, ...]:
    placed = dict.fromkeys(melds, 0)
    # Runs go first: a card that also fits a set may be the link to the next card.
    for meld in sorted(melds, key=is_run, reverse=True):
        placed[meld] = fitting((meld,), laid)
        laid ^= placed[meld]
    return tuple(placed.values())


def verdict(rules: Rules, knocker: int, defender: int, big_gin: bool) -> tuple[Kind, int]:
    """The kind of showdown and its bonus, from each player's deadwood after the layoffs."""
    if big_gin:
        return "big-gin", rules.big_gin_bonus
    if not knocker:
        return "gin", rules.gin_bonus
    return ("undercut", rules.undercut_bonus) if defender <= knocker else ("knock", 0)


def score_showdown(rules: Rules, knocker: Layout, defender: Cards, multiplier: int = 1) -> Showdown:
    """Scores the knocker's layout against the defender's best answer."""
    laid = best_layoffs(knocker.melds, defender) if knocker.loose else 0
    answer = arrange(defender ^ laid)
    big_gin = knocker.cards.bit_count() > HAND_SIZE
    kind, bonus = verdict(rules, knocker.deadwood, answer.deadwood, big_gin)
    return Showdown(kind, knocker, answer, _place(knocker.melds, laid), bonus, multiplier)
