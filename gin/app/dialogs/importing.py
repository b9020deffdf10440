"""Checks a file, shows it beside what is here, and asks before replacing anything."""

from collections.abc import Callable

from gin.app.backups import check_backup
from gin.app.blocks import Block, Button, Cell, Grid, Group, Text
from gin.app.forms.questions import question
from gin.app.intents import Back, Export, Intent, Press
from gin.app.place import Dialog, Job, Next
from gin.app.profile.ledger import replay_in
from gin.app.profile.statistics import totals_for
from gin.app.screen import DialogScreen
from gin.core.thinking import Thought
from gin.saves.backups import Backup, read_backup
from gin.saves.documents import Slot
from gin.saves.faults import SaveError
from gin.saves.names import SLOT_NAMES
from gin.saves.storage import StorageError
from gin.text.messages import Day, Dialect, Number, Series, Wording, say

_COUNTS = {
    "games": "games_won",
    "games_lost": "games_lost",
    "games_abandoned": "games_abandoned",
    "hands": "hands_won",
}


def _score(backup: Backup, slot: Slot) -> Wording:
    if slot not in backup.games:
        return "–"
    totals = replay_in(slot, backup.games[slot]).game.sheet.totals
    return Series(
        tuple(map(Number, totals)), "–" if len(totals) == 2 and min(totals) >= 0 else " / "
    )


def _last_game(backup: Backup) -> Wording:
    ends = [each.recent[-1].ended for each in backup.statistics.values() if each.recent]
    return Day(max(ends)) if any(ends) else "–"


def _count(backup: Backup, field: str) -> str:
    return str(sum(getattr(totals_for(each), field) for each in backup.statistics.values()))


def _comparison(*both: Backup) -> Grid:
    rows: list[list[Wording]] = [[say("import.last-game"), *map(_last_game, both)]]
    for label, field in _COUNTS.items():
        rows.append([say("stats.figure", label), *(_count(backup, field) for backup in both)])
    tallied = [
        sum(sum(group.values()) for each in backup.tallies.values() for group in each.groups)
        for backup in both
    ]
    if any(tallied):
        rows.append([say("import.tallied"), *map(str, tallied)])
    counts = {
        "pad": [len(backup.pad.games) for backup in both],
        "duels": [len(backup.challenges.duels) for backup in both],
        "puzzles": [sum(len(each.puzzles) for each in backup.study.values()) for backup in both],
        "days": [
            sum(len(days) for each in b.daily.values() for days in each.months.values())
            for b in both
        ],
    }
    rows += [[say("import.count", name), *map(str, n)] for name, n in counts.items() if any(n)]
    for slot in SLOT_NAMES:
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
        if intent == Press("replace") and self._backup:
            backup, self._backup = self._backup, None
            try:
                self._restore(backup)
                outcome = say("import.done")
            except StorageError:
                outcome = say("import.unsaved")
            self._body = [Text(outcome, role="alert")]
        return None

    def screen(self) -> DialogScreen:
        footer: list[Block] = []
        if self._backup:
            asked, *answers = question(
                say("import.ask"), "replace", say("import.replace"), Press("replace")
            )
            export = Button("export", say("import.export-first"), Export())
            footer = [asked, Group("wrap", [export]), *answers]
        elif self._body:
            footer = [Button("close", say("button.ok"), Back(), "primary")]
        body = self._body or [Text(say("import.checking"))]
        return DialogScreen(self.name, say("import.title"), body, footer, dialect=Dialect())

    def _check(self) -> Thought[None]:
        try:
            if self._data is None:
                raise SaveError("unreadable")
            read, unreadable = read_backup(self._data)
            checked = yield from check_backup(read)
        except SaveError as error:
            cause = Text(say("import.fault", error.cause, **error.facts), "note")
            self._body = [Text(say("import.refused"), role="alert"), cause]
            return
        body: list[Block] = [_comparison(self._here(), checked)]
        if checked.exported is not None:
            body.insert(0, Text(say("import.exported", day=Day(checked.exported)), "note"))
        if damaged := unreadable + len(read.records) - len(checked.records):
            body.append(Text(say("import.damaged", n=damaged), "note"))
        self._body, self._backup = body, checked
