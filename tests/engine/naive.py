"""A slow solver that follows the wording of the rules and shares no code with the engine."""

from functools import cache
from itertools import combinations


def split(cards):
    return frozenset(divmod(bit, 16) for bit in range(64) if cards >> bit & 1)


def is_meld(cards):
    suits = {suit for suit, _ in cards}
    ranks = sorted(rank for _, rank in cards)
    run = len(suits) == 1 and ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return len(cards) >= 3 and (run or len(set(ranks)) == 1)


@cache
def deadwood(cards):
    if not cards:
        return 0
    first = min(cards)
    rest = cards - {first}
    best = min(first[1] + 1, 10) + deadwood(rest)
    related = [card for card in rest if card[0] == first[0] or card[1] == first[1]]
    for size in range(2, 5):  # Longer runs split into these.
        for others in combinations(related, size):
            if is_meld({first, *others}):
                best = min(best, deadwood(rest - set(others)))
    return best


@cache
def defence(melds, cards):
    """Tries every order of laying cards off, one at a time."""
    best = deadwood(cards)
    for meld in melds:
        for card in cards:
            if is_meld(meld | {card}):
                best = min(best, defence(melds - {meld} | {meld | {card}}, cards - {card}))
    return best
