"""The way back to a game that waits at another table."""

from gin.app.blocks import Button
from gin.app.display.seating import Seating
from gin.app.intents import GoToGame
from gin.core.options import GameName
from gin.games.match import Match
from gin.saves.documents import Slot
from gin.text.keys import Key
from gin.text.messages import Message, Series, Wording, say


def about_match(key: Key, match: Match) -> Message:
    *first, last = map(Seating(match.players, None, None).name, match.people)
    case = "two-players" if first else "solo"
    return say(key, case, first=Series(tuple(first), ", "), second=last)


def resume_button(slot: Slot, match: Match, game_in_sight: GameName) -> Button:
    label: Wording = about_match("setup.resume", match)
    if match.kind.name != game_in_sight:
        label = Series((label, say("game", match.kind.name)), " · ")
    return Button("continue", label, GoToGame(slot), value=slot)
