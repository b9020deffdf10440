"""Asking before what cannot be undone. The question is in sight whenever its button is."""

from gin.app.blocks import Block, Button, Text
from gin.app.intents import Back, Intent
from gin.app.place import Dialog
from gin.app.screen import DialogScreen
from gin.text.messages import Wording, say

CANCEL = Button("close", say("button.cancel"), Back())


def question(asked: Wording, name: str, label: Wording, intent: Intent) -> list[Block]:
    """For a dialog's footer, which never scrolls. Enter does not answer it."""
    warning = Text(asked, "warning", "alert", id="warning")
    return [warning, CANCEL, Button(name, label, intent, "danger")]


class Question(Dialog):
    """The same alone, over the dialog that is to have the answer."""

    name = "question"

    def __init__(
        self, title: Wording, asked: Wording, name: str, label: Wording, intent: Intent
    ) -> None:
        self._title, self._footer = title, question(asked, name, label, Back(intent))

    def screen(self) -> DialogScreen:
        return DialogScreen(self.name, self._title, [], self._footer)
