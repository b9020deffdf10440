"""Opens a link to a deal or to a finished hand."""

from gin.app.links import LinkError, LongLinkError, read_link
from gin.app.practice import Practice
from gin.app.session import Session
from gin.saves.records import Match
from gin.text.catalogue import Catalogue
from gin.web.dialogs.frame import Dialog
from gin.web.dialogs.review import ReviewDialog
from gin.web.dom import Element, el


class BadLinkDialog(Dialog):
    name = "link"
    title = "link.title"

    def __init__(self, session: Session, error: LinkError) -> None:
        super().__init__(session)
        self._error = error

    def body(self, words: Catalogue) -> list[Element]:
        key = "link.long" if isinstance(self._error, LongLinkError) else "link.damaged"
        return [
            el("p", words(key), role="alert"),
            el("p.note", el("code", str(self._error), lang="en")),
        ]


def open_link(fragment: str, real: Session) -> tuple[Session, Dialog | None]:
    try:
        game = read_link(fragment)
    except LinkError as error:
        return real, BadLinkDialog(real, error)
    practice = Practice(real, Match(game.hand.deck.seed, real.settings.level, game), "link")
    return practice, ReviewDialog(practice) if game.hand.over else None
