"""Reads cards however they were typed, and refuses to guess between two readings."""

from collections.abc import Collection, Sequence
from itertools import groupby

from gin.cli.notations import ENGLISH, NOTATIONS, Notation, Token
from gin.engine.cards import Card, Cards, NotationError, card_name, suit_of, to_set

_LONGEST_TEXT = 1000
_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


def _not_a_card(word: str) -> NotationError:
    return NotationError(
        f"{word[:20]!r} is not a card: write a rank (A, 2 to 10, J, Q, K) then a suit (c, d, h, s)"
    )


def _unknown(tokens: Sequence[Token]) -> list[str]:
    return [token.text for token in tokens if token.kind == "unknown"]


def _unreadable(word: str) -> NotationError:
    if all(_unknown(list(notation.scan(word))) for notation in NOTATIONS):
        return _not_a_card(word)
    return NotationError(
        f"{word[:20]!r} is not a card in the notation of the others: keep to one, "
        "such as a rank (A, 2 to 10, J, Q, K) then a suit (c, d, h, s)"
    )


def _refuse_differences(readings: Sequence[Sequence[Token]]) -> None:
    for tokens in zip(*readings, strict=False):
        if len(cards := sorted({token.card for token in tokens})) > 1:
            meanings = (f"{card_name(card)[0]} of {_SUIT_NAMES[suit_of(card)]}" for card in cards)
            raise NotationError(
                f"{tokens[0].text!r} is ambiguous: it could be the {' or the '.join(meanings)}. "
                "Write suits as symbols or in full, or write every card in English, as in Qd"
            )


def notation_of(*texts: str) -> Notation:
    """The notation of one command. `7c` is a club beside `7h`, and a heart beside `7k`."""
    if any(len(text) > _LONGEST_TEXT for text in texts):
        raise NotationError(f"a list of cards is at most {_LONGEST_TEXT} characters long")
    readings = {each: [token for text in texts for token in each.scan(text)] for each in NOTATIONS}
    fitting = {each: tokens for each, tokens in readings.items() if not _unknown(tokens)}
    if not fitting:
        raise _unreadable(min(map(_unknown, readings.values()), key=len)[0])
    if ENGLISH not in fitting:
        _refuse_differences(list(fitting.values()))
    return next(iter(fitting))


def _tokens(text: str, notation: Notation) -> list[Token]:
    tokens = list(notation.scan(text))
    if unknown := _unknown(tokens):
        raise _not_a_card(unknown[0])
    return tokens


def _cards(tokens: Sequence[Token]) -> list[Card]:
    return [token.card for token in tokens if token.kind == "card"]


def _distinct(cards: list[Card]) -> list[Card]:
    for index, card in enumerate(cards):
        if card in cards[:index]:
            raise NotationError(f"{card_name(card)} is listed twice")
    return cards


def read_cards(text: str, notation: Notation) -> list[Card]:
    """The cards in the order typed."""
    return _distinct(_cards(_tokens(text, notation)))


def read_card(text: str, notation: Notation) -> Card:
    cards = read_cards(text, notation)
    if not cards:
        raise _not_a_card(text)
    if len(cards) > 1:
        raise NotationError(f"{text[:20]!r} is {len(cards)} cards, not one")
    return cards[0]


def _ranges(tokens: list[Token]) -> dict[int, range]:
    """The cards that each lone dash may stand for, by its place. A chain of dashes is a list."""
    found = {}
    kinds = [token.kind for token in tokens]
    for index in range(1, len(tokens) - 1):
        nearby = kinds[max(0, index - 2) : index + 3]
        if kinds[index - 1 : index + 2] == ["card", "dash", "card"] and nearby.count("dash") == 1:
            low, high = sorted((tokens[index - 1].card, tokens[index + 1].card))
            if suit_of(low) == suit_of(high) and high - low > 1:
                found[index] = range(low + 1, high)
    return found


def _with_ranges_settled(tokens: list[Token], sizes: Collection[int]) -> list[Token]:
    """`3d-5d` is two cards or three: whichever alone makes a whole hand."""
    ranges = _ranges(tokens)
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
    raise NotationError(
        f"{typed!r} is ambiguous: it could be two cards or a run, and "
        f"{'both make' if whole else 'neither makes'} a whole hand. Write out every card"
    )


def _split(tokens: list[Token], *kinds: str) -> list[Cards]:
    parts = groupby(tokens, key=lambda token: token.kind in kinds)
    return [group for _, part in parts if (group := to_set(_cards(list(part))))]


def read_hand(
    text: str, notation: Notation, sizes: Collection[int]
) -> tuple[Cards, list[Cards] | None]:
    """The cards, and their groups if any are marked. `sizes` serves only to settle ranges."""
    tokens = _tokens(text, notation)
    _distinct(_cards(tokens))
    tokens = _with_ranges_settled(tokens, sizes)
    cards = to_set(_cards(tokens))
    if any(token.kind == "bar" for token in tokens):
        return cards, _split(tokens, "bar")
    # Brackets round the whole hand, or round each card, group nothing.
    bracketed = _split(tokens, "bracket")
    return cards, bracketed if 1 < len(bracketed) < cards.bit_count() else None
