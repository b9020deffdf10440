"""Shuffling, by gin's method. A new stock follows from the hand's seed too."""

from gin.chinchon.engine.cards import card_name
from gin.chinchon.engine.rules import Rules
from gin.engine.cards import Card, Cards, each
from gin.engine.deck import Deck, in_order_of


def _shuffled(seed: str, cards: Cards) -> tuple[Card, ...]:
    return in_order_of(seed, {card: card_name(card) for card in each(cards)})


def shuffle(seed: str, rules: Rules) -> Deck:
    return Deck(seed, _shuffled(seed, rules.cards))


def new_stock(deck: Deck, number: int, cards: Cards) -> tuple[Card, ...]:
    """The discards in the order of the seed `SEED:1`, or `SEED:2` the second time."""
    return _shuffled(f"{deck.seed}:{number}", cards)
