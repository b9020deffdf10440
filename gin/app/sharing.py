"""A link that has been offered to the clipboard, and shown in case that failed."""

from typing import Literal
from urllib.parse import urlsplit

from gin.app.blocks import Block, Code, Text
from gin.app.device import Device
from gin.text.messages import say

_THIS_COMPUTER = ("127.0.0.1", "localhost", "::1")


class SharedLink:
    def __init__(self, device: Device) -> None:
        self._device, self._link = device, ""
        self._copy: Literal["copied", "refused"] | None = None

    @property
    def is_possible(self) -> bool:
        return self._device.state.address is not None

    def offer(self, fragment: str) -> None:
        self._link, self._copy = f"{self._device.state.address}#{fragment}", None
        self._device.copy(self._link)

    def note_copy(self, success: bool) -> None:
        self._copy = "copied" if success else "refused"

    def withdraw(self) -> None:
        self._link = ""

    def blocks(self) -> list[Block]:
        if not self._link:
            return []
        outcome = say("review.copy", self._copy) if self._copy else ""
        local = urlsplit(self._link).hostname in _THIS_COMPUTER
        return [
            Code("link", say("review.link"), self._link),
            Text(outcome, "note", "status"),
            *[Text(say("review.local"), "note")] * local,
        ]
