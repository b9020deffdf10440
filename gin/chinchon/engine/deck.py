"""Chinchón's deck. A new stock follows from the hand's seed too."""

from gin.chinchon.engine.rules import Rules
from gin.core.cards import Card, Cards
from gin.core.deck import Deck, shuffled
from gin.core.spanish import SPANISH


def shuffle(seed: str, rules: Rules) -> Deck:
    return shuffled(seed, SPANISH, rules.cards)


def new_stock(deck: Deck, number: int, cards: Cards) -> tuple[Card, ...]:
    """The discards in the order of the seed `SEED:1`, or `SEED:2` the second time."""
    return shuffled(f"{deck.seed}:{number}", SPANISH, cards).order
