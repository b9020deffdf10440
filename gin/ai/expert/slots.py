"""Where each of a hand's features lies among the value network's inputs.

The weights depend on this order.
"""

from itertools import count, islice

_free = count()


def _reserve(size: int = 1) -> int:
    first, *_ = islice(_free, size)
    return first


# How the hand stands.
MOMENT = _reserve(3)
DEADWOOD_STEPS = _reserve(12)
LOOSE_COUNT = _reserve(9)
DEADWOOD = _reserve()
UNDER_TWELVE = _reserve()
UNDER_TWO_DOZEN = _reserve()
MAY_KNOCK = _reserve()
OVER_LIMIT = _reserve()
LOOSE_CARDS = _reserve()
HIGHEST_LOOSE = _reserve()
LOW_BUT_FOR_HIGHEST = _reserve()
LOOSE_SHOWN = _reserve()

# Its cards. A loose card is "paired" if one draw could meld it, and otherwise "alone".
ALONE_BY_RANK = _reserve(13)
PAIRED_BY_RANK = _reserve(13)
PROMISE_BY_RANK = _reserve(13)
RUNS_BY_RANK = _reserve(13)
SETS_BY_RANK = _reserve(13)

# How safely the loose ones could be thrown. A "wanted" card melds for the opponent, and a "fatal"
# one gives them gin.
PAIRED_WANTED = _reserve()
ALONE_WANTED = _reserve()
ALONE_POINTS = _reserve()
WANTED_POINTS = _reserve()
LOOSE_FATAL = _reserve()
MOST_WANTED = _reserve()
MOST_FATAL = _reserve()
LEAST_WANTED = _reserve()
LEAST_FATAL = _reserve()
LEAST_WANTED_ALONE = _reserve()
ALONE_CARDS = _reserve()
HIGHEST_ALONE = _reserve()

# What a draw may add to, and what the opponent could lay off.
DRAW_PAIRS = _reserve()
DRAW_WIDENS = _reserve()
DRAW_COMPLETES = _reserve()
DRAW_EXTENDS = _reserve()
DRAW_EXTENDS_LATER = _reserve()
LAYOFF_CARDS = _reserve()
LAYOFF_POINTS = _reserve()
EXTENDERS_HELD = _reserve()

# The cards that would meld, by how many loose cards each would leave. A "fed" card comes from the
# opponent's discards.
DRAWN_LEAVING = _reserve(7)
FED_LEAVING = _reserve(7)
THEN_EXTENDS = _reserve(7)
THEN_MELDS = _reserve(7)

# The next turn.
NEXT_DEADWOOD = _reserve(7)
DRAWN_GAIN = _reserve()
DRAWN_GAIN_SQUARED = _reserve()
DRAWN_MELDED = _reserve()
FED_GAIN = _reserve()
FED_MELDED = _reserve()
OUTS = _reserve()
DRAWN_KNOCK = _reserve()
FED_KNOCK = _reserve()
FED_BETRAYED = _reserve()
OUTS_CONTESTED = _reserve()
EXCHANGE_GAIN = _reserve()
EXCHANGE_KNOCK = _reserve()

# What the opponent is shown.
THROWN_BY_RANK = _reserve(13)
THROWN_WANTED = _reserve()
THROWN_FATAL = _reserve()
THROWN_WANTED_POINTS = _reserve()
THROWN_LOW = _reserve()
BAITS_RANK = _reserve()
BAITS_SUIT = _reserve()
CARDS_SHOWN = _reserve()

HAND_INPUTS = _reserve()
