"""Drives the app as a player would, with no browser."""

from dataclasses import fields, is_dataclass
from random import Random

from gin.app.application import App
from gin.app.blocks import Button, intent_of, walk
from gin.app.device import DeviceState
from gin.app.intents import Export, GoOn, ImportFile, Intent, PlayMove, Return
from gin.core.cards import to_set
from gin.core.thinking import conclude
from gin.text.catalogue import Catalogue
from gin.text.messages import Day, Message, Number, Series
from tests.scenes import NOW, MemoryStorage, good_move


class RecordingDevice:
    def __init__(self, seed, **state):
        self.state = DeviceState(**{"address": "https://example.org/gin/"} | state)
        self.time = NOW
        self.random_bytes = Random(seed).randbytes
        self.files, self.copied, self.shared, self.asked = {}, [], [], []

    def now(self):
        return self.time

    def save_file(self, name, text):
        self.files[name] = text

    def copy(self, text):
        self.copied.append(text)

    def share(self, text, link):
        self.shared.append((text, link))

    def choose_file(self):
        self.asked.append("file")

    def ask_to_persist(self):
        self.asked.append("persist")

    def check_offline(self):
        self.asked.append("offline")

    def reload(self):
        self.asked.append("reload")


def wordings_in(part):
    """Everything in a screen, or a piece of one, that a locale must put into words."""
    if isinstance(part, Message | Number | Day | Series):
        yield part
    elif isinstance(part, dict):
        yield from wordings_in(list(part.values()))
    elif isinstance(part, list | tuple):
        for item in part:
            yield from wordings_in(item)
    elif is_dataclass(part) and not isinstance(part, Intent):
        yield from wordings_in([getattr(part, field.name) for field in fields(part)])


class Visit:
    def __init__(self, storage=None, seed=0, language="en", game="", **state):
        self.storage = MemoryStorage() if storage is None else storage
        self.device = RecordingDevice(seed, **state)
        self.app = App(self.storage, self.device, language, game)
        self._seed = seed

    @property
    def screen(self):
        return self.app.screen()

    @property
    def table(self):
        return self.screen.table

    @property
    def profile(self):
        return self.app.profile

    @property
    def ledger(self):
        return self.profile.ledger(self.table.dialect.game)

    @property
    def game(self):
        """On the table in sight, hidden cards included."""
        return self.app._places.table.play.game

    @property
    def addresses(self):
        return tuple(entry.address for entry in self.screen.history)

    @property
    def places(self):
        return [address.partition("?")[0] for address in self.addresses[1:]]

    @property
    def buttons(self):
        return [block.name for block in walk(self.screen.blocks) if isinstance(block, Button)]

    def blocks_of(self, kind, among=None):
        blocks = walk(self.screen.blocks if among is None else among)
        return [block for block in blocks if type(block).__name__ == kind]

    def says(self, part):
        screen = self.screen
        words = Catalogue(
            screen.language, (screen.dialog and screen.dialog.dialect) or screen.table.dialect
        )
        return " ".join(map(words.text, wordings_in(part))).replace("\u00a0", " ")

    def cards_named(self, *parts):
        words = Catalogue("en", self.table.dialect)
        pieces = (piece for wording in wordings_in(parts) for piece in words.parts(wording))
        return to_set(piece for piece in pieces if isinstance(piece, int))

    @property
    def dialog_text(self):
        return self.says(self.screen.dialog)

    @property
    def notice_text(self):
        return self.says(self.screen.notice)

    def heard(self):
        return self.says(self.app.announcements(self.screen))

    def send(self, *intents):
        for intent in intents:
            self.app.send(intent)
        return self

    def press(self, name, value=""):
        """A button, or a field that is given a value."""
        intent = intent_of(self.screen.blocks, name, value)
        assert intent is not None, f"nothing on the screen answers to {name} {value}"
        return self.send(intent)

    def think(self, idle=False):
        while jobs := [job for job in self.app.jobs() if idle or not job.idle]:
            conclude(jobs[0].work())
        return self

    def step(self):
        """One move by whoever is to make it, or else whatever the table is waiting for."""
        hand = self.game.hand
        if self.table.phase == "waiting":
            conclude(self.app.jobs()[0].work())
        elif self.table.phase in ("showdown", "over", "handover"):
            self.send(GoOn())
        else:
            self.send(PlayMove(good_move(hand)))
        return self

    def until(self, *phases):
        while self.table.phase not in phases:
            self.step()
        return self

    def reloaded(self):
        again = Visit(self.storage, self._seed + 1000, self.screen.language)
        again.device.time = self.device.time
        return again.send(Return(self.addresses))

    def exported(self):
        self.send(Export())
        return self.device.files.popitem()[1]

    def offer_file(self, data):
        return self.send(ImportFile(data.encode() if isinstance(data, str) else data)).think()
