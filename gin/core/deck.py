"""Shuffling, by a method that anyone can repeat and that no Python version can change."""

from hashlib import sha256
from typing import NamedTuple

from gin.core.cards import Card, Cards, Pack, each

SEED_BYTES = 32  # 52! is about 2**226, so a shorter seed could not reach every order.


class Deck(NamedTuple):
    seed: str
    order: tuple[Card, ...]


def is_seed(text: str) -> bool:
    return len(text) == 2 * SEED_BYTES and set(text) <= set("0123456789abcdef")


def shuffled(seed: str, pack: Pack, cards: Cards) -> Deck:
    """Sorts the cards by the SHA-256 digest of `SEED:CARD`, which favours no order."""

    def digest(card: Card) -> bytes:
        return sha256(f"{seed}:{pack.card_name(card)}".encode()).digest()

    return Deck(seed, tuple(sorted(each(cards), key=digest)))


def restocked(deck: Deck, number: int, pack: Pack, cards: Cards) -> tuple[Card, ...]:
    """The discards in the order of the seed `SEED:1`, or `SEED:2` the second time."""
    return shuffled(f"{deck.seed}:{number}", pack, cards).order


def fingerprint(deck: Deck, pack: Pack) -> str:
    """Commits to the whole order before play. The seed keeps anyone from guessing it back."""
    text = " ".join([deck.seed, *map(pack.card_name, deck.order)])
    return sha256(text.encode()).hexdigest()[:16]
