"""Checks a file, shows it beside what is here, and asks before replacing anything."""

from collections.abc import Callable

from gin.ai.player import Thought
from gin.app.blocks import Block, Button, Cell, Grid, Text
from gin.app.intents import Back, DialogIntent, Export, Intent
from gin.app.places import Dialog, Job, Next
from gin.app.profile import check_backup, replay_in
from gin.app.screen import DialogScreen
from gin.app.statistics import totals_for
from gin.frozen import frozen
from gin.saves.backups import read_backup
from gin.saves.documents import Backup, Slot
from gin.saves.faults import SaveError
from gin.saves.storage import GAME_NAMES, StorageError
from gin.text.messages import Day, Wording, say

_COUNTS = {
    "games": "games_won",
    "games_lost": "games_lost",
    "games_abandoned": "games_abandoned",
    "hands": "hands_won",
}


@frozen
class Replace(DialogIntent):
    pass


def _score(backup: Backup, slot: Slot) -> str:
    if slot not in backup.games:
        return "–"
    return "–".join(map(str, replay_in(slot, backup.games[slot]).game.sheet.totals))


def _last_game(backup: Backup) -> Wording:
    recent = backup.statistics.recent
    return Day(recent[-1].ended) if recent else "–"


def _comparison(*both: Backup) -> Grid:
    totals = [totals_for(backup.statistics) for backup in both]
    rows: list[list[Wording]] = [[say("import.last-game"), *map(_last_game, both)]]
    for label, field in _COUNTS.items():
        rows.append([say("stats.figure", label), *(str(getattr(each, field)) for each in totals)])
    for slot in GAME_NAMES:
        if any(slot in backup.games for backup in both):
            rows.append([say("import.game", slot), *(_score(backup, slot) for backup in both)])
    head = [Cell(), Cell(say("import.here")), Cell(say("import.file"))]
    return Grid("compare", [head], [list(map(Cell, row)) for row in rows])


class ImportDialog(Dialog):
    name = "import"

    def __init__(
        self, data: bytes | None, here: Callable[[], Backup], restore: Callable[[Backup], None]
    ) -> None:
        self._data, self._here, self._restore = data, here, restore
        self._backup: Backup | None = None
        self._body: list[Block] | None = None

    def jobs(self) -> list[Job]:
        return [] if self._body else [Job(self, self._check)]

    def handle(self, intent: Intent) -> Next:
        if isinstance(intent, Replace) and self._backup:
            backup, self._backup = self._backup, None
            try:
                self._restore(backup)
                outcome = say("import.done")
            except StorageError:
                outcome = say("import.unsaved")
            self._body = [Text(outcome, role="alert")]
        return None

    def screen(self) -> DialogScreen:
        footer = [Button("close", say("button.ok"), Back(), "primary")] if self._body else []
        if self._backup:
            footer = [
                Button("close", say("button.cancel"), Back()),
                Button("replace", say("import.replace"), Replace(), "danger"),
            ]
        body = self._body or [Text(say("import.checking"))]
        return DialogScreen(self.name, say("import.title"), body, footer)

    def _check(self) -> Thought[None]:
        try:
            if self._data is None:
                raise SaveError("unreadable")
            read = read_backup(self._data)
            checked = yield from check_backup(read)
        except SaveError as error:
            cause = Text(say("import.fault", error.cause, **error.facts), "note")
            self._body = [Text(say("import.refused"), role="alert"), cause]
            return
        body: list[Block] = [_comparison(self._here(), checked)]
        if checked.exported is not None:
            body.insert(0, Text(say("import.exported", day=Day(checked.exported)), "note"))
        if damaged := len(read.records) - len(checked.records):
            body.append(Text(say("import.damaged", n=damaged), "note"))
        ask = Text(say("import.ask"), role="alert")
        self._body = [*body, ask, Button("export", say("import.export-first"), Export())]
        self._backup = checked
