import json
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gin.app.intents import Export, Open, SetLanguage
from gin.saves.documents import LARGEST_FILE
from tests.app.damage import EXPORTS, STORES, VERSIONS, contents, mutated
from tests.app.driver import Visit
from tests.scenes import DRAWING, MemoryStorage, SmallStorage, find_game, history, saved

EXPORT = EXPORTS[1].encode()


def test_the_preview_has_dates_and_abandoned_games_and_offers_an_export_first(visit):
    player = visit(saved(find_game(DRAWING), history(3)))
    before, theirs = dict(player.storage), visit(MemoryStorage(STORES[1]))
    player.offer_file(theirs.exported())
    assert "Exported on 1" in player.dialog_text
    rows = {player.says(row[0]): row[1:] for row in player.screen.dialog.body[1].body}
    assert [cell.main for cell in rows["Games abandoned"]] == ["0", "1"]
    assert rows["Last game"][1].main.seconds == theirs.ledger.statistics.recent[-1].ended
    assert (len(player.press("export").device.files), player.storage) == (1, before)
    assert "Import terminé" in player.press("replace").dialog_text
    assert (player.press("close").places, player.game) == ([], theirs.game)


def test_a_game_that_the_file_lacks_does_not_survive_it(visit):
    player = visit(MemoryStorage(STORES[2])).offer_file(EXPORT).press("replace")
    assert list(player.reloaded().ledger.matches) == ["gin"]


@pytest.mark.parametrize("writes", range(16))
def test_an_import_is_all_or_nothing_wherever_the_writes_stop(visit, writes):
    player = visit(saved(find_game(DRAWING), history(3))).offer_file(EXPORTS[2])
    before, player.storage.writes_left = player.exported(), writes
    player.press("replace")
    after = visit(MemoryStorage(player.storage)).exported()
    assert contents(after) == contents(EXPORTS[2] if writes else before)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_imports_the_same(visit, encoding):
    text = json.dumps(json.loads(EXPORTS[2]), indent="\t", sort_keys=True, ensure_ascii=False)
    resaved = f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding)
    assert contents(visit().offer_file(resaved).press("replace").exported()) == contents(EXPORTS[2])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "It is empty"),
        (None, "could not read it"),
        (b" " * (LARGEST_FILE + 1), "over 10 MB"),
        (b'{"a":' * 1_000_000, "nested more than 20 deep"),
        (b'"' + b'\\"' * 1_000_000, "line 1, column 1"),
        (b"\x89PNG\r\n", "not a text file"),
        (b"[1]", "not a Gin Rummy export"),
        (EXPORT.replace(b'"version":1', b'"version":99'), "newer version"),
        (EXPORT.replace(b'"draw"', b'"big-gin"', 1), "move 3 of hand 1 is not possible"),
        (EXPORT.replace(b'"recent"', b'"resent"'), "“statistics.gin.recent” is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause_in_the_players_language(visit, data, cause):
    player = visit().think()
    before = dict(player.storage)
    assert cause in player.offer_file(data).dialog_text
    assert (player.buttons, player.storage) == (["close"], before)
    assert cause not in player.send(SetLanguage("es")).dialog_text


@pytest.mark.parametrize("exported_by", ["this release", "the first release"])
def test_a_damaged_old_record_is_set_aside_and_the_rest_imports(visit, exported_by):
    key = "gin-rummy:record:54ed19e525353375"
    storage = MemoryStorage(STORES[1] | {key: STORES[1][key].replace('"draw"', '"drw"', 1)})
    first = json.loads(EXPORT)
    first["records"][0]["hands"][0]["moves"][2] = "drw"
    player = visit().offer_file(
        visit(storage).exported() if "this" in exported_by else json.dumps(first)
    )
    assert "1 past game is damaged" in player.dialog_text
    player.press("replace").press("close").send(Open("progress"))
    assert player.ledger.statistics == visit(storage).ledger.statistics
    assert "drw" in player.exported()


def test_an_export_stays_importable_however_much_has_been_set_aside(visit):
    storage = MemoryStorage({"gin-rummy:game": "é" * 2_000_000, "gin-rummy:unreadable:é": "x"})
    assert "replace" in visit().offer_file(visit(storage).exported()).buttons


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set here")
def test_an_export_is_named_by_the_local_date(visit, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "HST10")  # It is 08:00 on the 15th in London.
        time.tzset()
        names = list(visit().send(Export()).device.files)
    time.tzset()
    assert names == ["gin-rummy-2027-01-14.json"]


@settings(max_examples=200)
@given(st.sampled_from(VERSIONS).flatmap(lambda version: mutated(EXPORTS[version])))
def test_a_mutated_export_loads_or_is_refused(text):
    player = Visit().offer_file(text)
    assert player.dialog_text
    if "replace" in player.buttons:
        assert player.press("replace").reloaded().screen.notice is None


def test_an_import_that_would_not_fit_is_refused_before_it_begins(visit):
    outcomes = set()
    for room in range(len(EXPORTS[2]), 5 * len(EXPORTS[2]), len(EXPORTS[2]) // 3):
        player = visit(SmallStorage()).offer_file(EXPORTS[2])
        player.storage.room = room
        outcomes.add("cannot store" in player.press("replace").dialog_text)
        assert "full" not in player.notice_text
        assert "gin-rummy:import" not in player.storage
    assert outcomes == {True, False}


def test_the_preview_shows_the_tallies_that_would_be_replaced(visit):
    player = visit(MemoryStorage(STORES[2])).offer_file(EXPORT)
    rows = {player.says(row[0]): row[1:] for row in player.screen.dialog.body[0].body}
    assert [cell.main for cell in rows["Games between people"]] == ["1", "0"]
