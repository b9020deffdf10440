"""A fast solver for the players: the melds of a hand, and what each draw would make of it.

It keeps to the part of Python that Numba compiles. Tests hold it to the engine's answers.
"""

from typing import NamedTuple

from gin.chinchon.engine.rules import CLEAN_SCORE, HAND_SIZE, Rules
from gin.core.cards import ACES, Card, Cards, count, lowest
from gin.core.spanish import ACE_OF_COINS, JOKERS, ONE_SUIT, REY, SOTA

CARD_SLOTS = 64  # A list indexed by card is this long.
# Two closing scores that are no scores: the cards may not close, or they win the game.
NO_CLOSE, WINS = 999, -999

_SEVEN_AND_UNDER = 0x7F


class Terms(NamedTuple):
    """The rules as they bear on one seat's cards, in whole numbers."""

    cards: Cards
    wilds: Cards
    gap: int  # The numbers missing between the 7 and the sota.
    wild_cost: int
    sota_cost: int
    court_step: int
    limit: int  # The most that this seat may close with, at its total.
    most_loose: int
    one_wild_only: bool
    chinchon: int
    one_wild_chinchon: int
    two_wild_chinchon: int


class Group(NamedTuple):
    cards: Cards
    completers: Cards  # Each of these would make a meld of the group.


class Draws(NamedTuple):
    """By card: the best that seven cards could become, with that card and a discard."""

    points: list[int]
    loose: list[int]  # How many cards those points are.
    closing: list[int]
    melding: Cards  # The cards that do best in a meld.


def terms_for(rules: Rules, total: int) -> Terms:
    sota, rey = rules.cost(SOTA - 1), rules.cost(REY - 1)
    room = rules.close_limit if rules.closing_out else max(0, rules.out_over - total)
    return Terms(
        rules.cards,
        rules.wilds,
        2 if rules.pack == 40 else 0,
        rules.wild_cost,
        sota,
        (rey - sota) // 2,
        min(rules.close_limit, room),
        1 if rules.loose_cards == "one" else HAND_SIZE,
        rules.wilds_to_close == 1,
        WINS if rules.chinchon == "win" else int(rules.chinchon),
        rules.wild_chinchon_score(1),
        rules.wild_chinchon_score(2),
    )


def cost(card: Card, terms: Terms) -> int:
    if terms.wilds >> card & 1:
        return terms.wild_cost
    number = (card & 15) + 1
    return number if number < SOTA else terms.sota_cost + terms.court_step * (number - SOTA)


def total_and_highest(cards: Cards, terms: Terms) -> tuple[int, int]:
    """What the cards cost, and what the dearest of them does."""
    total = highest = 0
    while cards:
        points = cost(lowest(cards), terms)
        total, highest = total + points, max(highest, points)
        cards &= cards - 1
    return total, highest


def places_of(cards: Cards, suit: int, terms: Terms) -> int:
    """One suit's cards, with a bit for each place in a run: no gap is left after the 7."""
    numbers = cards >> 16 * suit & ONE_SUIT
    return numbers & _SEVEN_AND_UNDER | numbers >> terms.gap & ~_SEVEN_AND_UNDER


def cards_at(places: int, suit: int, terms: Terms) -> Cards:
    """The inverse of `places_of`. Places past the rey are dropped."""
    numbers = places & _SEVEN_AND_UNDER | (places & ~_SEVEN_AND_UNDER) << terms.gap
    return (numbers & ONE_SUIT) << 16 * suit


def _completers(group: Cards, wilds: Cards, terms: Terms) -> Cards:
    naturals, size, wilds_used = group & ~wilds, count(group) + 1, count(group & wilds)
    if not naturals or wilds_used > 2:
        return 0
    first, found = lowest(naturals), 0
    spare_wilds = wilds if wilds_used < 2 and size - wilds_used > 2 else 0
    same_number = ACES << (first & 15)
    if size <= 4 and not naturals & ~same_number:
        found = same_number & ~wilds | spare_wilds
    suit = first >> 4
    if not naturals & ~(ONE_SUIT << 16 * suit):
        places = places_of(naturals, suit, terms)
        low = high = lowest(places)
        while places >> high > 1:
            high += 1
        if high - low < size:
            reach = (1 << low + size) - (1 << max(0, high - size + 1))
            found |= cards_at(reach, suit, terms) & ~wilds | spare_wilds
    return found & ~group


def completers(group: Cards, terms: Terms) -> Cards:
    """The cards that would each make a meld of two or more cards."""
    found = _completers(group, terms.wilds, terms)
    if terms.wilds & ACE_OF_COINS:  # It may also stand for itself.
        found |= _completers(group, terms.wilds & JOKERS, terms)
    return found


def groups_in(hand: Cards, terms: Terms) -> list[Group]:
    """Every part of the hand that one more card would make a meld."""
    found = []
    rest = hand & ~JOKERS
    while rest:
        first, card = rest & -rest, lowest(rest)
        rest ^= first
        wilds = hand & terms.wilds & ~first
        in_run, in_set = rest & ONE_SUIT << (card & ~15), rest & ACES << (card & 15)
        for kin, required in ((in_run | wilds, -1), (in_set | wilds, in_set)):
            others = kin
            while others:  # Each subset. Wilds alone are tried once, with the suit.
                needed = completers(first | others, terms) if others & required else 0
                if needed:
                    found.append(Group(first | others, needed))
                others = others - 1 & kin
    return found


def melds_in(hand: Cards, groups: list[Group]) -> list[Cards]:
    """Every meld of the hand, after a 0 that stands for none."""
    found = [0]
    for group in groups:
        held = group.completers & hand
        while held:
            if held & -held > group.cards:  # So that each is found once, by its last card.
                found.append(group.cards | held & -held)
            held &= held - 1
    return found


def layouts_of(melds: list[Cards]) -> list[tuple[Cards, Cards]]:
    """Every way to make two melds, one or none. The second is 0 if either is."""
    found = [(0, 0)]
    for index in range(1, len(melds)):
        for other in range(index):
            if not melds[index] & melds[other]:
                found.append((melds[index], melds[other]))
    return found


def _chinchon_score(run: Cards, terms: Terms) -> int:
    places = places_of(run, lowest(run) >> 4, terms)
    if places >> lowest(places) == (1 << HAND_SIZE) - 1:
        return terms.chinchon
    ace_as_itself = run & ACE_OF_COINS and not run & ~(JOKERS | _SEVEN_AND_UNDER)
    wilds = count(run & (JOKERS if ace_as_itself else terms.wilds))
    return terms.one_wild_chinchon if wilds == 1 else terms.two_wild_chinchon


def _too_wild(first: Cards, second: Cards, terms: Terms) -> bool:
    """Whether these melds use more wilds than a closer may."""
    wilds = (first | second) & terms.wilds
    if not terms.one_wild_only or count(wilds) < 2:
        return False
    with_ace = first if first & ACE_OF_COINS else second
    if wilds & ACE_OF_COINS & _completers(with_ace & ~ACE_OF_COINS, wilds & JOKERS, terms):
        wilds ^= ACE_OF_COINS  # It stands for itself.
    return count(wilds) > 1


def closing_score(first: Cards, second: Cards, loose: int, points: int, terms: Terms) -> int:
    """Of seven cards: those melds, and that many loose cards costing those points."""
    if _too_wild(first, second, terms):
        return NO_CLOSE
    if loose:
        return points if loose <= terms.most_loose and points <= terms.limit else NO_CLOSE
    return CLEAN_SCORE if second else _chinchon_score(first, terms)


def standing(hand: Cards, melds: list[Cards], terms: Terms) -> tuple[Cards, int, int]:
    """The loose cards of least points, those points, and the best closing score of seven cards."""
    best_loose, least, closing = hand, NO_CLOSE, NO_CLOSE
    for first, second in layouts_of(melds):
        loose = hand ^ first ^ second
        points = total_and_highest(loose, terms)[0]
        if points < least:
            best_loose, least = loose, points
        closing = min(closing, closing_score(first, second, count(loose), points, terms))
    return best_loose, least, closing


def after_each_draw(hand: Cards, groups: list[Group], melds: list[Cards], terms: Terms) -> Draws:
    """Exact for every card of the pack that is not among these seven."""
    loose_now, points_now, closing_now = standing(hand, melds, terms)
    points, closing = [points_now] * CARD_SLOTS, [closing_now] * CARD_SLOTS
    loose = [count(loose_now)] * CARD_SLOTS

    # The new card may stay loose, in place of the dearest loose one.
    least, least_count, least_closable = NO_CLOSE, 0, NO_CLOSE
    for first, second in layouts_of(melds):
        left = hand ^ first ^ second
        total, highest = total_and_highest(left, terms)
        if left and total - highest < least:
            least, least_count = total - highest, count(left)
        if 0 < count(left) <= terms.most_loose and not _too_wild(first, second, terms):
            least_closable = min(least_closable, total - highest)
    for card in range(CARD_SLOTS):
        if terms.cards >> card & 1:
            added = cost(card, terms)
            if least + added < points_now:
                points[card], loose[card] = least + added, least_count
            if least_closable + added <= terms.limit:
                closing[card] = min(closing_now, least_closable + added)

    # Or it may complete a group, beside one other meld or none.
    melding = 0
    for group in groups:
        for meld in melds:
            left = hand ^ group.cards ^ meld
            if meld & group.cards or not left:
                continue
            total, highest = total_and_highest(left, terms)
            kept, remaining = count(left) - 1, total - highest
            needed = group.completers & ~hand
            while needed:
                card, bit = lowest(needed), needed & -needed
                needed ^= bit
                if remaining < points[card] or (remaining == 0 and not kept):
                    points[card], loose[card], melding = remaining, kept, melding | bit
                if remaining <= terms.limit:
                    score = closing_score(group.cards | bit, meld, kept, remaining, terms)
                    closing[card] = min(closing[card], score)
    return Draws(points, loose, closing, melding)


def sensible_discards(allowed: Cards, melds: list[Cards], terms: Terms) -> Cards:
    """Those of the allowed cards that are not wild, and whose loss costs the hand no meld."""
    tame = allowed & ~terms.wilds
    beside_one = beside_two = 0
    for first, second in layouts_of(melds):
        if second:
            beside_two |= tame & ~first & ~second
        elif first:
            beside_one |= tame & ~first
    return beside_two if beside_two else beside_one if beside_one else tame
