"""How gin writes its moves, and its own reasons for refusing one.

>>> str(parse_move("knock ks / 2c 3c 4c / 7d 8d 9d / Jc Jh Js"))
'knock Ks / 2c 3c 4c / 7d 8d 9d / Jc Jh Js'
"""

from enum import StrEnum

from gin.core.french import FRENCH
from gin.core.moves import Action, Notation
from gin.core.moves import IllegalMoveError as IllegalMoveError

IllegalMoveError.__module__ = __name__  # Scripts import it from here, so a traceback says so.

NOTATION = Notation(
    FRENCH,
    {
        Action.PASS: "pass",
        Action.TAKE: "take",
        Action.DRAW: "draw",
        Action.DISCARD: "discard CARD",
        Action.KNOCK: "knock CARD / MELDS",
        Action.BIG_GIN: "big-gin",
    },
)
parse_move = NOTATION.parse


class GinRefusal(StrEnum):
    ANSWER_OFFER = "answer-offer"
    NO_OFFER = "no-offer"
    BOTH_PASSED = "both-passed"
    OVER_LIMIT = "over-limit"
    NO_BIG_GIN = "no-big-gin"
