"""The one banner over the table: trouble with saving first, then news of offline play."""

from gin.app.session import Session
from gin.text.catalogue import Catalogue
from gin.web.dom import button, el, find
from gin.web.offline import Offline

_ACTIONS = {"problem.unsaved": "export", "problem.newer": "export", "offline.update": "update"}


class Notices:
    def __init__(self) -> None:
        self._dismissed: set[str] = set()
        self._shown: list[str] = []
        self._language = ""

    def dismiss(self) -> None:
        self._dismissed.update(self._shown)

    def draw(self, session: Session, offline: Offline, words: Catalogue) -> None:
        keys = [f"problem.{problem}" for problem in session.store.problems]
        if offline.update_waiting and session.game.hand.over:
            keys.append("offline.update")
        if offline.just_installed:
            keys.append("offline.ready")
        self._dismissed &= {*keys, "offline.update"}  # A problem that comes back is told again.
        keys = [key for key in keys if key not in self._dismissed]
        find("#notice").hidden = not keys
        if (keys, words.language) == (self._shown, self._language):
            return
        self._shown, self._language = keys, words.language
        find("#notice-text").replaceChildren(*(el("p", words(key)) for key in keys))
        actions = [_ACTIONS[key] for key in keys if key in _ACTIONS][:1]
        find("#notice-actions").replaceChildren(
            *(button(".button", action, words(f"button.{action}")) for action in actions),
            button(".button.quiet", "dismiss", words("button.ok")),
        )
