"""Chinchón's melds and layoffs by brute force, written from the rules and sharing no code."""

from functools import cache
from itertools import combinations, product


def _numbers(rules):
    return [n for n in range(1, 13) if rules.pack > 40 or n not in (8, 9)]


def _is_wild(name, rules):
    return name[0] == "J" or (rules.ace_wild and name == "1o")


@cache
def _all_melds(rules):
    """Every meld of natural cards."""
    numbers = _numbers(rules)
    runs = [
        {f"{n}{suit}" for n in numbers[start:end]}
        for suit in "oceb"
        for start in range(len(numbers))
        for end in range(start + 3, len(numbers) + 1)
    ]
    suits = [*combinations("oceb", 3), "oceb"]
    return runs + [{f"{n}{suit}" for suit in some} for n in numbers for some in suits]


@cache
def is_meld(names, rules):
    """Some natural meld differs from it only where it has a wild."""
    for meld in _all_melds(rules):
        if len(meld) == len(names):
            strangers = names - meld
            if len(strangers) <= min(2, len(names) - 2) and all(
                _is_wild(name, rules) for name in strangers
            ):
                return True
    return False


def cost(name, rules):
    if _is_wild(name, rules):
        return rules.wild_cost
    number = int(name[:-1])
    return number if number < 10 else int(rules.courts.split("-")[number - 10])


def leftovers(names, rules):
    """Every set of cards that melding can leave loose."""
    yield names
    for size in range(3, len(names) + 1):
        for meld in map(frozenset, combinations(names, size)):
            if is_meld(meld, rules):
                yield from leftovers(names - meld, rules)


@cache
def least_points(names, rules):
    return min(sum(cost(name, rules) for name in loose) for loose in leftovers(names, rules))


def least_after_layoffs(names, groups, rules):
    """Tries each card on each group, and in the hand."""
    best, cards = least_points(names, rules), sorted(names)

    def could_join(name, group):
        return _is_wild(name, rules) or any(
            name[-1] == other[-1] or name[:-1] == other[:-1] for other in group
        )

    places = [[None, *(group for group in groups if could_join(name, group))] for name in cards]
    for chosen in product(*places):
        laid = {
            g: {c for c, place in zip(cards, chosen, strict=True) if place == g} for g in groups
        }
        if all(is_meld(group | added, rules) for group, added in laid.items()):
            best = min(best, least_points(names.difference(*laid.values()), rules))
    return best
