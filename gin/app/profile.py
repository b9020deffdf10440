"""All that is kept for the player. Nothing else in the app is given the store."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from gin.ai.player import Thought
from gin.app.ledger import Ledger, check_statistics, replay_in
from gin.app.rule_sets import nearest_set, page_rule_sets
from gin.engine.options import GameName, Options
from gin.games.kinds import GAMES, kind_named
from gin.games.match import record_of, rules_of
from gin.games.seats import Computer, Person, Player, strongest_level
from gin.saves.codec import encode
from gin.saves.documents import Backup, RuleSet, Settings, Slot
from gin.saves.faults import SaveError
from gin.saves.names import NAMES, game_in
from gin.saves.store import Store, record_name, set_aside_entry


class Choices(NamedTuple):
    """What a new game needs."""

    players: tuple[Player, ...]
    rule_set: RuleSet  # The set that the rules were changed from.
    rules: Options


def _check_settings(settings: Settings) -> None:
    rules_of("gin", settings.rules)
    if settings.rule_set not in page_rule_sets("gin"):
        raise SaveError("value", path="settings.rule_set")


def check_backup(backup: Backup) -> Thought[Backup]:
    """Holds a file to what storage is held to. A past game that fails is set aside, alone."""
    _check_settings(backup.settings)
    for statistics in backup.statistics.values():
        check_statistics(statistics)
    for slot, record in backup.games.items():
        replay_in(slot, record)
    records, aside = [], dict(backup.set_aside)
    for record in backup.records:
        yield
        try:
            replay_in(NAMES[record.game].solo, record)
            records.append(record)
        except SaveError:
            aside |= set_aside_entry(record_name(record), encode(record))
    return replace(backup, records=tuple(records), set_aside=aside)


class Profile:
    def __init__(self, store: Store, now: Callable[[], int], country: str = "") -> None:
        self.store, self._now, self._country = store, now, country
        self.is_new = store.is_empty
        self.settings = store.load("settings", Settings, _check_settings) or Settings()
        self._ledgers: dict[GameName, Ledger] = {}

    def ledger(self, game: GameName) -> Ledger:
        """Each game's is loaded when it is first needed, so that the other game costs nothing."""
        ledger = self._read(game)
        ledger.catch_up()
        return ledger

    @property
    def has_played(self) -> bool:
        return any(ledger.has_played for ledger in self._ledgers.values())

    def change_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self.store.save("settings", settings)

    def mark_told(self, name: str) -> None:
        told = tuple(dict.fromkeys([*self.settings.told, name]))
        self.change_settings(replace(self.settings, told=told))

    def last_choices(self, slot: Slot) -> Choices:
        """For a game that is dealt without asking."""
        game, settings = game_in(slot), self.settings
        if slot == "gin":
            players = Person(), Computer(settings.level)
            return Choices(players, settings.rule_set, rules_of(game, settings.rules))
        if last := self.ledger(game).matches.get(slot):
            return Choices(last.players, nearest_set(last.game.rules), last.game.rules)
        kind = kind_named(game)
        rules = kind.rule_sets.get(kind.local_rule_sets.get(self._country, ""), kind.default_rules)
        other = Computer(kind.default_level) if slot == NAMES[game].solo else Person()
        return Choices((Person(), other), nearest_set(rules), rules)

    def remember(self, slot: Slot, choices: Choices) -> None:
        """Gin's are settings. Any other slot takes them from its last game."""
        if slot == "gin" and (level := strongest_level(choices.players)):
            rules = choices.rules.options()
            self.change_settings(
                replace(self.settings, level=level, rule_set=choices.rule_set, rules=rules)
            )

    def backup(self) -> Backup:
        """It writes nothing, so that a tab that is paused can still export."""
        ledgers = {game: self._read(game) for game in GAMES}
        statistics = {game: ledger.statistics for game, ledger in ledgers.items()}
        tallies = {game: ledger.tallies for game, ledger in ledgers.items()}
        games = {s: record_of(m) for each in ledgers.values() for s, m in each.matches.items()}
        past = ((game, summary.id) for game in GAMES for summary in statistics[game].recent)
        records, aside = self.store.archive(past)
        return Backup(self.settings, statistics, games, tuple(records), aside, tallies, self._now())

    def _read(self, game: GameName) -> Ledger:
        if game not in self._ledgers:
            self._ledgers[game] = Ledger(game, self.store, self._now)
        return self._ledgers[game]
