"""The way to every place that is not the table."""

from dataclasses import replace

from gin.app.blocks import Button, Group
from gin.app.display.seating import Seating
from gin.app.intents import Back, GoToGame, Open
from gin.app.navigation.places import PLACES, Request, Tile
from gin.app.place import Dialog
from gin.app.screen import DialogScreen
from gin.app.table.recorded import RecordedTable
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
    """The way back to a game that waits at another table."""
    label: Wording = about_match("setup.resume", match)
    if match.kind.name != game_in_sight:
        label = Series((label, say("game", match.kind.name)), " · ")
    return Button("continue", label, GoToGame(slot), value=slot)


class Menu(Dialog):
    """It gives way to what is chosen, so that closing that leads back to the table."""

    name = "menu"

    def __init__(self, request: Request) -> None:
        self._game, self._table = request.game, request.table
        slot = request.table.slot if isinstance(request.table, RecordedTable) else None
        self._waiting = request.profile.waiting_for(slot) if slot else {}
        self._tiles = {
            name: (entry.tile, entry.tile.words(request))
            for name, entry in PLACES.items()
            if entry.tile and entry.opens_over(request.table) and entry.is_in(request.game)
        }

    def screen(self) -> DialogScreen:
        items = [
            replace(resume_button(slot, match, self._game), look="item", icon="resume")
            for slot, match in self._waiting.items()
        ]
        large: list[Button] = []
        for name, (tile, state) in self._tiles.items():
            (large if tile.is_large else items).append(self._button(name, tile, state))
        body = [Group("quartet", large)] if large else []
        return DialogScreen(self.name, say("button.menu"), [*body, Group("plain", items)])

    def _button(self, name: str, tile: Tile, state: Message | None) -> Button:
        target = self._table.menu_target(name)
        label = tile.label if target == name else say("menu.place", target)
        about = state if target == name else None
        return Button(target, label, Back(Open(target)), "item", icon=tile.emblem, about=about)
