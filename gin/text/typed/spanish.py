"""Reads Spanish cards however they were typed, and says what is wrong with any that is not one."""

import re
from collections.abc import Collection, Sequence

from gin.core.cards import Card, Cards, NotationError, each, to_set
from gin.core.spanish import JOKERS, SPANISH, is_joker
from gin.text.typed import french_notations as french
from gin.text.typed.hands import TypedHand, distinct_cards, hand_of, refuse_long
from gin.text.typed.scanning import Scanner, Token, TypingError, unknown_words
from gin.text.typed.spanish_notations import NOTATIONS, NUMBERS, OF, SOME_JOKER

_HOW_TO_WRITE = "write a number from 1 to 12 then a suit (o, c, e, b), or J for a joker"


def _reads(notations: Sequence[Scanner], word: str) -> bool:
    return any(not unknown_words(list(notation.scan(word))) for notation in notations)


def _fault(word: str) -> str:
    if word == "10":
        return "has no suit, or has a zero for the letter o: write 10o, 10c, 10e, 10b, or 1o"
    if re.fullmatch("(1[0-2]|[1-9])0", word):
        return f"has a zero for the letter o, of oros: write {word[:-1]}o"
    if word in NUMBERS:
        return "has no suit: add o, c, e or b, for oros, copas, espadas or bastos"
    if re.fullmatch(r"(j|joker|comodin)\d+", word):
        return "is not a card: the jokers are J1 and J2"
    if _reads(NOTATIONS, word):
        return f"is not a card in the notation of the others: {_HOW_TO_WRITE}"
    if _reads(french.NOTATIONS, word):
        return f"is a card of the French pack, and Chinchón uses the Spanish one: {_HOW_TO_WRITE}"
    if re.match(f"(queen|reina|reine|dama|dame)({OF}|$)", word):
        return "is not a card: the courts are the sota (10), the caballo (11) and the rey (12)"
    return f"is not a card: {_HOW_TO_WRITE}"


def _scan(texts: Sequence[str], pack: Cards) -> list[list[Token]]:
    """The tokens of each text, in the one notation that reads them all."""
    refuse_long(texts)
    readings = ([list(notation.scan(text)) for text in texts] for notation in NOTATIONS)
    hands = min(readings, key=lambda hands: sum(len(unknown_words(hand)) for hand in hands))
    tokens = [token for hand in hands for token in hand]
    if unknown := unknown_words(tokens):
        raise TypingError(
            f"{unknown[0][:30]!r} {_fault(unknown[0].lower())}", "unknown", unknown[0]
        )
    for kind, text, card in tokens:
        joker = card == SOME_JOKER or is_joker(card)
        if kind == "card" and not pack & (JOKERS if joker else 1 << card):
            missing, size = ("jokers", 50) if joker else ("8 or 9", 48)
            raise TypingError(
                f"{text!r} is not in the pack of {pack.bit_count()}, which has no {missing}: "
                f"choose other --rules, or add --option pack={size}",
                "unknown",
                text,
            )
    return hands


def _with_jokers_numbered(hands: list[list[Token]]) -> list[list[Token]]:
    spare = each(JOKERS & ~to_set(token.card for hand in hands for token in hand))

    def numbered(token: Token) -> Token:
        if token.card != SOME_JOKER:
            return token
        if not spare:
            raise TypingError(
                f"{token.text!r} is a third joker, and the pack has two", "repeated", token.text
            )
        return token._replace(card=spare.pop(0))

    return [list(map(numbered, hand)) for hand in hands]


def read_hands(texts: Sequence[str], pack: Cards, sizes: Collection[int]) -> list[TypedHand]:
    """The hands of one showdown, which share the two jokers."""
    hands = _with_jokers_numbered(_scan(texts, pack))
    return [hand_of(tokens, sizes, SPANISH, pack & ~JOKERS) for tokens in hands]


def read_card(text: str, pack: Cards, possible: Cards) -> Card:
    """A joker without its number is the first of those that are `possible`."""
    [tokens] = _scan([text], pack)
    cards = [token.card for token in tokens if token.kind == "card"]
    if len(cards) != 1:
        raise NotationError(f"{text[:30]!r} is {len(cards)} cards, not one")
    return each(possible & JOKERS or JOKERS)[0] if cards[0] == SOME_JOKER else cards[0]


def read_places(
    texts: Sequence[str], sizes: Sequence[Collection[int]], pack: Cards, language: str = ""
) -> list[list[Card]]:
    """The cards of each text. One that has `sizes` is a hand, and any other keeps its order."""
    return [
        each(hand_of(tokens, size, SPANISH, pack & ~JOKERS).cards)
        if size
        else distinct_cards(tokens, SPANISH)
        for tokens, size in zip(_with_jokers_numbered(_scan(texts, pack)), sizes, strict=True)
    ]


def read_cards(text: str, pack: Cards) -> list[Card]:
    return read_places([text], [()], pack)[0]
