"""What a newcomer can do before the whole game has come. `cli/site/parts.py` cuts it up."""

from gin.app import intents
from gin.app.intents import Intent
from gin.app.navigation.places import PLACES, linked_by

_AT_THE_TABLE = (
    *(intents.PlayMove, intents.Select, intents.Discard, intents.Knock, intents.Undo, intents.GoOn),
    *(intents.NextHand, intents.MoveCard, intents.SortBy, intents.CloseTip, intents.ReadOut),
    *(intents.Return, intents.DismissNotice, intents.CheckSaves, intents.Resume, intents.StayOut),
)
_LOADERS = ("dialogs.simple.", "navigation.menu.")


def needs_the_rest(intent: Intent | None) -> bool:
    match intent:
        case intents.Back(then):
            return needs_the_rest(then)
        case intents.Open(place):
            return place not in PLACES or not PLACES[place].loader.startswith(_LOADERS)
        case intents.Follow(fragment) if place_named := linked_by(fragment):
            return needs_the_rest(intents.Open(place_named))
    return not isinstance(intent, (*_AT_THE_TABLE, type(None)))
