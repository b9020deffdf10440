import json

import pytest


@pytest.mark.parametrize(
    ("hands", "flags", "winner", "counts", "chips"),
    [
        ("Qs Ks As 7c 7d 7h 3c | 2d 4d 6h 8s Tc Jd Kh", "", 0, [3, 50], [1, -1]),
        ("3c 4c 5c 9d 9h 9s Ad | 6d 7d 8d Qc Qh Qs Th", "", 1, [11, 10], [-3, 3]),
        ("3c 4c 5c 9d 9h 9s Ad | 6d 7d 8d Qc Qh Qs Th", "ace_cost=1", 0, [1, 10], [1, -1]),
        ("3c 4c 5c 9d 9h 9s Ad | 6d 7d 8d Qc Qh Qs Th", "beaten_pays=2", 1, [11, 10], [-2, 2]),
        ("3c 3d 3h 5s / 9d Td Jd | Qd Kd Ad 8d 6c 6h 6s", "", 1, [5, 0], [-3, 3]),
        (
            "3c 3d 3h 5s / 6d 7d 8d | 9d Jc Jh Js 2c 2h 4s | Td Qc Qh Qs 4c 4h 2s",
            "",
            0,
            [5, 8, 20],
            [2, -1, -1],
        ),
        ("/ 2h 3h 4h / Jc Jd Jh Js | 5c 6c 7c 8d 8h 8s 5h", "", 0, [0, 0], [1, -1]),
        ("3c 4c 5c 9d 9h 9s 2d | Kc Kd Kh Ks 7c 8d Th", "instant_wins=true", 1, [2, 25], [-1, 1]),
        ("3♣,4♣,5♣ 9D 9H 9S 2d | 6d-8d Qc Qh Qs 10h", "", 0, [2, 10], [1, -1]),
    ],
)
def test_a_showdown_is_scored(run, hands, flags, winner, counts, chips):
    words = "golpeado", "score", *hands.split(" | "), *(["--option", flags] if flags else [])
    assert json.loads(run(*words, "--json")) == {"winner": winner, "counts": counts, "chips": chips}
    assert f"(count {counts[-1]})" in run(*words)


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        ("Ks As 2s 5c 7d 9h Jc | 3d 4d 6h 7s 9c 9d Js", "the knocker has no meld"),
        ("3c 4c 5c 9d / 2d 2h 7s | 6d 7d 8d Qc Qh Qs Th", "'2d 2h 7s' is after a /"),
        ("3c 4c 5c 9d 9h 9s | 6d 7d 8d Qc Qh Qs Th", "the knocker has 6 cards"),
        ("3c 4c 5c 9d 9h 9s Th | 6d 7d 8d Qc Qh Qs Th", "both hold Th"),
        ("[3c 4c 5c] [9d 9h 9s] 2d | 6d 7d 8d Qc Qh Qs Th", "brackets do not say"),
        ("3c 4c 5c 9d 9h 9s 2d", "two to four hands"),
    ],
)
def test_an_impossible_showdown_names_its_cause(refusal, hands, cause):
    assert cause in refusal("golpeado", "score", *hands.split(" | "))


def test_the_arena_matches_a_level_with_a_yardstick(run, refusal):
    said = run("golpeado", "arena", "expert", "knocks-at-14", "--games", "2")
    assert "of 2 games" in said
    assert "Void hands: 0.0%" in said
    assert "protocol" in refusal("golpeado", "arena", "club", "cmd:bot")
