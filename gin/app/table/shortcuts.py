"""The single keys. They are the same in every language, so that they can be learned once."""

from gin.app.intents import (
    AskHint,
    Discard,
    GoOn,
    Intent,
    Knock,
    Open,
    PlayMove,
    ReadOut,
    SortBy,
    Undo,
)
from gin.core.moves import DRAW, PASS, TAKE

SHORTCUTS: dict[str, Intent] = {
    "d": PlayMove(DRAW),
    "t": PlayMove(TAKE),
    "p": PlayMove(PASS),
    "x": Discard(),
    "k": Knock(),
    "n": GoOn(),
    "u": Undo(),
    "i": AskHint(),
    "r": Open("review"),
    "o": SortBy(None),
    "l": Open("log"),
    "h": ReadOut("hand"),
    "c": ReadOut("upcard"),
    "w": ReadOut("deadwood"),
    "s": ReadOut("score"),
    "?": Open("keys"),
}
