"""The name and place of each input of the three networks. The weights depend on this order.

reader    OPPONENT, CARD
counter   OPPONENT, SITUATION, OPENINGS
valuer    OPPONENT, SITUATION, COUNT, HAND
"""

from gin.core.network import Places

# OPPONENT: their play in this hand, the knock limit, and how they ended earlier hands.
_reserve = Places()
TAKES = _reserve(5)
TURNS = _reserve()
FIRST_TURNS = _reserve()
TURNS_SINCE_TAKE = _reserve()
JUST_TOOK = _reserve()
LAST_VALUE = _reserve()  # Of their last discard, and of the two before it.
SECOND_VALUE = _reserve()
THIRD_VALUE = _reserve()
LOWEST_VALUE = _reserve()
LAST_WAS_LOW = _reserve()
STOCK_USED = _reserve()
LIMIT_LOWERED = _reserve()
GIN_ONLY = _reserve()
LIMIT_TIGHT = _reserve()
EARLIER_HANDS = _reserve()
EARLY_KNOCKS = _reserve()
ANY_LATE_KNOCK = _reserve()
LATE_KNOCKS = _reserve()
ANY_LATE_GIN = _reserve()
LATE_GINS = _reserve()
LONG_DEFENCES = _reserve()
EVEN_CHANCE = _reserve()  # That they hold any given unseen card.
OPPONENT_INPUTS = _reserve.used

# SITUATION: the stock, what is being played for, and the reader's beliefs summed up.
STOCK_STEPS = _reserve(30)
PAYOFFS = _reserve(12)
THEIR_LOOSE_POINTS = _reserve()
THEIR_LOOSE_CARDS = _reserve()
THEIR_POINTS = _reserve()
THEY_DRAW_MELD = _reserve()
THEY_DRAW_GIN = _reserve()
KNOWN_MELDED = _reserve()
STOCK_LOW = _reserve()
STOCK_HIGH = _reserve()
THEIR_POINTS_LOW = _reserve()
THEIR_LOOSE_BY_VALUE = _reserve(10)
KNOWN_STUCK = _reserve()
SITUATION_INPUTS = _reserve.used

# COUNT: the counter's chances that their deadwood is under each of a few marks.
THEIR_DEADWOOD_UNDER = _reserve(6)
SHARED_INPUTS = _reserve.used

# CARD: one card, and what lies near it in each zone, such as the opponent's discards.
_reserve = Places()
NEAR_IN_SUIT = _reserve(7)
SAME_RANK = _reserve()
DIAGONAL = _reserve()
PER_ZONE = _reserve.used

_reserve = Places()
RANK = _reserve(13)
ZONES = _reserve(12 * PER_ZONE)
LIVE_RUN_BELOW = _reserve()
LIVE_RUN_ABOVE = _reserve()
LIVE_RUN_AROUND = _reserve()
LIVE_SET = _reserve()
CANNOT_MELD = _reserve()
MELDS_WITH_KNOWN = _reserve()
KNOWN_RUN_BESIDE = _reserve()
KNOWN_RUN_OF_RANK = _reserve()
ABOVE_LAST_DISCARD = _reserve()
ABOVE_LOWEST_DISCARD = _reserve()
CARD_INPUTS = _reserve.used

# OPENINGS: the cards that could be laid off on a knock.
_reserve = Places()
OPEN_LOOSE_BY_VALUE = _reserve(10)
OPEN_HELD = _reserve()
OPEN_KNOWN = _reserve()
OPEN_KNOWN_POINTS = _reserve()
OPEN_SHOWN = _reserve()
CHAINED_LOOSE = _reserve()
CHAINED_POINTS = _reserve()
OPENING_INPUTS = _reserve.used

# HAND: ten cards that I could keep.
_reserve = Places()

# How the hand stands.
MOMENT = _reserve(4)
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

# Each loose card itself: its value, the draws that meld it, and the pairs of draws that would.
LOOSE_PATTERNS = _reserve(6 * 4 * 4)
TWO_DRAWS_BY_RANK = _reserve(13)
SECOND_LOOSE = _reserve()
REST_STEPS = _reserve(7)  # The deadwood without the two highest.

# The turn after next, by the deadwood that a melding draw leaves.
THEN_MELDS_BY_DEADWOOD = _reserve(7)
THEN_EXCHANGE_KNOCK = _reserve()
DRAWN_BIG_GIN = _reserve()

HAND_INPUTS = _reserve.used
