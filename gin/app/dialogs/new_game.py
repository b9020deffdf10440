"""Which game comes next, who plays it, and under which rules."""

from gin.app.blocks import Block, Button, Choice, Group, Option, Text
from gin.app.duels.links import Deals
from gin.app.forms.questions import CANCEL, question
from gin.app.forms.rules import RulesForm
from gin.app.forms.seats import ChooseGame, SeatsForm, SetMode
from gin.app.intents import Back, Intent, Open, Press, StartGame
from gin.app.navigation.menu import about_match, resume_button
from gin.app.navigation.places import PLACES, Request
from gin.app.place import Dialog, Next
from gin.app.profile.study import even_match_for
from gin.app.screen import DialogScreen
from gin.app.table.recorded import RecordedTable
from gin.core.deck import SEED_BYTES
from gin.core.options import GameName
from gin.games.registry import GAMES, kind_named
from gin.games.seats import strongest
from gin.saves.names import NAMES, game_in, slot_for
from gin.text.messages import Dialect, say

_DUEL = Press("duel")


class NewGameDialog(Dialog):
    name = "new-game"

    def __init__(self, request: Request) -> None:
        assert isinstance(request.table, RecordedTable)
        self._profile, self._at = request.profile, request.table.slot
        self._forms: dict[GameName, tuple[SeatsForm, RulesForm]] = {}
        self._random_bytes = request.device.random_bytes
        self._choose(request.game)
        if request.details == "duel":
            self._choose(PLACES["duels"].game_from(request.game))
            self._seats.handle(SetMode("duel"))

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, ChooseGame):
            is_duel = self._seats.is_duel
            self._choose(intent.game)
            if is_duel and "duels" in kind_named(intent.game).offers:
                self._seats.handle(SetMode("duel"))
        if intent == _DUEL and (rival := strongest(self._seats.players)):
            deals = Deals(self._random_bytes(SEED_BYTES).hex(), self._rules.rules, rival.level)
            return Back(Open("duel", deals.link(show="1")))
        self._seats.handle(intent)
        self._rules.handle(intent)
        return None

    def screen(self) -> DialogScreen:
        seats, rules = self._seats, self._rules
        slot = slot_for(self._game, seats.people)
        replaced, statistics = self._ledger.matches.get(slot), self._ledger.statistics
        games = [Option(game, say("game", game), ChooseGame(game)) for game in GAMES]
        body = [
            Choice("game", say("setup.game"), games, self._game, "segments"),
            seats.first_choice(),
            Group("stack", [*self._resume_buttons(), seats.details(statistics)]),
            *rules.blocks(),
        ]
        fault = rules.fault[1] if rules.fault else seats.fault
        start: Intent | None = None
        if not fault:
            start = (
                _DUEL if seats.is_duel else StartGame(seats.players, rules.rule_set, rules.rules)
            )
        footer: list[Block] = [rules.remarks()]
        if start and replaced and replaced.has_begun and not seats.is_duel:
            asked = about_match("setup.warning", replaced)
            footer += question(asked, "start", say("setup.abandon"), start)
        else:
            deal = Button("start", say("setup.start"), start, "primary", enabled=start is not None)
            footer += [Text(fault or "", "warning", "alert", id="warning"), CANCEL, deal]
        title, dialect = say("button.new-game"), Dialect(self._game, rules.rule_set)
        return DialogScreen(self.name, title, body, footer, submit=start, dialect=dialect)

    def _choose(self, game: GameName) -> None:
        if game not in self._forms:
            solo, shared = map(self._profile.last_choices, (NAMES[game].solo, NAMES[game].shared))
            kind, alone = kind_named(game), self._at != NAMES[game].shared
            _, rule_set, rules = solo if alone else shared
            even = even_match_for(self._profile, game) if "even" in kind.opponents else None
            seats = SeatsForm(kind, solo.players, shared.players, alone, even)
            self._forms[game] = seats, RulesForm(rule_set, rules)
        self._game, self._ledger = game, self._profile.ledger(game)
        self._seats, self._rules = self._forms[game]

    def _resume_buttons(self) -> list[Block]:
        """The way to this game's other table, without dealing a new one."""
        home = NAMES[game_in(self._at)].solo
        buttons = [
            resume_button(slot, match, self._game)
            for slot, match in self._ledger.matches.items()
            if slot != self._at and (match.has_begun or slot == home)
        ]
        return [Group("wrap", buttons)] if buttons else []
