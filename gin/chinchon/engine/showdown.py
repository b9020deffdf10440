"""The end of a hand: each player in turn melds and lays off for their least points."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gin.chinchon.engine.closing import Kind, closing_score, kind_of, wins_game
from gin.chinchon.engine.melds import Layout, fitting, is_meld, layouts
from gin.chinchon.engine.rules import Rules
from gin.core.cards import Cards, each


class Shown(NamedTuple):
    """One player's seven cards, on the table."""

    layout: Layout  # Without the cards that they laid off.
    laid_off: Cards
    points: int
    received: tuple[Cards, ...]  # What later players laid off on each of their melds.


class Showdown(NamedTuple):
    kind: Kind
    hands: tuple[Shown, ...]  # In turn, from the closer.
    wins_game: bool


def _layoffs(groups: tuple[Cards, ...], cards: Cards, rules: Rules) -> Iterator[tuple[Cards, ...]]:
    """Everything that the groups can become, as some of the cards are added one at a time."""
    reached, waiting = {groups}, [groups]
    while waiting:
        yield (grown := waiting.pop())
        for card in each(cards & ~sum(grown)):
            for at, group in enumerate(grown):
                longer = (*grown[:at], group | 1 << card, *grown[at + 1 :])
                if longer not in reached and is_meld(longer[at], rules):
                    reached.add(longer)
                    waiting.append(longer)


def _best_answer(
    groups: tuple[Cards, ...], cards: Cards, rules: Rules
) -> tuple[tuple[Cards, ...], Layout]:
    """Of equal answers, the one with fewest layoffs, and then the one that opens fewest."""
    answers = [
        (grown, layout)
        for grown in _layoffs(groups, cards, rules)
        for layout in layouts(cards & ~sum(grown), rules)
    ]
    least = min((layout.deadwood, -layout.cards.bit_count()) for _, layout in answers)
    best = [a for a in answers if (a[1].deadwood, -a[1].cards.bit_count()) == least]
    unseen = rules.cards & ~cards & ~sum(groups)

    def openings(answer: tuple[tuple[Cards, ...], Layout]) -> tuple[int, int]:
        grown, layout = answer
        exposed = grown + layout.melds if rules.layoffs == "any" else grown
        return fitting(exposed, unseen, rules).bit_count(), len(layout.melds)

    return best[0] if len(best) == 1 else min(best, key=openings)


def score_showdown(rules: Rules, closer: Layout, others: Sequence[Cards]) -> Showdown:
    """`others` are in turn from the closer, whose layout must be one that may close."""
    kind = kind_of(closer, rules)
    ends_all = wins_game(kind, rules)
    hands = [Shown(closer, 0, closing_score(closer, rules), ())]
    groups = closer.melds  # Every meld shown so far, with its layoffs.
    for cards in others:
        layoffs = rules.layoffs if kind == "close" else "none"
        open_count = {"any": len(groups), "closer": len(closer.melds), "none": 0}[layoffs]
        grown, layout = _best_answer(groups[:open_count], cards, rules)
        groups = (*grown, *groups[open_count:], *layout.melds)
        hands.append(Shown(layout, cards ^ layout.cards, 0 if ends_all else layout.deadwood, ()))
    final = iter(groups)
    received = (tuple(next(final) ^ meld for meld in hand.layout.melds) for hand in hands)
    shown = (hand._replace(received=cards) for hand, cards in zip(hands, received, strict=True))
    return Showdown(kind, tuple(shown), ends_all)
