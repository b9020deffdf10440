"""How Golpeado writes its moves, and its own reasons to refuse one."""

from enum import StrEnum

from gin.core.french import FRENCH
from gin.core.moves import Action, Move, Notation

KNOCK = Move(Action.KNOCK)
NOTATION = Notation(
    FRENCH,
    {
        Action.TAKE: "take / MELDS",
        Action.DRAW: "draw",
        Action.DISCARD: "discard CARD",
        Action.KNOCK: "knock",
    },
)


class OwnRefusal(StrEnum):
    DISCARD_FIRST = "discard-first"
    MAKES_NO_MELD = "makes-no-meld"
    NOTHING_TO_DISCARD = "nothing-to-discard"
    WHICH_MELD = "which-meld"
    NEEDS_A_MELD = "needs-a-meld"
    KNOCK_BEFORE_DRAWING = "knock-before-drawing"
    ALREADY_WON = "already-won"
