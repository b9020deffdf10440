"""Storage that is damaged, full, cleared, newer, or shared with another tab."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gin.app.device import safari_kind
from gin.app.intents import Back, CheckSaves, Follow, NewGame, Open, PlayMove, SetLanguage
from gin.app.links import fragment
from gin.app.profile.statistics import totals_for
from gin.core.moves import DRAW, TAKE
from gin.engine.rules import Rules
from gin.games.match import record_of
from gin.saves.documents import RECENT_GAMES, Totals
from tests.app.damage import EXPORTS, STORES, VERSIONS, mutated, set_aside
from tests.app.driver import Visit
from tests.scenes import (
    DISCARDING,
    DRAWING,
    MemoryStorage,
    can_end_game,
    edited,
    find_game,
    history,
    knocks,
    ledger_in,
    saved,
    solo,
    store_on,
)

GAME, COPY, STATISTICS = "gin-rummy:game", "gin-rummy:copy:game", "gin-rummy:statistics"
OWNER = "gin-rummy:owner"
DAMAGE = [
    lambda text: text[:-20],
    lambda text: "",
    lambda text: "[" * 100_000,
    lambda text: edited(text, lambda data: data["rules"].update(target=0)),
    lambda text: edited(text, lambda data: data.pop("seats")),
    lambda text: edited(text, lambda data: data["seats"][1].update(level=None)),
    lambda text: edited(text, lambda data: data.update(hands=[])),
]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_is_set_aside_and_its_copy_takes_over(visit, damage):
    game = find_game(DISCARDING)
    storage = saved(game)
    broken = storage[GAME] = damage(storage[GAME])
    player = visit(storage)
    assert (player.game, set_aside(storage)) == (game, [broken])
    assert "last good position" in player.notice_text
    assert player.press("dismiss").screen.notice is visit(storage).screen.notice is None


@pytest.mark.parametrize("damage", DAMAGE)
def test_the_statistics_survive_a_game_that_is_beyond_repair(visit, damage):
    storage = saved(find_game(DISCARDING), history(1))
    broken = storage[GAME] = storage[COPY] = damage(storage[GAME])
    player = visit(storage)
    assert ("could not be read" in player.notice_text, set_aside(storage)) == (True, [broken])
    assert totals_for(player.ledger.statistics) != Totals()


def test_an_illegal_move_is_cut_off_at_the_last_good_position(visit):
    game = find_game(DISCARDING)
    storage = saved(game)
    illegal = edited(
        storage[GAME], lambda data: data["hands"][-1]["moves"].extend(["draw", "take"])
    )
    storage[GAME] = storage[COPY] = illegal
    assert (visit(storage).game, set_aside(storage)) == (game, [illegal])


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("name", ["game", "statistics", "settings"])
def test_a_missing_key_is_restored_from_its_copy(visit, version, name):
    storage = MemoryStorage(STORES[version])
    del storage[f"gin-rummy:{name}"]
    player = visit(storage)
    assert "damaged" in player.notice_text
    assert player.exported() == visit(MemoryStorage(STORES[version])).exported()
    assert visit(storage).screen.notice is None


@pytest.mark.parametrize("field", ["totals", "recent"])
def test_statistics_that_have_lost_a_part_are_not_taken_for_blank_ones(visit, field):
    statistics = history(2)
    storage = saved(find_game(DISCARDING), statistics)
    storage[STATISTICS] = edited(storage[STATISTICS], lambda data: data.pop(field))
    assert visit(storage).ledger.statistics == statistics


def test_a_save_is_not_overwritten_until_it_has_been_set_aside(visit):
    storage = saved(find_game(DRAWING))
    storage[GAME], storage.writes_left = "{", 1
    player = visit(storage)
    assert (storage[GAME], "full or blocked" in player.notice_text) == ("{", True)
    storage.writes_left = 100
    assert ("last good" in player.send(PlayMove(DRAW)).notice_text, set_aside(storage)) == (
        True,
        ["{"],
    )


@pytest.mark.parametrize("key", [GAME, STATISTICS, "gin-rummy:settings"])
def test_a_save_from_a_newer_version_is_never_overwritten(visit, key):
    storage = MemoryStorage(STORES[1])
    later = edited(storage[key], lambda data: data.update(version=99))
    storage |= {key: later, key.replace(":", ":copy:", 1): later}
    before = dict(storage)
    player = visit(storage).send(Open("new-game")).press("start")
    assert "cannot store" in player.offer_file(EXPORTS[1]).press("replace").dialog_text
    del storage[OWNER]
    assert ("newer version" in player.notice_text, storage) == (True, before)


@pytest.mark.parametrize("room_for_a_name", [True, False])
def test_a_stale_tab_cannot_write(visit, room_for_a_name):
    first = visit(saved(find_game(DRAWING)))
    owner = first.storage[OWNER]
    second = visit(first.storage).send(PlayMove(DRAW))
    if not room_for_a_name:
        first.storage[OWNER] = owner
    assert "another tab" in first.says(first.send(PlayMove(TAKE)).screen.paused)
    assert first.press("resume").game == second.game


def test_playing_here_takes_the_saved_language_and_keeps_a_shared_deal(visit):
    deal = fragment(find_game(DRAWING).hand, 0, with_moves=False)
    first = visit().send(Follow(deal)).step().step().think()
    game = first.game
    visit(first.storage).send(SetLanguage("fr"))
    first.send(CheckSaves()).press("resume")
    assert (first.screen.language, first.game, first.screen.history[-1].fragment) == (
        "fr",
        game,
        deal,
    )


def test_playing_here_on_an_outdated_release_reloads(visit):
    first = visit(outdated=True)
    visit(first.storage)
    assert first.send(CheckSaves()).press("resume").device.asked == ["reload"]


def unsaved_draw(visit):
    player = visit(saved(find_game(DRAWING)))
    player.storage.writes_left = 0
    player.send(PlayMove(DRAW))
    player.storage.writes_left = 1  # Its name takes no more room than the last.
    return player, visit(player.storage)


def test_moves_that_could_not_be_saved_outlive_a_second_tab(visit):
    first, _ = unsaved_draw(visit)
    game = first.game
    assert "can carry on from them" in first.says(first.send(CheckSaves()).screen.paused)
    assert (first.press("resume").game, "full or blocked" in first.notice_text) == (game, True)


def test_if_the_second_tab_has_played_on_the_first_says_so_and_can_export(visit):
    first, second = unsaved_draw(visit)
    first.storage.writes_left = 100
    second.send(PlayMove(TAKE))
    assert "export first" in first.says(first.send(CheckSaves()).screen.paused)
    rescued = visit().offer_file(first.press("export").device.files.popitem()[1]).press("replace")
    assert rescued.game == first.game != second.game
    assert first.press("resume").game == second.game


@pytest.mark.parametrize("writes", range(7))
def test_writes_that_waited_never_count_a_hand_twice(visit, writes):
    player = visit(saved(find_game(lambda game: can_end_game(game) and game.earlier)))
    player.storage.writes_left = 0
    player.until("over").step().until("showdown", "over").step()
    player.storage.writes_left = writes
    player.send(SetLanguage("fr"))
    played, kept = (
        totals_for(each.statistics) for each in (player.ledger, ledger_in(player.storage))
    )
    assert 0 < kept.hands_won + kept.hands_lost <= played.hands_won + played.hands_lost


def test_cleared_data_is_called_that_and_can_still_be_exported(visit):
    statistics = history(2)
    player = visit(saved(find_game(DRAWING), statistics))
    player.storage.clear()
    said = player.says(player.send(CheckSaves()).screen.paused)
    assert ("was cleared" in said, "another tab" in said) == (True, False)
    rescued = visit().offer_file(player.exported()).press("replace")
    assert (rescued.ledger.statistics, player.storage) == (statistics, {})
    assert totals_for(player.press("resume").ledger.statistics) == Totals()


def test_records_are_kept_for_the_listed_games_only(visit):
    storage, game = MemoryStorage(), find_game(lambda game: game.over, Rules(target=1))
    for n in range(RECENT_GAMES + 3):
        store_on(storage).save("game", record_of(solo(game, str(n))))
        ledger = visit(storage).ledger
    assert sum(":record:" in key for key in storage) == RECENT_GAMES
    assert (ledger.past_match("2"), ledger.past_match("3").game) == (None, game)


@pytest.mark.parametrize(
    ("agent", "kind"),
    [
        (
            "(iPhone; CPU iPhone OS 18_3 like Mac OS X) Version/18.3 Mobile/15E148 Safari/604.1",
            "tab",
        ),
        (
            "(iPhone; CPU iPhone OS 18_3 like Mac OS X) CriOS/140.0 Mobile/15E148 Safari/604.1",
            "tab",
        ),
        ("(Macintosh; Intel Mac OS X 10_15_7) Version/18.3 Safari/605.1.15", "tab"),
        ("(Macintosh; Intel Mac OS X 10_15_7) Chrome/140.0.0.0 Safari/537.36", None),
        ("(Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36", None),
    ],
)
def test_which_browsers_erase_saves(agent, kind):
    assert safari_kind(f"Mozilla/5.0 {agent}", standalone=False) == kind


def test_safari_is_told_once_when_there_is_something_to_lose(visit):
    game = find_game(knocks)
    player = visit(saved(game), safari="tab")
    assert player.screen.notice is None
    assert "seven days" in player.send(PlayMove(knocks(game)[0])).notice_text
    assert player.buttons[-2:] == ["export", "dismiss"]
    again = visit(player.storage, safari="tab")
    assert (again.screen.notice, "seven days" in again.send(Open("settings")).dialog_text) == (
        None,
        True,
    )


def test_safari_is_told_after_a_hand_between_two_people_too(visit):
    assert (
        "seven days"
        in visit(safari="tab").send(Follow("two-players")).until("showdown").notice_text
    )


def test_an_empty_home_screen_app_offers_an_import_once(visit):
    player = visit(safari="app")
    assert player.press("import").device.asked == ["file"]
    assert "import" not in visit(player.storage, safari="app").buttons


@pytest.mark.parametrize("granted", [True, False])
def test_settings_say_whether_storage_is_persistent_and_check_the_offline_copy(visit, granted):
    player = visit(persistent=granted).send(Open("settings"))
    assert ("has granted persistent" in player.dialog_text) == granted
    assert player.device.asked == ["offline"]


def test_an_update_is_offered_only_between_hands(visit):
    game = find_game(knocks)
    player = visit(saved(game), update_waiting=True)
    assert player.screen.notice is None
    assert player.send(PlayMove(knocks(game)[0])).press("update").device.asked[-1] == "reload"


STORED_TEXTS = [(v, key) for v in VERSIONS for key in sorted(STORES[v]) if key != OWNER]


@settings(max_examples=150)
@given(st.data(), st.sampled_from(STORED_TEXTS))
def test_a_mutated_store_opens_keeps_what_it_rejects_and_exports_what_imports(data, place):
    version, key = place
    text = data.draw(mutated(STORES[version][key]))
    storage = MemoryStorage(STORES[version] | {key: text, key.replace(":", ":copy:", 1): text})
    player = Visit(storage)
    assert player.screen.notice is None or text in storage.values()
    assert player.send(Open("progress")).dialog_text
    assert player.send(Back(), NewGame(), Back(), Follow("two-players")).table.scores
    assert "replace" in Visit().offer_file(player.exported()).buttons
