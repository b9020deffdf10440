from random import Random
from string import Formatter

import pytest
from hypothesis import given, settings

from gin.ai.heuristic import heuristic
from gin.app.help import Picture, help_sections
from gin.app.results import hand_result, sheet_lines, verdict
from gin.app.status import news, prompt, refusal_message
from gin.engine.cards import lowest, parse_card
from gin.engine.moves import PASS, Action, Move
from gin.engine.rules import RULE_SETS
from gin.text.catalogue import TEMPLATES, Catalogue
from tests.helpers import any_rules, states

ENGLISH, FRENCH = Catalogue("en"), Catalogue("fr")


def test_both_languages_say_the_same_things_with_the_same_values():
    def slots(language):
        return {
            key: {name for _, name, _, _ in Formatter().parse(template) if name}
            for key, template in TEMPLATES[language].items()
        }

    assert slots("en") == slots("fr")


def test_french_has_its_own_indices_spacing_and_plurals():
    assert [FRENCH.index(parse_card(card)) for card in ("Jc", "Qc", "Kc", "Tc")] == [
        "V",
        "D",
        "R",
        "10",
    ]
    assert FRENCH.spoken(parse_card("Qh")) == "dame de cœur"
    assert FRENCH("over.you") == "Vous gagnez la partie\u00a0!"
    assert "0 point de" in FRENCH("help.knock-limit", n=0)
    assert "2 points de" in FRENCH("help.knock-limit", n=2)
    assert FRENCH.number(-1.5, ".1f") == "−1,5"


def help_messages(rules):
    for title, blocks in help_sections(rules):
        yield title
        yield from (block.caption if isinstance(block, Picture) else block for block in blocks)


def table_messages(game):
    view = game.hand.view(0)
    yield news(view.table, None)
    yield prompt(view)
    card = lowest(view.cards)
    for move in (PASS, Move(Action.DRAW), Move(Action.TAKE), Move(Action.KNOCK, card)):
        if reason := view.refusal(move):
            yield refusal_message(reason, view, card)
    if game.hand.over:
        title, notes, terms = hand_result(game.hand)
        yield from (title, *notes, *(term.label for term in terms))
    if game.over:
        yield from (*verdict(game.sheet), *(line.label for line in sheet_lines(game.sheet)))


@settings(max_examples=25)
@given(any_rules())
def test_everything_that_a_game_can_say_is_in_both_catalogues(rules):
    games = states(rules, [heuristic, heuristic], Random(rules.target))
    messages = [*help_messages(rules), *(m for game in games for m in table_messages(game))]
    for message in filter(None, messages):
        assert "{" not in ENGLISH.text(message) + FRENCH.text(message)


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("standard", "difference plus 25", "game bonus"),
        ("traditional", "difference plus 20", "spade"),
        ("oklahoma", "played to 150", "game bonus"),
        ("straight", "only gin ends a hand", "lay off"),
        ("hollywood", "Three games", "spade"),
    ],
)
def test_help_describes_the_rules_in_force(name, said, unsaid):
    text = " ".join(map(ENGLISH.text, help_messages(RULE_SETS[name])))
    assert said in text
    assert unsaid not in text
