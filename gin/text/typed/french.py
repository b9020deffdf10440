"""Reads cards however they were typed, and refuses to guess between two readings."""

from collections.abc import Collection, Sequence

from gin.core.cards import Card, Cards, NotationError, each, suit_of
from gin.core.french import FRENCH, FULL_DECK, card_name
from gin.text.typed.french_notations import ENGLISH, NOTATIONS, USUAL, Notation
from gin.text.typed.hands import TypedHand, distinct_cards, hand_of, refuse_long
from gin.text.typed.scanning import Token, TypingError, unknown_words

_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


def _not_a_card(word: str) -> NotationError:
    return TypingError(
        f"{word[:20]!r} is not a card: write a rank (A, 2 to 10, J, Q, K) then a suit (c, d, h, s)",
        "unknown",
        word,
    )


def _unreadable(word: str) -> NotationError:
    if all(unknown_words(list(notation.scan(word))) for notation in NOTATIONS):
        return _not_a_card(word)
    return TypingError(
        f"{word[:20]!r} is not a card in the notation of the others: keep to one, "
        "such as a rank (A, 2 to 10, J, Q, K) then a suit (c, d, h, s)",
        "ambiguous",
        word,
    )


def _refuse_differences(readings: Sequence[Sequence[Token]]) -> None:
    for tokens in zip(*readings, strict=False):
        if len(cards := sorted({token.card for token in tokens})) > 1:
            meanings = (f"{card_name(card)[0]} of {_SUIT_NAMES[suit_of(card)]}" for card in cards)
            raise TypingError(
                f"{tokens[0].text!r} is ambiguous: it could be the {' or the '.join(meanings)}. "
                "Write suits as symbols or in full, or write every card in English, as in Qd",
                "ambiguous",
                tokens[0].text,
            )


def notation_of(*texts: str, language: str = "en") -> Notation:
    """The notation of one command. `7c` is a club beside `7h`, and a heart beside `7k`.

    The usual notation of the `language` comes first, if it reads every card.
    """
    refuse_long(texts)
    readings = {each: [token for text in texts for token in each.scan(text)] for each in NOTATIONS}
    fitting = {each: tokens for each, tokens in readings.items() if not unknown_words(tokens)}
    if not fitting:
        raise _unreadable(min(map(unknown_words, readings.values()), key=len)[0])
    if (usual := USUAL.get(language, ENGLISH)) in fitting:
        return usual
    if ENGLISH not in fitting:
        _refuse_differences(list(fitting.values()))
    return next(iter(fitting))


def _tokens(text: str, notation: Notation) -> list[Token]:
    tokens = list(notation.scan(text))
    if unknown := unknown_words(tokens):
        raise _not_a_card(unknown[0])
    return tokens


def read_cards(text: str, notation: Notation) -> list[Card]:
    """The cards in the order typed."""
    return distinct_cards(_tokens(text, notation), FRENCH)


def read_card(text: str, notation: Notation) -> Card:
    cards = read_cards(text, notation)
    if not cards:
        raise _not_a_card(text)
    if len(cards) > 1:
        raise NotationError(f"{text[:20]!r} is {len(cards)} cards, not one")
    return cards[0]


def read_hand(text: str, notation: Notation, sizes: Collection[int]) -> TypedHand:
    return hand_of(_tokens(text, notation), sizes, FRENCH, FULL_DECK)


def read_places(
    texts: Sequence[str], sizes: Sequence[Collection[int]], pack: Cards, language: str
) -> list[list[Card]]:
    """The cards of each text. One that has `sizes` is a hand, and any other keeps its order."""
    notation = notation_of(*texts, language=language)
    return [
        each(read_hand(text, notation, size).cards) if size else read_cards(text, notation)
        for text, size in zip(texts, sizes, strict=True)
    ]
