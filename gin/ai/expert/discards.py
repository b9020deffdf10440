"""Which discards deserve a thought."""

from gin.ai.expert.features import loose_cards
from gin.ai.expert.reading import WANTED
from gin.core.cards import Cards, count, lowest
from gin.engine.melds import set_ranks

_FEW_LOOSE = 3
_LATE_STOCK = 8
_CLEARLY_SAFER = 0.15  # In the chance that the opponent could meld the card.


def sensible_discards(beliefs: list[float], cards: Cards, allowed: Cards, stock: int) -> Cards:
    """Every discard but those that break a meld for nothing.

    A long meld may spare a card when few others are left to throw. Near the end of the stock, any
    meld may be broken for a safe discard, in the hope of a void hand.
    """
    loose = loose_cards(cards, set_ranks(cards))
    safest, others = 1.0, loose & allowed
    while others:
        safest = min(safest, beliefs[WANTED + lowest(others)])
        others &= others - 1
    found, melded = loose, cards ^ loose
    while melded and (count(loose) <= _FEW_LOOSE or stock <= _LATE_STOCK):
        card = lowest(melded)
        melded &= melded - 1
        kept = cards ^ 1 << card
        spare = count(loose_cards(kept, set_ranks(kept))) <= count(loose)
        if spare or (stock <= _LATE_STOCK and beliefs[WANTED + card] < safest - _CLEARLY_SAFER):
            found |= 1 << card
    return found & allowed or allowed
