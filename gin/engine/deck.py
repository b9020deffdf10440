"""Shuffling, by a method that anyone can repeat and that no Python version can change."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import NamedTuple

from gin.engine.cards import ALL_CARDS, Card, card_name

SEED_BYTES = 32  # 52! is about 2**226, so a shorter seed could not reach every order.

_NAMES = {card: card_name(card) for card in ALL_CARDS}


class Deck(NamedTuple):
    seed: str
    order: tuple[Card, ...]


def is_seed(text: str) -> bool:
    return len(text) == 2 * SEED_BYTES and set(text) <= set("0123456789abcdef")


def in_order_of(seed: str, names: Mapping[Card, str]) -> tuple[Card, ...]:
    """Sorts the cards by the SHA-256 digest of `SEED:CARD`, which favours no order."""
    return tuple(sorted(names, key=lambda card: sha256(f"{seed}:{names[card]}".encode()).digest()))


def shuffle(seed: str) -> Deck:
    return Deck(seed, in_order_of(seed, _NAMES))


def fingerprint(deck: Deck, name: Callable[[Card], str] = card_name) -> str:
    """Commits to the whole order before play. The seed keeps anyone from guessing it back."""
    text = " ".join([deck.seed, *map(name, deck.order)])
    return sha256(text.encode()).hexdigest()[:16]
