"""Where each fact lies among the reader's inputs. The weights depend on this order."""

from gin.core.network import Places

_shared, _card = Places(), Places()

# How the rival has played.
TURN_STEPS, TURNS = _shared(9), _shared()
KNOWN_COUNT, TURNS_SINCE_TAKE, TAKES_THROWN_BACK = _shared(5), _shared(4), _shared()
LAST_COST, SECOND_COST, THIRD_COST = _shared(), _shared(), _shared()  # Of their discards.
LAST_WAS_LOW, SECOND_WAS_LOW, KNOWN_WILDS = _shared(), _shared(), _shared()
NO_ROOM_TO_CLOSE, NEAR_THE_LIMIT = _shared(), _shared()
KNOWN_MELD, KNOWN_LOW = _shared(), _shared()
RIVAL_INPUTS = _shared.used

# The rules and the table.
SHORT_PACK, UNSEEN_WILDS, ONE_LOOSE_CARD, PLAYERS = _shared(), _shared(), _shared(), _shared()
STOCK_SHARE, RESHUFFLED, IS_PREVIOUS, UNSEEN_COUNT = _shared(), _shared(), _shared(), _shared()
SHARED_INPUTS = _shared.used

# One card. The runs and the set that it could be in are by how many of their cards are known.
NUMBER, WILD, SURELY_HELD = _card(12), _card(), _card()
RUNS, SURE_RUNS, SET, SURE_SET, COMPLETES_KNOWN = _card(3), _card(), _card(3), _card(), _card()
LAST_THROWN_ALIKE, LAST_THROWN_BESIDE = _card(), _card()
DEARER_THAN_LAST, DEARER_THAN_LAST_TWO = _card(), _card()

# What it, and each kind of neighbour, is to the rival: a block of these states for each.
UNSEEN, KNOWN, LAST_TAKEN, THROWN, RECENTLY_THROWN, PASSED, RECENTLY_PASSED, MINE = range(8)
ITSELF, SAME_NUMBER, ONE_AWAY, TWO_AWAY, THREE_AWAY = (_card(8) for _ in range(5))
CARD_INPUTS = _card.used
