from dataclasses import replace
from typing import Any, get_args

from gin.app.session import Session
from gin.saves.documents import RECENT_GAMES, Speed
from gin.text.catalogue import Catalogue
from gin.web.dialogs.frame import Dialog, select
from gin.web.dom import Element, button, el
from gin.web.offline import Offline

_SWITCHES = ("four_colours", "large_indices", "memory_aid", "sounds", "tips", "shortcuts")


class SettingsDialog(Dialog):
    name = "settings"
    title = "button.settings"

    def __init__(self, session: Session, offline: Offline) -> None:
        super().__init__(session)
        self._offline = offline

    def body(self, words: Catalogue) -> list[Element]:
        settings = self.session.settings
        speeds = {speed: words(f"speed.{speed}") for speed in get_args(Speed)}
        controls = {"speed": select("speed", speeds, settings.speed)}
        for name in _SWITCHES:
            on = getattr(settings, name)
            controls[name] = el("input", type="checkbox", name=name, id=f"field-{name}", checked=on)
        fields = (el("label.field", words(f"setting.{n}"), field) for n, field in controls.items())
        transfers = (
            button(".button", name, words(f"button.{name}")) for name in ("export", "import")
        )
        return [
            el("div", *fields),
            button(".button", "keys", words("keys.title")),
            el("h3", words("data.title")),
            el("p.note", words("data.about", n=RECENT_GAMES)),
            el("div.buttons", *transfers),
            el("h3", words("offline.title")),
            el("p.note", words(f"offline.{self._offline.state}"), id="offline-state"),
        ]

    def on_change(self, field: Element, words: Catalogue) -> bool:
        change: dict[str, Any] = {
            field.name: field.checked if field.name in _SWITCHES else field.value
        }
        self.session.change_settings(replace(self.session.settings, **change))
        return False
