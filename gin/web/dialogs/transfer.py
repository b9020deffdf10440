"""Export to a file, and import from one."""

from typing import Any

import js
from pyodide.ffi import to_js

from gin.app.session import Session
from gin.app.statistics import totals_for
from gin.saves.backups import TooLargeError, check_size, read_backup
from gin.saves.codec import NewerSaveError, SaveError
from gin.saves.documents import Backup, Statistics
from gin.saves.records import Match, replay
from gin.saves.storage import StorageError
from gin.text.catalogue import Catalogue
from gin.web.dialogs.frame import Dialog, Redraw
from gin.web.dom import Element, button, el
from gin.web.slices import in_slices

_REFUSALS = {TooLargeError: "import.large", NewerSaveError: "import.newer"}


def export(session: Session) -> None:
    address = js.URL.createObjectURL(js.Blob.new(to_js([session.export()])))
    today = js.Date.new().toISOString()[:10]
    el("a", href=address, download=f"gin-rummy-{today}.json").click()
    js.setTimeout(js.URL.revokeObjectURL, 60_000, address)  # Once the download has surely begun.


def _figures(statistics: Statistics, match: Match) -> list[str]:
    totals, (mine, theirs) = totals_for(statistics), match.game.sheet.totals
    return [
        str(totals.games_won),
        str(totals.games_lost),
        str(totals.hands_won),
        f"{mine}–{theirs}",
    ]


class ImportDialog(Dialog):
    name = "import"
    title = "import.title"

    def __init__(self, session: Session, file: Any) -> None:
        super().__init__(session)
        self._file = file
        self._backup: Backup | None = None
        self._message, self._detail = "import.checking", ""

    async def run(self, redraw: Redraw) -> None:
        file = self._file
        try:
            check_size(file.size)
            self._backup = await in_slices(read_backup((await file.arrayBuffer()).to_bytes()))
        except SaveError as error:
            self._message, self._detail = _REFUSALS.get(type(error), "import.invalid"), str(error)
        await redraw()

    def body(self, words: Catalogue) -> list[Element]:
        if self._backup is None:
            detail = el("p.note", el("code", self._detail, lang="en"))
            return [el("p", words(self._message), role="alert"), detail]
        rows = zip(
            ("stats.games", "stats.games_lost", "stats.hands", "import.score"),
            _figures(self.session.statistics, self.session.match),
            _figures(self._backup.statistics, replay(self._backup.game)),
            strict=True,
        )
        titles = (el("th", words(key), scope="col") for key in ("import.here", "import.file"))
        body = (
            el("tr", el("th", words(k), scope="row"), el("td", a), el("td", b)) for k, a, b in rows
        )
        table = el("table.sheet", el("thead", el("tr", el("td"), *titles)), el("tbody", *body))
        return [table, el("p", words("import.ask"), role="alert")]

    def footer(self, words: Catalogue) -> list[Element]:
        if self._backup is None:
            return []
        return [
            button(".button", "close", words("button.cancel")),
            button(".button.danger", "replace", words("import.replace")),
        ]

    def on_action(self, action: str, source: Element) -> bool:
        assert self._backup is not None
        try:
            self.session.restore(self._backup)
        except StorageError:
            self._backup, self._message = None, "import.unsaved"
        return self._backup is not None
