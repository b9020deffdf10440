import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gin.ai.player import conclude
from gin.app.screen import describe
from gin.app.session import Session
from gin.app.statistics import totals_for
from gin.engine.moves import DRAW
from gin.engine.rules import Rules
from gin.saves.backups import LARGEST_FILE, TooLargeError, read_backup
from gin.saves.codec import NewerSaveError, SaveError
from gin.saves.documents import RECENT_GAMES, Totals
from gin.saves.records import Match
from gin.saves.storage import StaleError, StorageError
from tests.scenes import (
    DISCARDING,
    DRAWING,
    MemoryStorage,
    edited,
    find_game,
    history,
    saved,
    store_on,
)

GAME, COPY, STATISTICS = "gin-rummy:game", "gin-rummy:copy:game", "gin-rummy:statistics"
FIXTURES = Path(__file__).parent.parent / "fixtures"
EXPORT = (FIXTURES / "export-v1.json").read_bytes()
STORED = json.loads((FIXTURES / "storage-v1.json").read_bytes())

DAMAGE = [
    lambda text: text[:-20],
    lambda text: "",
    lambda text: "[" * 100_000,
    lambda text: edited(text, lambda data: data["rules"].update(target=0)),
    lambda text: edited(text, lambda data: data.pop("level")),
    lambda text: edited(text, lambda data: data.update(hands=[])),
]


def set_aside(storage):
    return [text for key, text in storage.items() if ":unreadable:" in key]


def test_a_save_of_format_1_opens_whole(visit):
    session = visit(MemoryStorage(STORED))
    totals = totals_for(session.statistics)
    assert session.store.problems == []
    assert (totals.games_won + totals.games_lost, totals.games_abandoned) == (1, 1)
    assert (session.settings.language, session.match.level) == ("fr", "expert")
    assert session.game.sheet.hands
    assert session.store.load_record(session.statistics.recent[0].id).game.over
    assert conclude(read_backup(session.export().encode())) == conclude(read_backup(EXPORT))


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_is_set_aside_and_its_copy_takes_over(visit, damage):
    game = find_game(DISCARDING)
    storage = saved(game)
    broken = storage[GAME] = damage(storage[GAME])
    session = visit(storage)
    assert (session.game, session.store.problems) == (game, ["recovered-game"])
    assert set_aside(storage) == [broken]
    assert visit(storage).store.problems == []


@pytest.mark.parametrize("damage", DAMAGE)
def test_the_statistics_survive_a_game_that_is_beyond_repair(visit, damage):
    storage = saved(find_game(DISCARDING), history(1))
    broken = storage[GAME] = storage[COPY] = damage(storage[GAME])
    session = visit(storage)
    assert (session.store.problems, set_aside(storage)) == (["unreadable-game"], [broken])
    assert totals_for(session.statistics) != Totals()


def test_an_illegal_move_is_cut_off_at_the_last_good_position(visit):
    game = find_game(DISCARDING)
    storage = saved(game)
    illegal = edited(
        storage[GAME], lambda data: data["hands"][-1]["moves"].extend(["draw", "take"])
    )
    storage[GAME] = storage[COPY] = illegal
    session = visit(storage)
    assert (session.game, session.store.problems) == (game, ["recovered-game"])


def test_damaged_statistics_are_restored_and_reported_once(visit):
    statistics = history(2)
    storage = saved(find_game(DISCARDING), statistics)
    storage[STATISTICS] = "{"
    assert visit(storage).store.problems == ["recovered-statistics"]
    assert (visit(storage).store.problems, visit(storage).statistics) == ([], statistics)


def test_a_save_is_not_overwritten_until_it_has_been_set_aside(visit):
    storage = saved(find_game(DISCARDING))
    storage[GAME], storage.writes_left = "{", 1
    session = visit(storage)
    assert (storage[GAME], session.store.problems) == ("{", ["recovered-game", "unsaved"])
    storage.writes_left = 100
    session.new_game()
    assert (set_aside(storage), session.store.problems) == (["{"], ["recovered-game"])


@pytest.mark.parametrize("key", [GAME, STATISTICS, "gin-rummy:settings"])
def test_a_save_from_a_newer_version_is_never_overwritten(visit, key):
    storage = MemoryStorage(STORED)
    storage[key] = edited(storage[key], lambda data: data.update(version=99))
    before = dict(storage)
    session = visit(storage)
    session.new_game()
    with pytest.raises(StorageError):
        session.restore(conclude(read_backup(EXPORT)))
    del storage["gin-rummy:owner"]
    assert (session.store.problems, storage) == (["newer"], before)


@pytest.mark.parametrize("room_for_a_name", [True, False])
def test_a_stale_tab_cannot_write(visit, room_for_a_name):
    storage = saved(find_game(DRAWING))
    first = visit(storage)
    owner = storage["gin-rummy:owner"]
    second = visit(storage)
    second.play(DRAW)
    if not room_for_a_name:
        storage["gin-rummy:owner"] = owner
    with pytest.raises(StaleError):
        first.new_game()
    assert visit(storage).game == second.game


def test_records_are_kept_for_the_listed_games_only(visit):
    storage, game = MemoryStorage(), find_game(lambda game: game.over, Rules(target=1))
    for n in range(RECENT_GAMES + 3):
        store_on(storage).save_match(Match(str(n), "casual", game))
        session = visit(storage)
    assert sum(":record:" in key for key in storage) == RECENT_GAMES
    assert (session.store.load_record("2"), session.store.load_record("3").game) == (None, game)
    session.reset_statistics()
    assert not any(":record:" in key for key in storage)


@pytest.mark.parametrize("writes", range(10))
def test_an_import_is_all_or_nothing_wherever_the_writes_stop(visit, writes):
    storage, backup = saved(find_game(DRAWING), history(3)), conclude(read_backup(EXPORT))
    session = visit(storage)
    before, storage.writes_left = session.export(), writes
    with suppress(StorageError):
        session.restore(backup)
    after = visit(MemoryStorage(storage)).export()
    assert json.loads(after) == json.loads(EXPORT if writes else before)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_imports_the_same(encoding):
    text = json.dumps(json.loads(EXPORT), indent="\t", sort_keys=True).replace("\n", "\r\n")
    resaved = f"\r\n{text}\r\n\r\n".encode(encoding)
    assert conclude(read_backup(resaved)) == conclude(read_backup(EXPORT))


@pytest.mark.parametrize(
    ("data", "kind", "cause"),
    [
        (b" " * (LARGEST_FILE + 1), TooLargeError, "bytes"),
        (b'{"a":' * 1_000_000, SaveError, "nested more than 20 deep"),
        (b'"' + b'\\"' * 1_000_000, SaveError, "not JSON"),
        (b"\x89PNG\r\n", SaveError, "not text"),
        (EXPORT.replace(b'"version":1', b'"version":2'), NewerSaveError, "version 2"),
        (EXPORT.replace(b'"draw"', b'"big-gin"', 1), SaveError, "hand 1: 'big-gin' is illegal"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, kind, cause):
    with pytest.raises(kind, match=cause):
        conclude(read_backup(data))


ODD_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from(["take", "pass", "knock As / ", "discard Kc", "upcard", "eleven", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=3,
)


@st.composite
def mutated(draw, text):
    if draw(st.integers(0, 3)) == 0:
        start = draw(st.integers(0, len(text)))
        return text[:start] + draw(st.text(max_size=3)) + text[start + draw(st.integers(0, 9)) :]
    data = node = json.loads(text)
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not isinstance(node[key], dict | list) or not node[key] or not draw(st.integers(0, 9)):
            break
        node = node[key]
    if draw(st.integers(0, 4)):
        node[key] = draw(ODD_VALUES)
    else:
        del node[key]
    return json.dumps(data)


def opened(storage):
    return Session(store_on(storage), Random(0).randbytes, lambda: 0)


@settings(max_examples=250)
@given(mutated(EXPORT.decode()))
def test_a_mutated_export_loads_or_is_refused(text):
    try:
        backup = conclude(read_backup(text.encode()))
    except SaveError:
        return
    session = opened(MemoryStorage())
    session.restore(backup)
    assert session.store.problems == []
    assert describe(session).mine.deadwood is not None


@settings(max_examples=250)
@given(st.sampled_from(sorted(STORED)).flatmap(lambda k: st.tuples(st.just(k), mutated(STORED[k]))))
def test_a_mutated_store_always_opens_and_keeps_what_it_rejects(change):
    key, text = change
    storage = MemoryStorage(STORED | {key: text, key.replace(":", ":copy:", 1): text})
    session = opened(storage)
    assert describe(session).mine.deadwood is not None
    assert json.loads(session.export())["version"] == 1
    assert not session.store.problems or text in storage.values()
