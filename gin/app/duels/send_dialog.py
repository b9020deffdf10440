"""Sends the player's result, under their name."""

from collections.abc import Callable
from dataclasses import replace

from gin.app.blocks import Block, Button, Entry, Group, Text
from gin.app.display.rule_sets import dialect_of
from gin.app.forms.sharing import SharedLink
from gin.app.intents import DialogIntent, Intent, LinkCopied, Press
from gin.app.navigation.places import Request
from gin.app.place import Dialog, Next
from gin.app.screen import DialogScreen
from gin.core.options import Options
from gin.games.seats import person_named
from gin.saves.documents import Name
from gin.text.messages import say


class TypeName(DialogIntent):
    text: str = ""


class SendDialog(Dialog):
    name = "send"

    def __init__(self, link_from: Callable[[str], str], rules: Options, request: Request) -> None:
        self._link_from, self._rules, self._profile = link_from, rules, request.profile
        self._link, self._is_missed = SharedLink(request.device), False
        self._typed: str = request.profile.settings.name

    def handle(self, intent: Intent) -> Next:
        match intent:
            case TypeName(text):
                self._typed, self._is_missed = text, False
                self._link.withdraw()
            case Press("share") if name := person_named(self._typed).name:
                self._profile.change_settings(replace(self._profile.settings, name=Name(name)))
                return self._link.share(say("duel.reply"), self._link_from(name))
            case Press("share"):
                self._is_missed = True
            case LinkCopied(success):
                self._link.note_copy(success)
        return None

    def screen(self) -> DialogScreen:
        missed, send = self._is_missed, Press("share")
        body: list[Block] = [
            Text(say("duel.about-reply")),
            Entry("name", say("duel.name"), self._typed, TypeName(), missed, say("duel.as-known")),
            Group("stack", self._link.blocks()),
        ]
        footer: list[Block] = [
            Text(say("duel.name-needed") if missed else "", "warning", "alert"),
            Button("share", say("compare.share"), send, "primary"),
        ]
        title, dialect = say("duel.send"), dialect_of(self._rules)
        return DialogScreen(self.name, title, body, footer, send, dialect=dialect)
