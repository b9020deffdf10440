"""A table whose game is saved after every move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from gin.app.intents import GoOn, Intent, NewGame, NextHand, Open
from gin.app.places import Next
from gin.app.play import Play
from gin.app.profile import Profile
from gin.app.tables.base import TablePlace
from gin.engine.rules import Rules
from gin.games.match import new_deck, new_match
from gin.games.seats import Player
from gin.saves.documents import Order, Slot


class RecordedTable(TablePlace):
    slot: ClassVar[Slot]

    def __init__(self, profile: Profile, random_bytes: Callable[[int], bytes]) -> None:
        self._profile, self._random_bytes = profile, random_bytes
        if self.slot not in profile.matches:
            profile.keep(self.slot, new_match(*self.last_choices(), random_bytes))
        super().__init__(Play(profile.matches[self.slot], partial(profile.keep, self.slot)))

    def last_choices(self) -> tuple[tuple[Player, ...], Rules]:
        """For a game that is dealt without asking."""
        raise NotImplementedError

    def start(self, players: tuple[Player, ...], rules: Rules) -> None:
        self.play.change(new_match(players, rules, self._random_bytes))

    @property
    def order(self) -> Order:
        return self._profile.settings.orders.get(f"{self.slot}:{self.seat}", Order())

    def keep_order(self, order: Order) -> None:
        settings = self._profile.settings
        orders = settings.orders | {f"{self.slot}:{self.seat}": order}
        self._profile.change_settings(replace(settings, orders=orders))

    def handle(self, intent: Intent) -> Next:
        game = self.play.game
        match intent:
            case NewGame() | GoOn() if game.over:
                self.start(*self.last_choices())
            case NewGame():
                return Open("new-game")
            case NextHand() | GoOn() if game.hand.over and not game.over:
                dealt = game.deal(new_deck(self._random_bytes))
                self.play.change(self.play.match._replace(game=dealt))
            case _:
                return super().handle(intent)
        return None
