"""Real games, stopped at a chosen moment, and the saves that hold them."""

import json
from random import Random

from gin.ai.heuristic import heuristic
from gin.ai.simple import simple
from gin.app.profile.profile import Profile
from gin.app.profile.statistics import count
from gin.chinchon.ai.greedy import greedy
from gin.core.moves import Phase
from gin.engine.rules import RULE_SETS, Rules
from gin.games.match import Match, record_of
from gin.games.seats import Computer, Person
from gin.golpeado.ai.heuristic import Heuristic
from gin.saves.documents import Settings, Statistics
from gin.saves.names import SLOT_NAMES
from gin.saves.storage import StorageError, TabStorage
from gin.saves.store import Store
from tests.helpers import states

HUMAN = 0  # The seat that a new game against the computer gives the player.
NOW = 1_800_000_000


class MemoryStorage(dict):
    """Storage that can be made to fail after a number of writes."""

    writes_left = float("inf")

    def set(self, key, value):
        if self.writes_left <= 0:
            raise StorageError
        self.writes_left -= 1
        self[key] = value

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


class SmallStorage(MemoryStorage):
    """Storage with a quota. As in a browser, a write that takes no more room always succeeds."""

    room = float("inf")

    @property
    def used(self):
        return sum(len(key + text) for key, text in self.items())

    def fill(self):
        self.room = self.used
        return self

    def set(self, key, value):
        growth = len(value) - len(self[key]) if key in self else len(key + value)
        if growth > 0 and self.used + growth > self.room:
            raise StorageError
        super().set(key, value)


def edited(text, change):
    data = json.loads(text)
    change(data)
    return json.dumps(data)


def store_on(storage, tab="test"):
    return Store(TabStorage(storage, tab))


def profile_in(storage):
    """What a visit would find there. The storage itself is left alone."""
    return Profile(store_on(MemoryStorage(storage)), lambda: NOW)


def ledger_in(storage, game="gin"):
    return profile_in(storage).ledger(game)


def solo(game, game_id="scene", level="casual"):
    return Match(game_id, (Person(), Computer(level)), game)


def good_move(hand):
    player = {"gin": heuristic, "chinchon": greedy, "golpeado": Heuristic(14)}
    return player[hand.table.rules.game](hand.view(hand.table.turn), Random(0))


def find_game(wanted, rules="standard"):
    rules = RULE_SETS.get(rules, rules)
    for seed in range(500):
        for game in states(rules, [simple, simple], Random(seed)):
            if wanted(game):
                return game
    raise LookupError("no game has such a moment")


def my_turn(phase):
    return lambda game: game.hand.table.phase is phase and game.hand.table.turn == HUMAN


def knocks(game):
    return [move for move in game.hand.view(HUMAN).legal_moves() if move.action == "knock"]


def can_end_game(game):
    return any(game.apply(move).over for move in knocks(game))


def has_layoffs(game):
    showdown = game.hand.showdown
    return showdown and sum(showdown.layoffs).bit_count() >= 2 and not game.over


def has_layouts(game):
    view = game.hand.view(HUMAN)
    return len(knocks(game)) == 1 and len(view.knock_layouts(knocks(game)[0].card)) > 1


DRAWING, DISCARDING, OFFERED = (my_turn(p) for p in (Phase.DRAW, Phase.DISCARD, Phase.OFFER))


WON, LOST = (find_game(lambda g, s=s: g.sheet.winner == s, Rules(target=1)) for s in (0, 1))


def after(*games, level="casual"):
    statistics = Statistics()
    for number, game in enumerate(games):
        statistics = count(statistics, solo(game, f"past-{number}", level), NOW)
    return statistics


def history(games):
    statistics = Statistics()
    for n in range(games):
        rules = RULE_SETS["traditional" if n % 3 == 0 else "standard"]
        *_, game = states(rules, [simple, simple], Random(n))
        statistics = count(statistics, solo(game, f"past-{n}"), 1790000000 + n * 86400)
    return statistics


def saved(game, statistics=None, level="casual", names=None, **settings):
    """With names, it is the game between two people."""
    storage = MemoryStorage()
    store = store_on(storage)
    match = Match("pair", tuple(map(Person, names)), game) if names else solo(game, level=level)
    store.save(SLOT_NAMES["two-players" if names else "gin"], record_of(match))
    store.save("settings", Settings(**{"tips": False} | settings))
    if statistics:
        store.save("statistics", statistics)
    return storage
