"""Nothing is lost in silence: to a full storage, to damage, to an import or to a reload."""

import json

import pytest

from gin.app.games.gin.lessons import LESSONS
from gin.app.intents import Back, CheckSaves, Follow, GoOn, Open, PlayMove, SetLanguage, Update
from gin.app.profile.statistics import totals_for
from gin.app.study.scripts import moves_in
from gin.core.moves import DRAW
from gin.engine.moves import NOTATION
from gin.engine.rules import Rules
from gin.saves.documents import Statistics
from tests.app.damage import EXPORTS, STORES, contents, set_aside
from tests.app.driver import Visit
from tests.pad.test_pad import begun, hand, scored
from tests.scenes import (
    DRAWING,
    MemoryStorage,
    SmallStorage,
    edited,
    find_game,
    knocks,
    ledger_in,
    saved,
)

STATISTICS = "gin-rummy:statistics", "gin-rummy:copy:statistics"


@pytest.fixture(scope="module")
def three_games():
    player = Visit(saved(find_game(DRAWING, Rules(target=1))))
    for _ in range(3):
        player.device.time += 1000
        player.until("over").send(GoOn())
    return dict(player.storage)


def test_a_full_storage_gives_up_its_copies_to_keep_what_is_entered(visit, three_games):
    player = begun(lambda: visit(SmallStorage(three_games)), target=100)
    player.storage.fill()
    hand(hand(player, 0, 5, 23), 1, 2, 10)
    assert ("full or blocked" in player.notice_text, "export" in player.buttons) == (True, True)
    assert (scored(player.reloaded()).sheet.totals, player.app.would_lose_work) == ((18, 8), False)


@pytest.mark.parametrize("spare", range(0, 70, 10))
def test_however_little_room_is_left_no_copy_stands_in_the_way(visit, spare):
    player = begun(lambda: visit(SmallStorage()), target=1000)
    for number in range(60):
        if number == 45:
            player.storage.fill().room += spare
        hand(player, number % 2, 1, 2)
    assert len(scored(player.reloaded()).kinds) == 60


def test_totals_outlive_a_past_game_that_is_impossible(visit, three_games):
    def damage(data):
        data["recent"][0]["seats"], data["totals"]["all/all"]["games_won"] = 7, 500

    stored = dict.fromkeys(STATISTICS, edited(three_games[STATISTICS[0]], damage))
    statistics = visit(MemoryStorage(three_games | stored)).ledger.statistics
    assert (totals_for(statistics).games_won, len(statistics.recent)) == (500, 2)


def test_the_only_sound_copy_is_never_given_up(visit):
    game = find_game(DRAWING)
    storage = SmallStorage(saved(game) | {"gin-rummy:game": "{" * 9000})
    visit(storage.fill()).send(SetLanguage("fr"))
    assert visit(MemoryStorage(storage)).game == game


def test_leaving_is_asked_about_until_what_is_unsaved_has_been_exported(visit):
    player = begun(visit)
    player.storage.writes_left = 0
    assert hand(player, 0, 5, 23).app.would_lose_work
    assert not player.press("export").app.would_lose_work
    assert hand(player, 1, 2, 10).app.would_lose_work


def test_no_update_is_offered_or_made_while_it_would_lose_the_game(visit):
    game = find_game(knocks)
    player = visit(saved(game), update_waiting=True)
    player.storage.writes_left = 0
    player.send(PlayMove(knocks(game)[0])).press("dismiss").send(Update())
    assert (player.screen.notice, "reload" in player.device.asked) == (None, False)


def test_erasing_frees_room_for_the_writes_that_wait(visit, three_games):
    originals = {key: text for key, text in three_games.items() if ":copy:" not in key}
    player = visit(SmallStorage(originals).fill()).until("showdown", "over")
    assert player.app.would_lose_work
    player.send(Open("progress")).press("reset").press("erase")
    kept = ledger_in(player.storage)
    assert (kept.statistics.recent, kept.matches["gin"].game) == ((), player.game)
    assert not [key for key in player.storage if ":record:" in key]


@pytest.mark.parametrize("damage", ["{", None])
def test_statistics_beyond_repair_are_counted_again_from_the_records(visit, three_games, damage):
    whole = ledger_in(three_games).statistics
    damaged = three_games | dict.fromkeys(STATISTICS, damage) | {"gin-rummy:record:odd": "["}
    player = visit(MemoryStorage({key: text for key, text in damaged.items() if text}))
    assert (player.ledger.statistics, "counted again" in player.notice_text) == (whole, True)
    assert len(contents(player.until("over").exported()).records) == 4
    assert "[" in set_aside(player.storage)


def test_games_counted_again_show_no_date_that_their_records_lack(visit):
    player = visit(MemoryStorage(STORES[2] | dict.fromkeys(STATISTICS, "{")), game="gin")
    assert player.send(Open("progress")).blocks_of("PastGame")
    assert "1970" not in player.dialog_text
    assert "2027" not in player.dialog_text
    assert totals_for(player.ledger.statistics).streak == 0


@pytest.mark.parametrize("name", ["settings", "game", "statistics"])
def test_a_wrong_version_in_one_of_the_two_is_damage(visit, three_games, name):
    key = f"gin-rummy:{name}"
    wrong = edited(three_games[key], lambda data: data.update(version=9))
    player = visit(MemoryStorage(three_games | {key: wrong})).until("draw").send(PlayMove(DRAW))
    assert ("damaged" in player.notice_text, set_aside(player.storage)) == (True, [wrong])
    assert player.reloaded().game == player.game


def test_the_export_after_a_clearing_has_what_the_visit_never_opened(visit):
    player = visit(MemoryStorage(STORES[3]))
    player.storage.clear()
    assert contents(player.send(CheckSaves()).exported()) == contents(EXPORTS[3])


def gin(data):
    return data["statistics"]["gin"]


@pytest.mark.parametrize(
    ("damage", "path"),
    [
        (lambda data: gin(data)["recent"][0].update(seats=7), "recent[0].seats"),
        (lambda data: gin(data)["recent"][0].update(rule_group="conga"), "recent[0].rule_group"),
        (lambda data: gin(data)["totals"]["all/all"].update(hands_won=10**11), "hands_won"),
        (lambda data: gin(data)["my_cards"].update(deals=10**11), "my_cards.deals"),
    ],
)
def test_a_value_that_would_break_later_is_refused_now(visit, damage, path):
    player = visit().offer_file(edited(EXPORTS[3], damage))
    assert (path in player.dialog_text, player.buttons) == (True, ["close"])


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data["records"][0].pop("first_dealer"),
        lambda data: data["records"][0]["hands"][0].pop("seed"),
        lambda data: gin(data)["recent"][0].pop("outcome"),
    ],
)
def test_a_past_game_that_lacks_a_field_is_set_aside_alone(visit, damage):
    whole, player = contents(EXPORTS[3]), visit().offer_file(edited(EXPORTS[3], damage))
    assert "1 past game is damaged" in player.dialog_text
    after = contents(player.press("replace").exported())
    assert (after.records, after.pad) == (whole.records[1:], whole.pad)
    assert totals_for(after.statistics["gin"]) == totals_for(whole.statistics["gin"])
    assert whole.records[0].id in json.dumps(after.set_aside)


@pytest.mark.parametrize(
    "use",
    [begun, lambda visit: visit().send(Follow("daily"), PlayMove(DRAW))],
    ids=["pad", "daily"],
)
def test_safari_warns_and_persistence_is_asked_for_without_a_game(visit, use):
    player = use(lambda: visit(safari="tab"))
    assert ("seven days" in player.notice_text, player.device.asked) == (True, ["persist"])
    assert ("export" in player.buttons, player.ledger.statistics) == (True, Statistics())


@pytest.mark.parametrize("name", LESSONS)
def test_a_reload_keeps_every_step_of_a_lesson(visit, name):
    player = visit().send(Open("lesson", name))
    while player.places:
        again, table = player.reloaded(), player.app._places.table
        assert (again.game, again.table.practice) == (player.game, player.table.practice)
        player, answers = again, moves_in(table.step.answers, NOTATION)
        if player.app.jobs():
            player.step()
        else:
            player.send(PlayMove(answers[-1]) if answers else GoOn())


def test_a_reload_keeps_the_moves_of_a_past_daily_deal(visit):
    player = visit().send(Open("daily", "2026-05-01")).step().step().think()
    assert len(player.game.hand.moves) == 4
    assert player.reloaded().game == player.game
    assert player.send(Back(), Open("daily", "2026-05-01")).game.hand.moves == ()
