import json
import subprocess
import sys

import pytest

from tests.cases import SHOWDOWNS
from tests.helpers import JUNK

KNOCK = "2c 3c 4c 7d 8d 9d Jh Js Jc 5s"
BIG_GIN = "2c 3c 4c 5c 6c 7d 8d 9d Jh Js Jc"


@pytest.mark.parametrize(("about", "knocker", "defender", "expected"), SHOWDOWNS)
def test_hard_showdowns(run, about, knocker, defender, expected):
    kind, points, knocker_deadwood, defender_deadwood = expected
    assert json.loads(run("score", knocker, defender, "--json")) == {
        "kind": kind,
        "winner": "defender" if kind == "undercut" else "knocker",
        "points": points,
        "knocker_deadwood": knocker_deadwood,
        "defender_deadwood": defender_deadwood,
    }, about


def test_score_shows_layoffs_and_arithmetic(run):
    text = run("score", *SHOWDOWNS[3][1:3])
    assert "Laid off: 6d 7d on 3d 4d 5d" in text
    assert "Undercut: the defender scores 9 - 8 + 25 = 26" in text


@pytest.mark.parametrize(
    ("flags", "points"),
    [
        ("--rules traditional", 21),
        ("--rules Traditional --option undercut-bonus=25", 26),
        ("--rules classic", 11),
        ("--rules oklahoma --upcard 10♠", 52),
    ],
)
def test_score_follows_the_rules_named(run, flags, points):
    result = json.loads(run("score", *SHOWDOWNS[3][1:3], *flags.split(), "--json"))
    assert result["points"] == points


def test_score_reads_big_gin(run):
    result = json.loads(run("score", BIG_GIN, JUNK, "--option", "big_gin=true", "--json"))
    assert (result["kind"], result["points"]) == ("big-gin", 31 + 83)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["score", KNOCK, "Kc"], "defender has 1 cards"),
        (["score", "2c 3c", JUNK], "knocker has 2 cards"),
        (["score", KNOCK, JUNK.replace("4d", "2c")], "both hands hold 2c"),
        (["score", KNOCK.replace("5s", "5x"), JUNK], "'5x' is not a card"),
        (["score", JUNK, KNOCK], "83 deadwood, and the limit is 10"),
        (["score", "2c 3c 4c 5s / 7d 8d 9d / Jh Js Jc", JUNK], "14 deadwood"),
        (["score", KNOCK, JUNK, "--rules", "straight"], "only gin"),
        (["score", KNOCK, JUNK, "--rules", "oklahoma"], "--upcard"),
        (["score", KNOCK, JUNK, "--rules", "oklahoma", "--upcard", "4h"], "the limit is 4"),
        (["score", BIG_GIN, JUNK], "big gin is off"),
        (["score", KNOCK + " Ad", JUNK, "--option", "big_gin=true"], "all 11 cards"),
        (["score", KNOCK, JUNK, "--rules", "canasta"], "invalid choice: 'canasta'"),
        (["score", KNOCK], "defender"),
        (["tally", "a:25", "c:3"], "hand 2, 'c:3'"),
        (["tally", "a:0"], "leave void hands out"),
        (["tally", "a:-4"], "hand 1"),
        (["tally", "a:100", "b:3"], "the game ended at hand 1"),
        (["tally", "a:1 " * 3000], "at most 2000 hands"),
        (["tally", "--option", "target=lots"], "target must be a whole number"),
        (["play", "--port", "99999"], "from 0 to 65535"),
        (["shuffle"], "invalid choice"),
    ],
)
def test_bad_input_names_its_cause(refusal, words, cause):
    assert cause in refusal(*words)


@pytest.mark.parametrize(
    "hands",
    [
        ["a:25", "b:13"],
        ["A:25,", "B:13"],
        ["a:25", "--rules", "classic", "b:13"],
        ["a : 25; b: 13\r\n"],
    ],
)
def test_tally_reads_hands_as_people_type_them(run, hands):
    expected = {"over": False, "winner": None, "totals": {"a": 25, "b": 13}}
    assert json.loads(run("tally", *hands, "--json")) == expected


def test_tally_shows_each_bonus_and_why_the_winner_won(run):
    words = ["tally", "a:50", *["b:12"] * 7, "b:11", "a:50", "--rules", "traditional"]
    assert [line.split() for line in run(*words).splitlines()[-5:-1]] == [
        ["Points", "100", "95"],
        ["Game", "bonus", "100"],
        ["Hands", "won", "50", "200"],
        ["Total", "250", "295"],
    ]
    assert "b wins, 295 to 250: the higher total wins" in run(*words)
    expected = {"over": True, "winner": "b", "totals": {"a": 250, "b": 295}}
    assert json.loads(run(*words, "--json")) == expected


def test_scoring_needs_the_standard_library_alone():
    command = [sys.executable, "-S", "-m", "gin", "tally", "a:100"]
    assert "a wins" in subprocess.run(command, capture_output=True, text=True, check=True).stdout
