"""The single keys. They are the same in every language, so that they can be learned once."""

from gin.app import intents
from gin.app.intents import Intent
from gin.core.moves import DRAW, PASS, TAKE

SHORTCUTS: dict[str, Intent] = {
    "d": intents.PlayMove(DRAW),
    "t": intents.PlayMove(TAKE),
    "p": intents.PlayMove(PASS),
    "x": intents.Discard(),
    "k": intents.Knock(),
    "n": intents.GoOn(),
    "u": intents.Undo(),
    "i": intents.AskHint(),
    "r": intents.Open("review"),
    "o": intents.SortBy(None),
    "l": intents.Open("log"),
    "h": intents.ReadOut("hand"),
    "c": intents.ReadOut("upcard"),
    "w": intents.ReadOut("deadwood"),
    "s": intents.ReadOut("score"),
    "?": intents.Open("keys"),
}
