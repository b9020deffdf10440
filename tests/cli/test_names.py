"""Players' names in `tally`."""

import json
import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("hands", "totals"),
    [
        (["Zoé:25", "Bob:13", "ZOE\u0301:5"], {"Zoé": 30, "Bob": 13}),
        (["Mary Ann: 25", "Jean-Luc=13"], {"Mary Ann": 25, "Jean-Luc": 13}),
        (["Mary Ann:25, Player 2:13; mary  ann:1"], {"Mary Ann": 26, "Player 2": 13}),
        (["Ann:25 Bob:13"], {"Ann": 25, "Bob": 13}),
        (["M:25", "A:13"], {"M": 25, "A": 13}),
        (["Ann:25"], {"Ann": 25, "opponent": 0}),
        (["Opponent:25"], {"Opponent": 25, "other": 0}),
        (["B:25"], {"a": 0, "b": 25}),
        ([], {"a": 0, "b": 0}),
    ],
)
def test_totals_are_filed_under_the_names_typed(run, hands, totals):
    assert json.loads(run("tally", *hands, "--json"))["totals"] == totals


def test_the_sheet_names_the_winner_and_fits_long_names(run):
    words = "tally", "Bob:13", "Marie-Antoinette:100"
    assert json.loads(run(*words, "--json"))["winner"] == "Marie-Antoinette"
    heading, _, _, points, verdict = run(*words).splitlines()
    assert heading.split() == ["Hand", "Bob", "Marie-Antoinette"]
    assert len(points) == len(heading)
    assert verdict == "Marie-Antoinette wins, 100 to 13."


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (["Ann:25", "Bob:13", "Anne:3"], "hand 3, 'Anne:3': a third player, after Ann and Bob"),
        (["Ann:25", "a:13"], "use a and b, or two names"),
        (["Mary", "Ann:25"], '"Mary Ann:25"'),
        (["Ann:25 void Bob:13"], "hand 2, 'void'"),
        (["25:13"], "a name has a letter"),
        (["x" * 41 + ":3"], "at most 40"),
        (["\x1b[2JAnn:3"], "printable"),
    ],
)
def test_a_doubtful_name_is_refused(refusal, hands, cause):
    assert cause in refusal("tally", *hands)


def test_a_name_that_the_output_cannot_encode_is_escaped():
    command = [sys.executable, "-m", "gin", "tally", "Łukasz:100"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert rb"\u0141ukasz wins" in output
