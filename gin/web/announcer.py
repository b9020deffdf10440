"""The one live region. Everything that a screen reader hears unasked comes through here."""

from collections.abc import Sequence

from gin.text.catalogue import Catalogue
from gin.text.messages import Wording
from gin.web.dom import el, find, find_all

_KEPT = 6


def announce(wordings: Sequence[Wording], words: Catalogue) -> None:
    if wordings:
        sentences = map(words.text, wordings)
        text = " ".join(s if s[-1] in ".!?…" else f"{s}." for s in sentences)
        find("#announcer").append(el("p", text))
        for old in find_all("#announcer p")[:-_KEPT]:
            old.remove()


def forget_announcements() -> None:
    """They name one player's cards, and the next could read back through them."""
    find("#announcer").replaceChildren()
