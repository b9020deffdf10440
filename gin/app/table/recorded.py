"""A table whose game is saved after every move."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from gin.app.blocks import Button
from gin.app.intents import GoOn, Intent, NewGame, NextHand, Open, SkipToResult, StayOut
from gin.app.place import Job, Next
from gin.app.profile.profile import Choices, Profile
from gin.app.table.base import TablePlace
from gin.app.table.play import Play
from gin.core.thinking import Thought
from gin.games.match import Match, new_deck, new_match
from gin.games.seats import strongest
from gin.saves.documents import Order, Slot
from gin.saves.names import game_in
from gin.text.messages import say

_SKIP = Button("skip", say("button.skip"), SkipToResult())


class RecordedTable(TablePlace):
    def __init__(self, slot: Slot, profile: Profile, random_bytes: Callable[[int], bytes]) -> None:
        self.slot, self._profile, self._random_bytes = slot, profile, random_bytes
        self.ledger = ledger = profile.ledger(game_in(slot))
        if slot not in ledger.matches:
            ledger.keep(slot, self._new_match(None))
        super().__init__(Play(ledger.matches[slot], partial(ledger.keep, slot)))

    def start(self, choices: Choices | None = None) -> None:
        """By default, with the last choices."""
        self.skipping = False
        self.play.change(self._new_match(choices))

    @property
    def onlooking(self) -> bool:
        return self.play.match.is_decided and not self.play.game.over

    @property
    def order(self) -> Order:
        return self._profile.settings.orders.get(f"{self.slot}:{self.seat}", Order())

    def keep_order(self, order: Order) -> None:
        settings = self._profile.settings
        orders = settings.orders | {f"{self.slot}:{self.seat}": order}
        self._profile.change_settings(replace(settings, orders=orders))

    def choices(self) -> Sequence[Button]:
        return super().choices() or ([_SKIP] if self.onlooking else [])

    def _ways_on(self) -> list[Button]:
        if self.play.game.over:
            report = Button("report", say("button.report"), Open("report"))
            return [report, Button("new-game", say("button.rematch"), NewGame(), "primary")]
        if self.onlooking:
            return [_SKIP, Button("next-hand", say("button.watch"), NextHand(), "primary")]
        if self.returning:
            stay_out = Button("stay-out", say("button.stay-out"), Open("stay-out"))
            return [stay_out, Button("next-hand", say("button.re-enter"), NextHand(), "primary")]
        return [Button("next-hand", say("button.next-hand"), NextHand(), "primary")]

    def handle(self, intent: Intent) -> Next:
        match intent:
            case NewGame() | GoOn() if self.play.game.over:
                self.start()
            case NewGame():
                return Open("new-game")
            case NextHand() | GoOn() if self.play.game.hand.over:
                self._deal()
            case StayOut(seat) if seat in self.returning:
                self.play.change(self.play.match._replace(game=self.play.game.declining(seat)))
            case SkipToResult() if self.onlooking:
                self.skipping = True
                self._deal()
            case _:
                return super().handle(intent)
        return None

    def jobs(self) -> list[Job]:
        if self.skipping and self.onlooking:
            return [Job((self, self.play.match.hand_id), self._skip_hand)]
        return super().jobs()

    def _new_match(self, choices: Choices | None) -> Match:
        players, _, rules = choices or self._profile.last_choices(self.slot)
        if (rival := strongest(players)) and rival.rating:
            from gin.app.profile.study import even_match_for

            renewed = even_match_for(self._profile, rules.game)
            players = tuple(renewed if player == rival else player for player in players)
        return new_match(players, rules, self._random_bytes)

    def _deal(self) -> None:
        game = self.play.game
        if game.hand.over and not game.over:
            dealt = game.deal(new_deck(game.rules, self._random_bytes))
            self.play.change(self.play.match._replace(game=dealt))

    def _skip_hand(self) -> Thought[None]:
        yield from self.play.finish_hand()
        self._deal()
