"""All that is kept for the player. Nothing else in the app is given the store."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from gin.app.display.rule_sets import nearest_set
from gin.app.profile.ledger import Ledger, belongs_in
from gin.core.options import GameName, Options
from gin.games.match import Match, rules_of, seats_fit
from gin.games.registry import kind_named
from gin.games.seats import Computer, Person, Player, player_of, seat_record
from gin.saves.codec import Document
from gin.saves.documents import LastChoices, Order, Settings, Slot, Sort
from gin.saves.faults import SaveError
from gin.saves.names import NAMES, SLOT_NAMES, game_in
from gin.saves.store import Saved, Store


class Choices(NamedTuple):
    """What a new game needs."""

    players: tuple[Player, ...]
    rule_set: str  # The set that the rules were changed from.
    rules: Options


def choices_in(slot: Slot, last: LastChoices) -> Choices:
    """Raises `SaveError` if no game in that slot could have been dealt with them."""
    kind, path = kind_named(game_in(slot)), f"settings.choices.{slot}"
    if not (seats_fit(kind, last.seats) and belongs_in(slot, kind.name, last.seats)):
        raise SaveError("value", path=f"{path}.seats")
    if last.rule_set not in kind.rule_sets:
        raise SaveError("unknown", path=f"{path}.rule_set")
    return Choices(
        tuple(map(player_of, last.seats)), last.rule_set, rules_of(kind.name, last.rules)
    )


def check_settings(settings: Settings) -> None:
    for slot, last in settings.choices.items():
        choices_in(slot, last)


class Profile:
    def __init__(self, store: Store, now: Callable[[], int], country: str = "") -> None:
        self.store, self.now, self._country = store, now, country
        self.is_new = store.is_empty
        self.settings = store.load("settings", Settings) or Settings()
        self._ledgers: dict[GameName, Ledger] = {}
        self._saved: dict[str, Saved[Any]] = {}

    def ledger(self, game: GameName) -> Ledger:
        """Each game's is loaded when it is first needed, so that the other game costs nothing."""
        ledger = self.read_ledger(game)
        ledger.catch_up()
        return ledger

    @property
    def has_played(self) -> bool:
        return any(ledger.has_played for ledger in self._ledgers.values())

    @property
    def has_written(self) -> bool:
        """Away from the tables, on this visit: on the pad, say, or in the daily deal."""
        return any(saved.is_changed for saved in self._saved.values())

    @property
    def has_something_to_lose(self) -> bool:
        return self.has_played or self.has_written

    def has_studied(self, game: GameName) -> bool:
        """Without loading what a first visit has yet to fetch."""
        return any(
            map(self.store.storage.read, (NAMES[game].study, NAMES[game].daily, "challenges"))
        )

    def change_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self.store.save("settings", settings)

    def sound_settings(self) -> Settings:
        """Choices are checked only when they are used, since that loads their game."""
        choices = {}
        for slot, last in self.settings.choices.items():
            with suppress(SaveError):
                choices_in(slot, last)
                choices[slot] = last
        return replace(self.settings, choices=choices)

    def mark_told(self, name: str) -> None:
        told = tuple(dict.fromkeys([*self.settings.told, name]))
        self.change_settings(replace(self.settings, told=told))

    def waiting_for(self, at: Slot) -> dict[Slot, Match]:
        """The other games between people that are under way, and from such a table the way home."""
        waiting = {}
        for game, names in NAMES.items():
            if names.shared == at:
                waiting[names.solo] = self.ledger(game).matches[names.solo]
            elif self.store.storage.read(SLOT_NAMES[names.shared]):  # Or the game need not load.
                match = self.ledger(game).matches.get(names.shared)
                waiting |= {names.shared: match} if match and match.has_begun else {}
        return waiting

    def sort_in(self, game: GameName) -> Sort:
        return self.settings.orders.get(f"{NAMES[game].solo}:0", Order()).sort

    def last_choices(self, slot: Slot) -> Choices:
        """Those last made, or else those of the game in the slot, or else the usual ones."""
        game = game_in(slot)
        with suppress(KeyError, SaveError):
            return choices_in(slot, self.settings.choices[slot])
        if last := self.ledger(game).matches.get(slot):
            return Choices(last.players, nearest_set(last.game.rules), last.game.rules)
        kind = kind_named(game)
        rules = kind.rule_sets.get(kind.local_rule_sets.get(self._country, ""), kind.default_rules)
        other = Computer(kind.default_level) if slot == NAMES[game].solo else Person()
        return Choices((Person(), other), nearest_set(rules), rules)

    def remember(self, slot: Slot, choices: Choices) -> None:
        players, rule_set, rules = choices
        last = LastChoices(tuple(map(seat_record, players)), rule_set, rules.options())
        self.change_settings(replace(self.settings, choices=self.settings.choices | {slot: last}))

    def saved(
        self,
        name: str,
        kind: type[Document],
        check: Callable[[Document], object] = lambda document: None,
    ) -> Saved[Document]:
        """A document that the table does without, so that a visit need not begin by loading it."""
        if name not in self._saved:
            self._saved[name] = Saved(
                self.store, name, self.store.load(name, kind, check) or kind()
            )
            if not self.store.storage.staleness:  # A tab that is paused loads it to export it.
                self.store.finish_loading()
        return self._saved[name]

    def read_ledger(self, game: GameName) -> Ledger:
        """It writes nothing, and is not to be changed."""
        if game not in self._ledgers:
            self._ledgers[game] = Ledger(game, self.store, self.now)
        return self._ledgers[game]
