"""Rule sets, and the rules of the score sheet, one test each."""

from dataclasses import replace

import pytest

from gin.core.options import RulesError
from gin.engine.rules import RULE_SETS, STANDARD
from gin.engine.sheet import Sheet, Win

TRADITIONAL, HOLLYWOOD = RULE_SETS["traditional"], RULE_SETS["hollywood"]


def sheet_of(rules, hands):
    sheet = Sheet.blank(rules)
    for hand in hands.split():
        sheet = sheet.add(None if hand == "-" else Win("ab".index(hand[0]), int(hand[1:])))
    return sheet


@pytest.mark.parametrize(
    ("option", "values"),
    [
        ("target", "100 100 100 150 100 100 100"),
        ("hollywood", "False False False False False True False"),
        ("opening", "free offer offer offer offer offer offer"),
        ("knock_limit", "10 10 10 upcard 0 10 10"),
        ("gin_bonus", "25 25 20 25 25 25 25"),
        ("big_gin", "False False False False False False False"),
        ("undercut_bonus", "25 20 10 25 25 25 25"),
        ("game_bonus", "0 100 100 0 0 100 0"),
        ("hand_bonus", "0 25 20 0 0 25 0"),
        ("shutout", "nothing bonus bonus nothing nothing bonus nothing"),
        ("spade_doubles", "False False False True False False False"),
        ("next_dealer", "alternate alternate winner alternate alternate alternate alternate"),
    ],
)
def test_the_table_of_rule_sets(option, values):
    names = ["standard", "traditional", "classic", "oklahoma", "straight", "hollywood", "eaai"]
    assert [str(getattr(RULE_SETS[name], option)) for name in names] == values.split()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"target": 0}, "target must be a whole number from 1 to 1000"),
        ({"gin_bonus": True}, "gin_bonus must be a whole number"),
        ({"knock_limit": 11}, "knock_limit must be one of"),
        ({"knock_limit": True}, "knock_limit must be one of"),
        ({"opening": "late"}, "opening must be one of free, offer, eleven"),
        ({"opening": "eleven", "knock_limit": "upcard"}, "knock_limit needs an upcard"),
        ({"opening": "eleven", "spade_doubles": True}, "spade_doubles needs an upcard"),
        ({"jokers": 2}, "jokers is not one of"),
    ],
)
def test_impossible_rules_are_refused_with_the_reason(options, cause):
    with pytest.raises(RulesError, match=cause):
        STANDARD.changed(options)


def test_the_first_player_to_reach_100_wins():
    assert sheet_of(STANDARD, "a99 b99 -").winner is None
    sheet = sheet_of(STANDARD, "a99 b99 - b1")
    assert (sheet.winner, sheet.totals) == (1, (99, 100))
    with pytest.raises(ValueError, match="already over"):
        sheet.add(None)


def test_bonuses_per_hand_never_count_towards_the_target():
    sheet = sheet_of(TRADITIONAL, "a30 a30 a30")
    assert (sheet.over, sheet.totals) == (False, (90, 0))


def test_100_in_two_hands_makes_250_and_loses_to_95_in_eight():
    sheet = sheet_of(TRADITIONAL, "a50" + " b12" * 7 + " b11 a50")
    assert (sheet.totals, sheet.closer, sheet.winner) == ((250, 295), 0, 1)


def test_on_equal_totals_the_player_who_reached_the_target_wins():
    sheet = sheet_of(TRADITIONAL, "b50" + " a10" * 6 + " a15 b50")
    assert (sheet.totals, sheet.winner) == ((250, 250), 1)


@pytest.mark.parametrize(
    ("reading", "total"),
    [("nothing", 310), ("bonus", 410), ("points", 420), ("both", 520), ("everything", 620)],
)
def test_each_reading_of_a_shutout(reading, total):
    rules = replace(TRADITIONAL, shutout=reading)
    assert sheet_of(rules, "a30 a30 - a30 a20").totals == (total, 0)
    assert sheet_of(rules, "a30 a30 b1 a30 a20").totals == (310, 26)


def points(sheet):
    return [column.points for column in sheet.columns]


def test_hollywood_enters_each_win_one_game_further():
    assert points(sheet_of(HOLLYWOOD, "a10 b7 a20 a5 a1")) == [(36, 7), (26, 0), (6, 0)]


def test_hollywood_starts_a_late_scorer_in_the_first_open_game():
    sheet = sheet_of(HOLLYWOOD, "a60 a50 b9 b4")
    assert points(sheet) == [(110, 0), (50, 13), (0, 4)]


def test_hollywood_closes_each_game_with_its_own_bonuses_and_sums_them():
    sheet = sheet_of(HOLLYWOOD, "a60 a50 b9 b95")
    assert not sheet.over
    sheet = sheet.add(Win(1, 5))
    assert [column.totals for column in sheet.columns] == [(360, 0), (75, 254), (0, 350)]
    assert (sheet.totals, sheet.winner) == ((435, 604), 1)


def test_hollywood_gives_equal_sums_to_whoever_closed_the_last_game():
    rules = replace(HOLLYWOOD, game_bonus=0, hand_bonus=0)
    sheet = sheet_of(rules, "a200 b100 b100")
    assert (sheet.totals, sheet.winner) == ((200, 200), 1)
