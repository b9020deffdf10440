"""Gin's deck."""

from gin.core.deck import Deck, shuffled
from gin.core.french import FRENCH, FULL_DECK


def shuffle(seed: str) -> Deck:
    return shuffled(seed, FRENCH, FULL_DECK)
