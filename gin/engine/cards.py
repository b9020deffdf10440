"""What a card counts in gin. Scripts also get the pack's notation from here."""

from gin.core.cards import Card, NotationError
from gin.core.french import card_name, format_cards, parse_cards

__all__ = ["NotationError", "card_name", "format_cards", "parse_cards", "value_of"]


def value_of(card: Card) -> int:
    """What the card counts as deadwood."""
    return min((card & 15) + 1, 10)
