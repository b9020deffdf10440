"""The one table of places, and study as something that any game may offer or lack."""

import re
from importlib import import_module

import pytest

from gin.app.duels.book import challenges_of
from gin.app.intents import Follow, GoOn, Open
from gin.app.links import fragment
from gin.app.navigation.places import PLACES, Entry, Tile
from gin.app.place import SimpleDialog
from gin.app.profile.study import daily_of
from gin.cli.site.build import ROOT
from gin.games.registry import kind_named
from gin.text.messages import say


def test_every_place_has_its_loader_and_every_button_its_place():
    for entry in PLACES.values():
        module, _, name = f"gin.app.{entry.loader}".rpartition(".")
        assert callable(getattr(import_module(module), name))
    source = " ".join(path.read_text("utf-8") for path in (ROOT / "gin").rglob("*.py"))
    assert {"menu", "review"} <= set(PLACES) >= set(re.findall(r'Open\("([^"]+)"', source))


def test_a_new_place_takes_one_loader_and_one_entry(visit, monkeypatch):
    def about_at(request):
        return SimpleDialog("about", say("button.help"), list)

    monkeypatch.setattr("gin.app.dialogs.simple.about_at", about_at, raising=False)
    entry = Entry("dialogs.simple.about_at", link="name", tile=Tile(say("button.help"), "help"))
    monkeypatch.setitem(PLACES, "about", entry)
    player = visit().send(Open("menu")).press("about")
    assert player.places == player.reloaded().places == ["about"]
    assert visit().send(Follow("about")).places == ["about"]


def test_a_menu_lists_only_the_study_that_its_game_offers(visit, monkeypatch):
    monkeypatch.setattr(kind_named("chinchon"), "offers", ("daily",))
    tiles = set(visit(game="chinchon").send(Open("menu")).buttons)
    assert tiles & {"daily", "puzzles", "lessons", "duels", "analyse"} == {"daily"}


@pytest.fixture
def studying(visit, monkeypatch):
    monkeypatch.setattr(kind_named("chinchon"), "offers", ("daily", "duels"))
    return visit(game="chinchon")


def test_a_second_game_has_a_daily_deal_of_its_own(studying, visit):
    studying.send(Follow("daily")).until("showdown").think()
    assert studying.game.rules.game == "chinchon"
    days = [daily_of(studying.profile, game).value.months for game in ("gin", "chinchon")]
    assert list(map(len, days)) == [0, 1]
    imported = visit().offer_file(studying.exported()).press("replace")
    assert daily_of(imported.profile, "chinchon").value.months == days[1]


def test_a_second_game_has_challenges(studying):
    hand = studying.until("showdown").game.hand
    studying.send(Follow(f"challenge&{fragment(hand, 0, True)}")).until("showdown")
    assert studying.game.hand.deck == hand.deck
    assert studying.send(GoOn()).think().places == ["challenge", "comparison"]
    assert len(challenges_of(studying.profile).value.tries) == 1
