"""Where each of a hand's features lies among the value network's inputs.

The weights depend on this order.
"""

from gin.core.network import Places

_reserve = Places()

MOMENT = _reserve(3)

# How the hand stands. A loose card is "paired" if one natural card could meld it, else "alone".
POINTS = _reserve()
POINT_STEPS = _reserve(9)
LOOSE_COUNT = _reserve(8)
LONGEST_MELD = _reserve(5)
WILDS = _reserve(2)
MAY_CLOSE = _reserve()
MAY_CLOSE_CLEAN = _reserve()
CLOSING_SCORE = _reserve()
HIGHEST_LOOSE = _reserve()
LOW_LOOSE = _reserve(2)
ALONE_BY_NUMBER = _reserve(12)
PAIRED_BY_NUMBER = _reserve(12)
PROMISE_BY_NUMBER = _reserve(12)
MELDED_POINTS = _reserve()
CARDS_SHOWN = _reserve()

# How safely the loose cards could be thrown, or laid off.
ALONE_WANTED = _reserve()
PAIRED_WANTED = _reserve()
WANTED_POINTS = _reserve()
LOOSE_FATAL = _reserve()
LEAST_WANTED = _reserve()

# The next card: one block for the stock's, and one for the previous player's discard.
FROM_STOCK = _reserve(16)
FROM_PILE = _reserve(16)
# Within a block. `LEAVING` is by the number of loose cards left, when the card melds.
GAIN, GAIN_SQUARED, MELDS, CLOSES, CLOSES_FOR, CLEANS, BEATS_CLEAN, CHINCHON, IMPROVES = range(9)
LEAVING = 9

# The cards after that.
TWO_DRAWS = _reserve(4)
BEST_TWO_DRAWS = _reserve(4)
DRAW_PAIRS = _reserve()
DRAW_LOW = _reserve()
DRAW_EXTENDS = _reserve()
CHINCHON_LACKING = _reserve(3)
WILD_CHINCHON_LACKING = _reserve(2)

# What the discard gives the next player.
THROWN_COST = _reserve()
THROWN_LOW = _reserve()
THROWN_WILD = _reserve()
THROWN_WANTED = _reserve()
THROWN_FATAL = _reserve()
THROWN_WANTED_POINTS = _reserve()
THROWN_BAITS = _reserve()

# What a close lets the others lay off.
CLOSE_IS_CLEAN = _reserve()
LAYOFF_CARDS = _reserve()
LAYOFF_POINTS = _reserve()
LATER_LAYOFF_POINTS = _reserve()

HAND_INPUTS = _reserve.used
