import json
import shlex

import pytest

from tests.chinchon.cases import SHEETS

TALLY = "chinchon", "tally"
ONE_OUT = "--option reentries=0 101,5,6"


@pytest.fixture
def tally(run):
    return lambda line: json.loads(run(*TALLY, "--json", *shlex.split(line)))


@pytest.mark.parametrize(("about", "rules", "hands", "expected"), SHEETS)
def test_the_known_sheets(run, about, rules, hands, expected):
    winner, totals, out = expected
    summary = json.loads(run(*TALLY, *hands, "--rules", rules, "--json"))
    assert summary == {"over": winner is not None, "winner": winner, "totals": totals, "out": out}


@pytest.mark.parametrize(
    "line",
    [
        "--option reentries=0 -10,8,31 115,2,3 ,4,30",
        "-10,8,31 --option reentries=0 115,2,3 --rules spain ,4,30",
        "--option reentries=0 -- −10,8,31 +115,2,3 -,4,30",
        "'-10, 8, 31' '115 , 2 , 3' ' , 4, 30' --option reentries=0",
        "-10, 8, 31 115, 2, 3 , 4, 30 --option reentries=0",
        "'-10,8,31; 115, 2, 3\r\n\r\n,4,30' --option reentries=0",
    ],
)
def test_hands_keep_their_order_however_they_are_typed(tally, line):
    assert tally(line)["totals"] == [105, 14, 64]


@pytest.mark.parametrize("hands", ["1,2, 3,4,", "1, 2, 3, 4,"])
def test_an_empty_last_place_does_not_swallow_the_next_hand(tally, hands):
    assert tally(f"--option reentries=0 5,6,101 {hands}")["totals"] == [9, 12, 101]


@pytest.mark.parametrize("hand", ["0,chinchon", ",Chinchón", "23,CHINCHON"])
def test_a_chinchon_wins_and_nobody_scores(tally, hand):
    summary = tally(f"5,60 {hand}")
    assert (summary["winner"], summary["totals"]) == (1, [5, 60])


def test_a_chinchon_may_score_instead(tally):
    summary = tally("23,chinchon --option chinchón=-50")
    assert (summary["over"], summary["totals"]) == (False, [23, -50])


def test_the_sheet_shows_reentries_and_who_is_out(run):
    hands = "99,10,50", "9,-10,20", "40,1,5", ",4,30"
    assert run(*TALLY, *hands, "--rules", "argentina").splitlines() == [
        "Hand      Player 1    Player 2    Player 3",
        "1         +99   99    +10   10    +50   50",
        "2          +9  108    -10    0    +20   70   player 1 re-enters on 70",
        "3         +40  110     +1    1     +5   75   player 1 is out",
        "4                      +4    5    +30  105   player 3 is out",
        "Total     out  110           5    out  105",
        "Player 2 wins: the last one in.",
    ]


@pytest.mark.parametrize(
    ("hands", "verdict"),
    [
        ("5,6", "The game goes on"),
        ("102,102", "play another hand"),
        ("102,101", "Player 2 wins: the lowest total"),
        ("chinchon,0", "Player 1 wins, with a chinchón"),
    ],
)
def test_the_verdict(run, hands, verdict):
    assert verdict in run(*TALLY, hands)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "at least one hand"),
        ("5", "two to eight places, not 1"),
        ("1,2,3,4,5,6,7,8,9", "two to eight places, not 9"),
        ("1,2,3 1,2", "hand 2, '1,2': it has 2 places, and the hand before has 3"),
        (f"{ONE_OUT} 4,30", "keep an empty place"),
        (f"{ONE_OUT} 0,4,30", "player 1 is out"),
        ("1,2,3 4,5, 6,7,8", "hand 2, '4,5,': player 3 is still in"),
        ("5, 3,4", "player 2 is still in"),
        ("101,5 1,2", "the game ended at hand 1"),
        ("5,2o", "'2o' is neither a whole number"),
        ("5,2.5", "neither a whole number"),
        ("5,-1000", "no hand scores -1000"),
        pytest.param("5," + "9" * 5000, "no hand scores", id="huge"),
        ("chinchon,chinchon", "only the closer"),
        ("5,6 void", "leave void hands out"),
        pytest.param("0,0 " * 2001, "at most 2000 hands", id="long"),
    ],
)
def test_an_impossible_sheet_names_its_cause(refusal, line, cause):
    assert cause in refusal(*TALLY, *line.split())
