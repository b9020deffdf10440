"""Chinchón's deck."""

from gin.chinchon.engine.rules import Rules
from gin.core.deck import Deck, shuffled
from gin.core.spanish import SPANISH


def shuffle(seed: str, rules: Rules) -> Deck:
    return shuffled(seed, SPANISH, rules.cards)
