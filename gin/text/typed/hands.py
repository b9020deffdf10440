"""Turns scanned cards into a hand of either pack: its ranges filled in, and its groups found."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from gin.core.cards import Card, Cards, NotationError, Pack, each, suit_of, to_set
from gin.text.typed.scanning import Token, TypingError

_LONGEST_TEXT = 1000


class TypedHand(NamedTuple):
    cards: Cards
    groups: list[Cards] | None  # If any are marked.


def refuse_long(texts: Sequence[str]) -> None:
    if any(len(text) > _LONGEST_TEXT for text in texts):
        raise TypingError(f"a list of cards is at most {_LONGEST_TEXT} characters long", "long")


def _cards(tokens: Sequence[Token]) -> list[Card]:
    return [token.card for token in tokens if token.kind == "card"]


def distinct_cards(tokens: Sequence[Token], pack: Pack) -> list[Card]:
    """The cards in the order typed."""
    cards = _cards(tokens)
    for index, token in enumerate(token for token in tokens if token.kind == "card"):
        if token.card in cards[:index]:
            message = f"{pack.card_name(token.card)} is listed twice"
            raise TypingError(message, "repeated", token.text)
    return cards


def _ranges(tokens: list[Token], suited: Cards) -> dict[int, list[Card]]:
    """The cards that each lone dash may stand for, by its place. A chain of dashes is a list."""
    found = {}
    kinds = [token.kind for token in tokens]
    for index in range(1, len(tokens) - 1):
        nearby = kinds[max(0, index - 2) : index + 3]
        if kinds[index - 1 : index + 2] == ["card", "dash", "card"] and nearby.count("dash") == 1:
            low, high = sorted((tokens[index - 1].card, tokens[index + 1].card))
            span = [card for card in each(suited) if low <= card <= high]
            if suit_of(low) == suit_of(high) and len(span) > 2 and span[-1] == high:
                found[index] = span[1:-1]
    return found


def _with_ranges_settled(tokens: list[Token], sizes: Collection[int], suited: Cards) -> list[Token]:
    """`3d-5d` is two cards or three: whichever alone makes a whole hand."""
    ranges = _ranges(tokens, suited)
    if not ranges:
        return tokens
    filled = []
    for index, token in enumerate(tokens):
        filled += [token, *(Token("card", "", card) for card in ranges.get(index, ()))]
    whole = [
        reading
        for reading in (tokens, filled)
        if len(cards := _cards(reading)) in sizes and len(set(cards)) == len(cards)
    ]
    if len(whole) == 1:
        return whole[0]
    index = min(ranges)
    typed = "".join(token.text for token in tokens[index - 1 : index + 2])
    raise TypingError(
        f"{typed!r} is ambiguous: it could be two cards or a run, and "
        f"{'both make' if whole else 'neither makes'} a whole hand. Write out every card",
        "ambiguous",
        typed,
    )


def _split(tokens: list[Token], *kinds: str) -> list[Cards]:
    parts = groupby(tokens, key=lambda token: token.kind in kinds)
    return [group for _, part in parts if (group := to_set(_cards(list(part))))]


def hand_of(tokens: list[Token], sizes: Collection[int], pack: Pack, suited: Cards) -> TypedHand:
    """`sizes` serves only to settle ranges, which run through the `suited` cards."""
    distinct_cards(tokens, pack)
    tokens = _with_ranges_settled(tokens, sizes, suited)
    cards = to_set(_cards(tokens))
    if any(token.kind == "bar" for token in tokens):
        return TypedHand(cards, _split(tokens, "bar"))
    # Brackets round the whole hand, or round each card, group nothing.
    bracketed = _split(tokens, "bracket")
    return TypedHand(cards, bracketed if 1 < len(bracketed) < cards.bit_count() else None)


def refused_layout(
    problem: str, unmelded: Sequence[Cards], legal_ungrouped: bool, pack: Pack
) -> NotationError:
    """Blames the groups that are no melds, and says so if the cards would do without them."""
    # One or two cards were not meant as a meld, unless nothing else is to blame.
    blamed = [group for group in unmelded if group.bit_count() >= 3]
    if not blamed and legal_ungrouped:
        blamed = [group for group in unmelded if group.bit_count() == 2]
    if blamed:
        listed = " and ".join(repr(pack.format_cards(group)) for group in blamed)
        problem = f"{listed} {'are not melds' if blamed[1:] else 'is not a meld'}, so {problem}"
    if legal_ungrouped:
        problem += ". Without the groups, these cards can be laid out legally"
    return NotationError(problem)
