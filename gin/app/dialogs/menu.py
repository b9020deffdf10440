"""The way to every place that is not the table."""

from gin.app.blocks import Button, Group
from gin.app.intents import Back, DialogName, GoToGame, Open
from gin.app.places import Dialog
from gin.app.screen import DialogScreen
from gin.engine.options import GameName
from gin.games.kinds import GAMES
from gin.saves.names import NAMES
from gin.text.keys import Key
from gin.text.messages import say

_PLACES: dict[DialogName, Key] = {
    "statistics": "button.statistics",
    "analyse": "analyse.title",
    "help": "button.help",
    "deal": "deal.title",
    "settings": "button.settings",
}
_OFF_THE_RECORD = ("analyse", "help", "deal")
_LACKING = {("chinchon", "analyse")}


class Menu(Dialog):
    """It gives way to what is chosen, so that closing that leads back to the table."""

    name = "menu"

    def __init__(self, game: GameName, recorded: bool) -> None:
        self._game, self._recorded = game, recorded

    def screen(self) -> DialogScreen:
        games = [
            Button(game, say("menu.game", game), GoToGame(NAMES[game].solo), "item", icon="cards")
            for game in GAMES
            if game != self._game and self._recorded
        ]
        places = [
            Button(
                name, say(label), Back(Open(name)), "item", icon="fair" if name == "deal" else name
            )
            for name, label in _PLACES.items()
            if (self._recorded or name in _OFF_THE_RECORD) and (self._game, name) not in _LACKING
        ]
        return DialogScreen(self.name, say("button.menu"), [Group("plain", [*games, *places])])
