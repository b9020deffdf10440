"""Shuffling, by a method that anyone can repeat and that no Python version can change."""

from hashlib import sha256
from typing import NamedTuple

from gin.engine.cards import ALL_CARDS, Card, card_name

SEED_BYTES = 32  # 52! is about 2**226, so a shorter seed could not reach every order.

_SUFFIXES = {card: f":{card_name(card)}".encode() for card in ALL_CARDS}


class Deck(NamedTuple):
    seed: str
    order: tuple[Card, ...]


def is_seed(text: str) -> bool:
    return len(text) == 2 * SEED_BYTES and set(text) <= set("0123456789abcdef")


def shuffle(seed: str) -> Deck:
    """Sorts the cards by the SHA-256 digest of `SEED:CARD`, which favours no order."""
    prefix = seed.encode()
    order = sorted(ALL_CARDS, key=lambda card: sha256(prefix + _SUFFIXES[card]).digest())
    return Deck(seed, tuple(order))


def fingerprint(deck: Deck) -> str:
    """Commits to the whole order before play. The seed keeps anyone from guessing it back."""
    text = " ".join([deck.seed, *map(card_name, deck.order)])
    return sha256(text.encode()).hexdigest()[:16]
