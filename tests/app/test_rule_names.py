import pytest

from gin.app.display.rule_sets import dialect_of, rules_name
from gin.app.intents import NewGame
from gin.games.registry import GAMES, kind_named
from gin.text.catalogue import Catalogue
from gin.text.locales import LANGUAGES
from gin.text.messages import say


@pytest.mark.parametrize(
    ("game", "rule_set", "changes", "name"),
    [
        ("gin", "classic", {}, "Classic"),
        ("gin", "traditional", {"undercut_bonus": 25}, "Traditional, undercut 25"),
        ("gin", "hollywood", {"undercut_bonus": 20}, "Hollywood, undercut 20"),
        ("gin", "oklahoma", {"target": 100, "big_gin": True}, "Oklahoma, to 100, big gin"),
        (
            "gin",
            "standard",
            dict.fromkeys(["target", "gin_bonus", "game_bonus", "hand_bonus"], 5),
            "Standard, to 5, gin 5, 2 more changes",
        ),
        (
            "chinchon",
            "spain",
            {"courts": "8-9-10", "chinchon": "-50"},
            "Spain, courts 8-9-10, chinchón −50",
        ),
    ],
)
def test_a_changed_set_is_named_by_what_differs(game, rule_set, changes, name):
    rules = kind_named(game).rule_sets[rule_set].changed(changes)
    assert Catalogue("en", dialect_of(rules)).text(rules_name(rules)) == name


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_has_its_line_and_every_value_a_name_of_its_own(game, language):
    for rules in kind_named(game).rule_sets.values():
        for option, values in {**rules.ranges, **rules.choices}.items():
            words = Catalogue(language, dialect_of(kind_named(game).default_rules))
            assert words.text(say("option.about", option)).endswith(".")
            possible = [v for v in values if v != "eleven" or rules.knock_limit != "upcard"]
            names = {words.text(rules_name(rules.changed({option: v}))) for v in possible}
            assert len(names) == len(possible)


def test_the_dialog_names_the_rules_as_they_are_changed(visit):
    player = visit().send(NewGame()).press("rule_set", "traditional")
    assert "Traditional, undercut 25" in player.press("undercut_bonus", "25").dialog_text
