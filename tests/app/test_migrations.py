import json
import re
from copy import deepcopy
from typing import get_args

import pytest

from gin.ai.levels import LEVELS
from gin.app.duels.book import challenges_of
from gin.app.duels.links import Deals, stored
from gin.app.intents import Follow, NewGame, Open
from gin.app.pad.book import pad_of
from gin.app.profile.statistics import totals_for
from gin.app.profile.study import daily_of, study_of
from gin.core.french import card_name
from gin.engine.rules import RULE_SETS
from gin.games.seats import Computer, Person
from gin.saves.codec import decode, encode
from gin.saves.documents import FORMAT_VERSION, Level, Settings
from gin.saves.migrations import migrate
from tests.app.damage import EXPORTS, STORES, VERSIONS, contents
from tests.scenes import MemoryStorage, edited

GAME, SETTINGS = "gin-rummy:game", "gin-rummy:settings"


def values_in(data):
    if isinstance(data, dict):
        return [value for item in data.values() for value in values_in(item)]
    return (
        [value for item in data for value in values_in(item)] if isinstance(data, list) else [data]
    )


def test_a_save_of_format_1_opens_whole(visit):
    player = visit(MemoryStorage(STORES[1]))
    profile, totals = player.profile, totals_for(player.ledger.statistics)
    assert player.screen.notice is None
    assert (totals.games_won + totals.games_lost, totals.games_abandoned) == (1, 1)
    assert (profile.settings.language, profile.last_choices("gin").rules) == (
        "fr",
        RULE_SETS["oklahoma"],
    )
    assert player.ledger.matches["gin"].players == (Person(), Computer("expert"))
    assert player.game.sheet.hands
    assert player.ledger.past_match(player.ledger.statistics.recent[0].id).game.over
    before, after = (
        json.loads(EXPORTS[1]) | {"version": FORMAT_VERSION},
        json.loads(player.exported()),
    )
    lost = list(map(repr, values_in(before)))
    for value in map(repr, values_in(after)):
        if value in lost:
            lost.remove(value)
    assert lost == []


def test_a_save_of_format_2_opens_whole(visit):
    player = visit(MemoryStorage(STORES[2])).send(Follow("two-players"))
    assert player.screen.notice is None
    assert [score.name for score in player.table.scores] == ["Inés", "Joaquín"]
    assert sum(sum(group.values()) for group in player.ledger.tallies.groups) == 1
    assert contents(player.exported()) == contents(EXPORTS[2])
    chinchon = player.profile.ledger("chinchon")
    assert [len(match.players) for match in chinchon.matches.values()] == [3, 3]
    assert chinchon.past_match(chinchon.statistics.recent[0].id).is_decided
    study, daily = study_of(player.profile, "gin").value, daily_of(player.profile, "gin").value
    assert (study.lessons, len(study.games), len(study.puzzles)) == (("melds",), 3, 1)
    assert [day.points for days in daily.months.values() for day in days] == [15]
    assert [len(game.hands) for game in pad_of(player.profile).value.games] == [2]


@pytest.mark.parametrize("version", [2, 3])
def test_a_games_own_counts_and_the_last_choices_come_through(visit, version):
    old, player = json.loads(EXPORTS[version]), visit(MemoryStorage(STORES[version]))
    for game, statistics in old["statistics"].items():
        before, now = (
            statistics["totals"]["all/all"],
            totals_for(player.profile.ledger(game).statistics),
        )
        assert {name: (vars(now) | now.counts).get(name, 0) for name in before} == before
    players, rule_set, _ = player.profile.last_choices("gin")
    assert rule_set == old["settings"]["rule_set"]
    assert players[1].level == (old["settings"]["level"] or "casual")


@pytest.mark.parametrize("version", VERSIONS)
def test_an_import_gives_what_the_same_save_gives_in_storage(visit, version):
    imported = visit().offer_file(EXPORTS[version]).press("replace")
    assert imported.exported() == visit(MemoryStorage(STORES[version])).exported()


def test_an_order_placed_under_format_1_is_kept(visit):
    game = visit(MemoryStorage(STORES[1])).ledger.matches["gin"]
    names = [card_name(spot.card) for spot in visit(MemoryStorage(STORES[1])).table.mine.spots][
        ::-1
    ]
    order = {"sort": "rank", "own_order": {"hand": game.hand_id, "cards": names}}
    settings = edited(STORES[1][SETTINGS], lambda data: data.update(order))
    player = visit(MemoryStorage(STORES[1] | {SETTINGS: settings}))
    assert [card_name(spot.card) for spot in player.table.mine.spots] == names
    assert player.profile.settings.orders["gin:0"].sort == "rank"


def test_a_migration_leaves_its_input_alone():
    data = json.loads(EXPORTS[1])
    before = deepcopy(data)
    assert migrate("Backup", data, 1) != data == before


@pytest.mark.parametrize("writes", range(9))
def test_a_migration_cut_short_at_any_write_loses_nothing(visit, writes):
    storage = MemoryStorage(STORES[1])
    storage.writes_left = writes
    visit(storage)
    resumed = visit(MemoryStorage(storage))
    assert resumed.screen.notice is None
    assert resumed.exported() == visit(MemoryStorage(STORES[1])).exported()


def test_a_visit_begins_with_the_writes_that_stop_the_first_release(visit):
    """It stops writing when `owner` or `game` changes, and for good on reading a later version."""
    for storage in (MemoryStorage(STORES[1]), MemoryStorage()):
        visit(storage)
        assert json.loads(storage[GAME])["version"] == FORMAT_VERSION
        assert "gin-rummy:owner" in storage


def test_a_field_added_with_a_default_needs_no_new_version():
    class Later(Settings):
        cards_in_3d: bool = False

    assert decode(Later, encode(Settings(sounds=True))) == Later(sounds=True)


def test_a_rule_option_that_a_record_lacks_has_its_default(visit):
    game = edited(STORES[1][GAME], lambda data: data["rules"].pop("big_gin_bonus"))
    player = visit(MemoryStorage(STORES[1] | {GAME: game}))
    assert (player.screen.notice, player.game.rules) == (None, RULE_SETS["oklahoma"])


def test_a_field_from_a_later_release_is_left_alone(visit):
    later = edited(STORES[FORMAT_VERSION][SETTINGS], lambda data: data.update(cards_in_3d=True))
    storage = MemoryStorage(
        STORES[FORMAT_VERSION] | {SETTINGS: later, "gin-rummy:copy:settings": later}
    )
    before = dict(storage)
    player = visit(storage).send(NewGame(), NewGame())
    assert "newer version" in player.notice_text
    assert storage | {"gin-rummy:owner": ""} == before | {"gin-rummy:owner": ""}


def test_a_value_from_a_later_release_is_left_alone(visit):
    key = "gin-rummy:statistics"
    later = edited(
        STORES[FORMAT_VERSION][key], lambda data: data["recent"][0].update(level="master")
    )
    storage = MemoryStorage(
        STORES[FORMAT_VERSION] | {key: later, "gin-rummy:copy:statistics": later}
    )
    assert ("newer version" in visit(storage).notice_text, storage[key]) == (True, later)


def test_every_level_can_be_stored():
    assert set(LEVELS) <= set(get_args(Level))


def test_tallies_that_format_2_split_over_an_accent_become_one(visit):
    groups = [{"zoé": 2, "bob": 1}, {"ann": 1, "bob": 0}, {"bob": 4, "zoe\u0301\u200e": 3}]
    stored = {"gin-rummy:tallies": json.dumps({"version": 2, "groups": groups})}
    assert visit(MemoryStorage(stored)).ledger.tallies.groups == (groups[1], {"zoé": 5, "bob": 5})


def test_a_save_of_format_3_opens_whole(visit):
    player = visit(MemoryStorage(STORES[3]))
    assert (player.screen.notice, contents(player.exported())) == (None, contents(EXPORTS[3]))
    assert contents(EXPORTS[3]).challenges.tries


def test_a_rating_and_a_place_among_the_puzzles_carry_over_from_format_3(visit):
    storage = MemoryStorage(STORES[3])
    old = json.loads(storage["gin-rummy:study"])
    old |= {"reached": 200, "games": [{"id": "a", "ended": True, "decisions": 900, "loss": 27_000}]}
    storage["gin-rummy:study"] = storage["gin-rummy:copy:study"] = json.dumps(old)
    player = visit(storage).send(Open("progress"))
    assert study_of(player.profile, "gin").value.skill == 1200
    # The release showed 1,491 for this.
    assert abs(int(re.search(r"(\d{4}) ±", player.dialog_text)[1]) - 1491) < 25


def test_a_save_of_format_4_opens_whole(visit):
    player = visit(MemoryStorage(STORES[4]))
    assert (player.screen.notice, contents(player.exported())) == (None, contents(EXPORTS[4]))
    assert player.ledger.matches["gin"].players[1].name == "even"
    assert player.profile.ledger("golpeado").matches["golpeado"].has_begun
    assert daily_of(player.profile, "chinchon").value.months
    finished, begun = challenges_of(player.profile).value.duels
    for duel in (finished, begun):
        deals = Deals.read(duel.link)
        for hands in (duel.mine, duel.expert, *duel.friends.values()):
            replayed = [
                stored(deals.match(n, hand.turns).game.hand) for n, hand in enumerate(hands)
            ]
            assert [hand[:2] for hand in replayed] == [hand[:2] for hand in hands]
    assert ([*finished.friends], len(finished.mine), len(begun.mine)) == (["Zoé"], 6, 2)
