"""Golpeado, read straight from its rules, on cards such as "Th". Slow, and shares no code."""

from itertools import combinations, product

RANKS = "A23456789TJQK"


def is_meld(cards):
    ranks = {card[0] for card in cards}
    if len(cards) < 3:
        return False
    if len(ranks) == 1:
        return True
    rows = ((RANKS + "A")[start : start + len(cards)] for start in range(15 - len(cards)))
    return len({card[1] for card in cards}) == 1 and any(set(row) == ranks for row in rows)


def cost(card, ace):
    return ace if card[0] == "A" else min(RANKS.index(card[0]) + 1, 10)


def _unplugged(cards, ace):
    parts = (part for size in range(3, len(cards) + 1) for part in combinations(cards, size))
    rests = ([card for card in cards if card not in part] for part in parts if is_meld(part))
    return min([sum(cost(card, ace) for card in cards), *(_unplugged(r, ace) for r in rests)])


def least_count(hidden, laid, ace):
    """Each card stays, or goes on any face-up meld that is still a meld with all that it gets."""
    options = [
        [
            None,
            *(
                n
                for n, meld in enumerate(laid)
                if card[0] == meld[0][0] or card[1] == meld[0][1] == meld[1][1]
            ),
        ]
        for card in hidden
    ]
    counts = []
    for places in product(*options):
        given = list(zip(hidden, places, strict=True))
        if all(is_meld(m + [c for c, at in given if at == n]) for n, m in enumerate(laid)):
            counts.append(_unplugged([card for card, at in given if at is None], ace))
    return min(counts)


def chips(counts, beaten_pays):
    winner = min(range(len(counts)), key=lambda place: (counts[place], place))
    paid = [0 if at == winner else beaten_pays if at == 0 else 1 for at in range(len(counts))]
    return [sum(paid) if at == winner else -n for at, n in enumerate(paid)]
