import json

import pytest

from gin.chinchon.engine.rules import RULE_SETS
from gin.core.spanish import card_name
from gin.text.typed.spanish import read_cards
from tests.chinchon.cases import SHOWDOWNS

SCORE = "chinchon", "score"
CLOSER, OTHER = "6o 7o 10o 3c 3e 3b 2c", "11o 5o 1c 4e 7b 12c 12e"


@pytest.mark.parametrize(("about", "rules", "closer", "others", "expected"), SHOWDOWNS)
def test_the_known_showdowns(run, refusal, about, rules, closer, others, expected):
    words = *SCORE, closer, *others, "--rules", rules, "--json"
    if expected:
        assert json.loads(run(*words)) == {"kind": expected[0], "points": expected[1]}
    else:
        assert "the closer" in refusal(*words)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("7 de oros, 7C; 7 e 7bastos", "7o 7c 7e 7b"),
        ("siete de copas as de espadas sota de copas", "7c 1e 10c"),
        ("as de oros, rey de copas y rey de espadas", "1o 12c 12e"),
        ("caballo bastos Rey de Oros", "11b 12o"),
        ("7 of coins, knight of cups, jack of clubs, ace of swords", "7o 11c 10b 1e"),
        ("roi d'épées, cavalier de bâtons, AS D\u2019ÉPÉE, sept de deniers", "12e 11b 1e 7o"),
        ("1o11o12b10c", "1o 11o 12b 10c"),
        ("O1 C12 e3 J1 b10", "1o 12c 3e J1 10b"),
        ("oros 7 copas rey", "7o 12c"),
        ("comodín Joker", "J1 J2"),
        ("comodin j1", "J2 J1"),
        ("JJ", "J1 J2"),
        ("joker 2, 🃏", "J2 J1"),
        ("comodín 2 de oros J 12o", "J1 2o J2 12o"),
        ("J2oJ10c", "J1 2o J2 10c"),
        ("J21oJ13c", "J2 1o J1 3c"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, cards):
    assert list(map(card_name, read_cards(typed, RULE_SETS["conga"].cards))) == cards.split()


@pytest.mark.parametrize(
    "closer",
    [
        CLOSER.replace(" ", ""),
        CLOSER.replace(" ", "-"),
        str(CLOSER.upper().split()),
        "(6o 7o 10o) (3c 3e 3b) 2c",
        "6o-10o | 3c,3e,3b | dos de copas",
    ],
)
def test_every_spelling_of_a_showdown_scores_the_same(run, closer):
    assert run(*SCORE, closer, OTHER) == run(*SCORE, CLOSER, OTHER)


def test_hands_share_the_jokers_and_may_follow_flags(run):
    closer, other = "4b 5b J 10o 10c 10e 3c", "{} 8b 9b 1o 2e 7c 12o"
    for joker in ("J", "J1", "J2"):
        text = run(*SCORE, closer, "--json", "--rules", "conga", other.format(joker))
        assert json.loads(text)["points"] == [3, 22]


def test_groups_fix_the_layout(run):
    def kind(closer):
        return json.loads(run(*SCORE, closer, OTHER, "--json"))["kind"]

    assert kind("1o 2o 3o 4o 6c 6e 6b") == "clean"
    assert kind("2o 3o 4o / 6c 6e 6b / 1o") == "close"


def test_the_showdown_is_laid_out(run):
    hands = "1b 2b 3b 7o 7c 7e 5c", "4e 5e 6e 1o 2c 10b 12o", "3e 2e 4b 6o 10c 11b 12c"
    assert run(*SCORE, *hands).splitlines() == [
        "Closer:   7o 7c 7e / 1b 2b 3b / 5c  (loose 5)",
        "Player 2: 4e 5e 6e / 1o 12o 2c 10b  (loose 23)",
        "Player 3: 6o 10c 12c 11b  (loose 36)",
        "Laid off: 4b on 1b 2b 3b, by player 3",
        "Laid off: 2e 3e on 4e 5e 6e, by player 3",
        "Close: the closer scores 5, player 2 scores 23, player 3 scores 36",
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("70", "'70' has a zero for the letter o, of oros: write 7o"),
        ("10", "has no suit, or has a zero"),
        ("sota", "has no suit"),
        ("13o", "'13o' is not a card"),
        ("as de orso", "'as de orso' is not a card"),
        ("7h", "French pack"),
        ("Jc", "French pack"),
        ("7♣", "French pack"),
        ("roi de cœur", "French pack"),
        ("reina de copas", "the courts are"),
        ("o7", "the notation of the others"),
        ("J3", "the jokers are J1 and J2"),
        ("J12o", "'J12o' is ambiguous"),
        ("8o", "'8o' is not in the pack of 40, which has no 8 or 9"),
        ("comodín", "which has no jokers"),
        ("6o", "6o is listed twice"),
        ("5o", "the closer and player 2 both hold 5o"),
        ("", "the closer has 6 cards, not 7"),
        ("7o 1b", "leave out the card thrown"),
        ("7o" + " " * 1000, "at most 1000 characters"),
    ],
)
def test_a_bad_card_is_named(refusal, typed, cause):
    assert cause in refusal(*SCORE, CLOSER.replace("7o", typed), OTHER)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["3b 4b 5b 6b 1o 2o 2c", OTHER], "3 loose cards (1o 2o 2c), and may close with one"),
        (["6o 7o 10o 3c 3e 3b 6c", OTHER], "loose card (6c) costs 6, and the limit is 5"),
        ([CLOSER, OTHER, "--option", "close_limit=1"], "the limit is 1"),
        (["6o 7o 3c / 10o 3e 3b / 2c", OTHER], "are not melds, so the closer has 7 loose"),
        (["6o 7o / 10o / 3c 3e 3b / 2c", OTHER], "Without the groups"),
        ([CLOSER, OTHER, "1o 2o"], "player 3 has 2 cards"),
        (["J J2 1o", "joker", "--rules", "conga"], "'joker' is a third joker"),
        ([CLOSER], "two to four hands, the closer's first, and got 1"),
        ([CLOSER] * 5, "and got 5"),
        (CLOSER.split(), "put each hand in quotes"),
        (["6o", "7o"], "put each hand in quotes"),
    ],
)
def test_an_impossible_showdown_names_its_cause(refusal, words, cause):
    assert cause in refusal(*SCORE, *words)
