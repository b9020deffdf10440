import json

import pytest

from gin.app.statistics import totals_for
from gin.saves.documents import Totals
from tests.scenes import DISCARDING, find_game, history, saved

GAME, STATISTICS = "gin-rummy:game", "gin-rummy:statistics"


def edited(text, change):
    data = json.loads(text)
    change(data)
    return json.dumps(data)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-20],
        lambda text: "",
        lambda text: "[" * 100_000,
        lambda text: edited(text, lambda data: data["hands"][0]["moves"].append("draw")),
        lambda text: edited(text, lambda data: data["rules"].update(target=0)),
        lambda text: edited(text, lambda data: data.pop("level")),
        lambda text: edited(text, lambda data: data.update(hands=[])),
    ],
)
def test_an_unreadable_game_is_set_aside_and_the_statistics_survive(visit, damage):
    storage = saved(find_game(DISCARDING), history(1))
    broken = storage[GAME] = damage(storage[GAME])
    session = visit(storage)
    assert session.store.problems == ["unreadable-game"]
    assert [text for key, text in storage.items() if ":unreadable:" in key] == [broken]
    assert totals_for(session.statistics) != Totals()
    assert visit(storage).store.problems == []


def test_unreadable_statistics_are_reported_once(visit):
    storage = saved(find_game(DISCARDING))
    storage[STATISTICS] = "{"
    assert visit(storage).store.problems == ["unreadable-statistics"]
    assert visit(storage).store.problems == []


def test_a_save_that_cannot_be_set_aside_is_not_overwritten(visit):
    storage = saved(find_game(DISCARDING))
    storage[GAME], storage.writes_left = "{", 0
    session = visit(storage)
    storage.writes_left = 100
    session.new_game()
    assert storage[GAME] == "{"
    assert "unsaved" in session.store.problems


def test_a_save_from_a_newer_version_is_never_overwritten(visit):
    storage = saved(find_game(DISCARDING))
    storage[GAME] = edited(storage[GAME], lambda data: data.update(version=99))
    before = dict(storage)
    session = visit(storage)
    session.new_game()
    assert (session.store.problems, storage) == (["newer"], before)
