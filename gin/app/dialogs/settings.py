"""The settings, and what is known of the player's data and of offline play."""

from dataclasses import replace
from typing import Any, get_args

from gin.app.blocks import Block, Button, Choice, Group, Option, Switch, Text
from gin.app.intents import ChangeSettings, Open
from gin.app.navigation.places import Request
from gin.app.notices import EXPORT, IMPORT
from gin.app.place import Dialog
from gin.app.screen import DialogScreen
from gin.saves.documents import RECENT_GAMES, CardBack, Felt, Settings, Speed, TextSize, Theme
from gin.text.messages import say

LOOKS = {"text_size": TextSize, "theme": Theme, "felt": Felt, "card_back": CardBack}
LOOK_SWITCHES = ("left_handed", "four_colours", "large_indices")
SWITCHES = ("memory_aid", "tap_discards", "sounds", "shortcuts")


def _look(name: str, settings: Settings) -> Choice:
    options = [
        Option(value, say("look", value), ChangeSettings(replace(settings, **{name: value})))
        for value in get_args(LOOKS[name])
    ]
    return Choice(name, say("setting", name), options, getattr(settings, name), "segments")


def _switch(name: str, settings: Settings) -> Switch:
    on = getattr(settings, name)
    change: dict[str, Any] = {name: not on}
    return Switch(name, say("setting", name), on, ChangeSettings(replace(settings, **change)))


class SettingsDialog(Dialog):
    name = "settings"

    def __init__(self, request: Request) -> None:
        self._profile, self._device = request.profile, request.device
        request.device.check_offline()

    def screen(self) -> DialogScreen:
        settings, state = self._profile.settings, self._device.state
        speeds = [
            Option(speed, say("speed", speed), ChangeSettings(replace(settings, speed=speed)))
            for speed in get_args(Speed)
        ]
        fields = [
            Choice("speed", say("setting", "speed"), speeds, settings.speed),
            *(_switch(name, settings) for name in SWITCHES),
        ]
        persistent = say("data.persistent", "granted" if state.persistent else "refused")
        body: list[Block] = [
            *(_look(name, settings) for name in LOOKS),
            Group("plain", [_switch(name, settings) for name in LOOK_SWITCHES]),
            Text(say("settings.section"), "h3"),
            Group("plain", fields),
            Button("keys", say("keys.title"), Open("keys")),
            Text(say("data.title"), "h3"),
            Text(say("data.about", n=RECENT_GAMES), "note"),
            Text(persistent, "note", id="persistent"),
            *([Text(say("safari", state.safari), "note")] if state.safari else []),
            Group("buttons", [EXPORT, IMPORT]),
            Text(say("offline.title"), "h3"),
            Text(say("offline.state", state.offline), "note", id="offline-state"),
        ]
        return DialogScreen(self.name, say("button.settings"), body)
