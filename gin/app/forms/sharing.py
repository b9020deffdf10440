"""A link that is offered to the clipboard or the share sheet, and one that came damaged."""

from typing import Literal
from urllib.parse import urlsplit

from gin.app.blocks import Block, Code, Text
from gin.app.device import Device
from gin.app.intents import Share
from gin.app.links import LinkError
from gin.app.place import Dialog, SimpleDialog
from gin.text.messages import Wording, say

_THIS_COMPUTER = ("127.0.0.1", "localhost", "::1")


class SharedLink:
    def __init__(self, device: Device) -> None:
        self._device, self._link = device, ""
        self._copy: Literal["copied", "refused"] | None = None

    @property
    def is_possible(self) -> bool:
        return self._device.state.address is not None

    def offer(self, fragment: str) -> None:
        self._device.copy(self._link_to(fragment))

    def share(self, wording: Wording, fragment: str) -> Share:
        """Where no link is possible, the words go alone."""
        return Share(wording, self._link_to(fragment))

    def note_copy(self, success: bool) -> None:
        self._copy = "copied" if success else "refused"

    def withdraw(self) -> None:
        self._link, self._copy = "", None

    def blocks(self) -> list[Block]:
        outcome = say("review.copy", self._copy) if self._copy else ""
        local = urlsplit(self._link).hostname in _THIS_COMPUTER
        return [
            *([Code("link", say("review.link"), self._link)] if self._link else []),
            *([Text(outcome, "note", "status")] if self._link or outcome else []),
            *([Text(say("review.local"), "note")] if local else []),
        ]

    def _link_to(self, fragment: str) -> str:
        address = self._device.state.address
        self._link, self._copy = f"{address}#{fragment}" if address else "", None
        return self._link


def bad_link(error: LinkError) -> Dialog:
    cause = Text(say("link.fault", error.cause, **error.facts), "note")
    body: list[Block] = [Text(say("link.damaged"), role="alert"), cause]
    return SimpleDialog("link", say("link.title"), lambda: body)
