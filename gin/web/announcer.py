"""The one live region. Everything that a screen reader hears unasked comes through here."""

from collections.abc import Iterable

from gin.app.narration import announcements
from gin.app.screen import Screen
from gin.app.session import Session
from gin.engine.game import Game
from gin.text.catalogue import Catalogue, Message, say
from gin.web.dom import el, find, find_all

_KEPT = 6


class Announcer:
    def __init__(self) -> None:
        self._game: Game | None = None
        self._selected: int | None = None
        self._attempts = 0
        self._hand_id: tuple[str, int] | None = None
        self._tip: Message | None = None

    def say(self, messages: Iterable[Message | None], words: Catalogue) -> None:
        sentences = [words.text(message) for message in messages if message]
        if sentences:
            text = " ".join(s if s[-1] in ".!…" else f"{s}." for s in sentences)
            find("#announcer").append(el("p", text))
            for old in find_all("#announcer p")[:-_KEPT]:
                old.remove()

    def follow(self, session: Session, screen: Screen, words: Catalogue) -> None:
        game = session.game
        if screen.hand_id != self._hand_id:  # Practice may have the same deck as the real hand.
            self._game, self._hand_id = None, screen.hand_id
        messages: list[Message | None] = [*announcements(self._game, game)]
        if messages and screen.phase != "waiting":
            messages.append(screen.prompt)
        if screen.selected != self._selected and screen.deadwood_after is not None:
            key = "spoken.may-knock" if "knock" in screen.allowed else "spoken.leaves"
            messages.append(say(key, n=screen.deadwood_after))
        if screen.tip != self._tip:
            messages.append(screen.tip)
        self._tip = screen.tip
        if session.attempts != self._attempts:
            messages.append(screen.refusal)
        self._game, self._selected, self._attempts = game, screen.selected, session.attempts
        self.say(messages, words)
