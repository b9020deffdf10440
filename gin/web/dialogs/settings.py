from gin.app.session import Session
from gin.saves.documents import RECENT_GAMES
from gin.text.catalogue import Catalogue
from gin.web.dialogs.frame import Dialog
from gin.web.dom import Element, button, el
from gin.web.offline import Offline


class SettingsDialog(Dialog):
    name = "settings"
    title = "button.settings"

    def __init__(self, session: Session, offline: Offline) -> None:
        super().__init__(session)
        self._offline = offline

    def body(self, words: Catalogue) -> list[Element]:
        transfers = (
            button(".button", name, words(f"button.{name}")) for name in ("export", "import")
        )
        return [
            el("h3", words("data.title")),
            el("p.note", words("data.about", n=RECENT_GAMES)),
            el("div.buttons", *transfers),
            el("h3", words("offline.title")),
            el("p.note", words(f"offline.{self._offline.state}"), id="offline-state"),
        ]
