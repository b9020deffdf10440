"""The pad as it opens: on its latest game, or on the form for a new one."""

from collections.abc import Callable
from dataclasses import replace

from gin.app.blocks import Block, Button, Listing, PastGame, Text
from gin.app.forms.questions import Question
from gin.app.intents import DialogIntent, Intent, Open, Press
from gin.app.navigation.places import Request
from gin.app.pad import book
from gin.app.pad.setup import PadSetup
from gin.app.pad.sheet_dialog import SheetDialog, button
from gin.app.place import Dialog, Next, Place
from gin.app.screen import DialogScreen
from gin.core.options import GameName, Options
from gin.saves.names import NAMES
from gin.saves.pad import Pad, PadGame, Scrap
from gin.saves.store import Saved
from gin.text.messages import Day, Number, Series, say

_PAGE = 30  # Past games listed at a time.


class Begin(DialogIntent):
    game: PadGame


class PadDialog(SheetDialog):
    name = "pad"

    def __init__(
        self,
        pad: Saved[Pad],
        scrap: Saved[Scrap],
        game: GameName,
        rules: Callable[[GameName], Options],
        now: Callable[[], int],
    ) -> None:
        """Until the pad has rules of its own for a game, it suggests those that `rules` gives."""
        super().__init__(pad, scrap, -1)
        self._table_rules, self._now = rules, now
        self._setup = None if pad.value.games else PadSetup(game, ("", ""), self._last_rules)

    @property
    def address(self) -> str:
        return self.name

    def child(self, name: str, details: str) -> Place | None:
        if self._setup:
            return None
        is_past = name == PastGames.name
        return PastGames(self._pad, self._scrap) if is_past else super().child(name, details)

    def handle(self, intent: Intent) -> Next:
        match intent:
            case Press("new"):
                self._setup = PadSetup(self.game.game, self.game.names, self._last_rules)
            case Press("cancel"):
                self._setup = None
            case Press("begin") if self._setup and not self._setup.fault:
                return self._ask_or_begin(self._setup.game(self._now()))
            case Begin(game):
                self._begin(game)
            case _ if self._setup:
                self._setup.handle(intent)
            case Press("again"):
                dealer = (self.game.first_dealer + 1) % len(self.game.names)
                again = replace(self.game, first_dealer=dealer, begun=self._now(), hands=())
                return self._ask_or_begin(again)
            case Press("past"):
                return PastGames(self._pad, self._scrap)
            case _:
                return super().handle(intent)
        return None

    def screen(self) -> DialogScreen:
        if not (setup := self._setup):
            return super().screen()
        is_first = not self._pad.value.games
        footer: list[Block] = [
            Text(setup.fault or "", "warning", "alert"),
            *([button("cancel")] if not is_first else []),
            replace(button("begin", primary=True), enabled=not setup.fault),
        ]
        body = [Text(say("pad.about", "first" if is_first else "next"), "note"), *setup.blocks()]
        title = say("menu.place", "pad")
        return DialogScreen(
            self.name, title, body, footer, Press("begin"), dialect=setup.dialect, page="setup"
        )

    def _ways_on(self) -> list[Block]:
        return [
            button("copy"),
            *([button("past")] if len(self._pad.value.games) > 1 else []),
            button("new"),
        ]

    def _when_over(self) -> list[Block]:
        return [button("again", primary=True)]

    def _last_rules(self, name: GameName) -> Options:
        played = [game for game in self._pad.value.games if game.game == name]
        return book.rules_in(played[-1]) if played else self._table_rules(name)

    def _ask_or_begin(self, game: PadGame) -> Next:
        if oldest := book.in_the_way(self._pad.value):
            asked = say("pad.drop-ask", n=book.GAMES_KEPT, day=Day(oldest.begun))
            return Question(say("menu.place", "pad"), asked, "drop", say("pad.drop"), Begin(game))
        return Begin(game)

    def _begin(self, game: PadGame) -> None:
        self._setup = self._copied = None
        self._scrap.change(Scrap())
        self._pad.change(book.with_new_game(self._pad.value, game))


def pad_at(request: Request) -> PadDialog:
    profile = request.profile

    def last_rules(game: GameName) -> Options:
        return profile.last_choices(NAMES[game].solo).rules

    pad, scrap = book.pad_of(profile), book.scrap_of(profile)
    return PadDialog(pad, scrap, request.game, last_rules, request.device.now)


class PastGames(Dialog):
    name = "pad-past"

    def __init__(self, pad: Saved[Pad], scrap: Saved[Scrap]) -> None:
        self._pad, self._scrap, self._listed = pad, scrap, _PAGE

    def child(self, name: str, details: str) -> Place | None:
        exists = name == SheetDialog.name and int(details) in range(len(self._pad.value.games))
        return SheetDialog(self._pad, self._scrap, int(details)) if exists else None

    def handle(self, intent: Intent) -> Next:
        if intent == Press("older"):
            self._listed += _PAGE
        return None

    def screen(self) -> DialogScreen:
        latest_first = list(enumerate(self._pad.value.games[:-1]))[::-1]
        body: list[Block] = [
            Listing("recent", [self._item(*each) for each in latest_first[: self._listed]])
        ]
        if len(latest_first) > self._listed:
            body.append(Button("older", say("pad.button", "older"), Press("older")))
        body.append(Text(say("pad.kept", n=book.GAMES_KEPT), "note"))
        return DialogScreen(self.name, say("pad.button", "past"), body)

    @staticmethod
    def _item(index: int, game: PadGame) -> Block:
        sheet, seating = book.score(game).sheet, book.seating_of(game)
        winner = sheet.winner
        title = (
            say("pad.unfinished") if winner is None else say("pad.won", name=seating.name(winner))
        )
        totals = Series(
            tuple(Series((seating.name(s), Number(sheet.totals[s]))) for s in seating.seats), ", "
        )
        about = Series((totals, Day(game.begun), say("game", game.game)), " · ")
        see = Button(
            "open-game",
            say("report.see"),
            Open(SheetDialog.name, str(index)),
            "quiet",
            value=str(index),
        )
        return PastGame("abandoned" if winner is None else "won", title, "", about, see)
