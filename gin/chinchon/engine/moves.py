"""How Chinchón writes its moves. To close is to knock.

>>> format_move(parse_move("Close 12B / 6o 7o 10o / 3c 3e j1"))
'close 12b / 6o 7o 10o / 3c 3e J1'
"""

from gin.core.moves import Action, Notation
from gin.core.spanish import SPANISH

NOTATION = Notation(
    SPANISH,
    {
        Action.TAKE: "take",
        Action.DRAW: "draw",
        Action.DISCARD: "discard CARD",
        Action.KNOCK: "close CARD / MELDS",
    },
)
format_move, parse_move = NOTATION.format, NOTATION.parse
