"""Fair and sensible play. Strength is measured in the arena: see docs/chinchon-ai.md."""

import gzip
import subprocess
import sys
from dataclasses import replace
from hashlib import sha256
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gin.chinchon.ai.expert.race import chance
from gin.chinchon.ai.expert.weights import WEIGHTS_FILE
from gin.chinchon.ai.levels import LEVELS
from gin.chinchon.engine.closing import closing_score
from gin.chinchon.engine.moves import format_move
from gin.chinchon.engine.rules import RULE_SETS, SPAIN
from gin.chinchon.engine.sheet import Result, Sheet
from gin.core.moves import TAKE, Action
from gin.lab.arena import game_states
from gin.lab.chinchon.players import named_player
from tests.chinchon.helpers import any_rules, mover, second_lap, with_other_hidden_cards

ARGENTINA = RULE_SETS["argentina"]
# A change here means that play has changed: it needs a match result, and new figures in the docs.
FINGERPRINTS = {
    "beginner": "8b339327315c2665",
    "club": "4c3eed264606726c",
    "expert": "4072f33af3289527",
}


def choice(level, view):
    return named_player(level)(view, Random(0))


def test_the_weights_fit_in_130_kilobytes_gzipped():
    assert len(gzip.compress(WEIGHTS_FILE.read_bytes())) <= 130_000


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=4)
@given(any_rules(), st.integers(2, 4), st.integers(0, 2**32))
def test_play_is_legal_under_any_rules_and_blind_to_hidden_cards(level, rules, seats, seed):
    shuffler = Random(seed)
    for game in islice(game_states([named_player(level)] * seats, rules, str(seed)), 70):
        if not game.hand.over and shuffler.random() < 0.2:
            other = game._replace(hand=with_other_hidden_cards(game.hand, shuffler))
            assert mover(other) == mover(game)
            assert choice(level, mover(other)) == choice(level, mover(game))


@pytest.mark.parametrize("level", LEVELS)
def test_fingerprint_of_decisions_and_nothing_foolish_among_them(level):
    digest, closes = sha256(), 0
    for rules, seats in ((SPAIN, 2), (ARGENTINA, 3)):
        short = replace(rules, out_over=50)
        *_, game = game_states([named_player(level)] * seats, short, "fingerprint")
        for hand in game.hands:
            digest.update(" ".join(map(format_move, hand.moves)).encode())
            thrown = [move.card for move in hand.moves if move.action is Action.DISCARD]
            assert not any(rules.wilds >> card & 1 for card in thrown)
            view = hand.positions()[-2].view(hand.table.turn)
            cards = [move.card for move in view.legal_moves() if move.action is Action.KNOCK]
            scores = [closing_score(view.knock_layouts(card)[0], rules) for card in cards]
            assert hand.showdown.hands[0].points == min(scores)
            closes += 1
    assert closes > 2
    assert digest.hexdigest()[:16] == FINGERPRINTS[level]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("totals", [(0, 0), (-40, 100), (100, -40, 3)])
def test_every_level_takes_a_chinchon_that_wins(level, totals):
    assert choice(level, second_lap("1b 2b 3b 4b 5b 6b 1c", "7b", "3c", SPAIN, totals)[0]) == TAKE
    view = second_lap("1b 2b 3b 4b 5b 6b 1c", "3c", "7b", SPAIN, totals)[1]
    assert format_move(choice(level, view)).startswith("close 1c")


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_joker_and_a_clean_close_that_cannot_be_bettered(level):
    assert choice(level, second_lap("1b 3b 5o 7b 7e 10c 12c", "J1", "2c", ARGENTINA)[0]) == TAKE
    view = second_lap("1b 2b 3b 5o 5c 5e 12c", "10c", "4b", SPAIN, (95, 0))[1]
    assert format_move(choice(level, view)).startswith("close 12c")


def test_expert_waits_for_a_chinchon_when_far_behind_and_closes_to_put_a_rival_out():
    def action(*totals):
        view = second_lap("2b 3b 4b 5b 6b 7b 3c", "10c", "12c", SPAIN, totals)[1]
        return choice("expert", view).action

    assert (action(90, 0), action(0, 99)) == (Action.DISCARD, Action.KNOCK)


@pytest.mark.parametrize("rules", RULE_SETS.values())
@pytest.mark.parametrize("totals", [(10, 60), (10, 60, 99), (-30, 0, 50, 100)])
def test_the_race_adds_up_and_favours_the_lower_total(rules, totals):
    sheet = Sheet.blank(rules, len(totals)).add(Result(totals))
    chances = [chance(sheet, seat) for seat in range(len(totals))]
    assert sum(chances) == pytest.approx(1)
    assert chances == sorted(set(chances), reverse=True)


@pytest.mark.parametrize(
    ("game", "own", "foreign"),
    [
        ("gin", "gin.ai.expert.weights", ["gin.chinchon"]),
        (
            "chinchon",
            "gin.chinchon.ai.expert.weights",
            [f"gin.ai.expert.{name}" for name in ("weights", "features", "reading", "forecasting")],
        ),
    ],
)
def test_a_game_loads_nothing_of_the_other_games_expert(game, own, foreign):
    script = f"""
import sys
from random import Random
from gin.ai.player import conclude
from gin.games.{game} import KIND
rules = KIND.default_rules
view = KIND.start(rules, 2, 1, KIND.shuffle("0", rules)).hand.view(0)
conclude(KIND.think("expert", view, Random()))
conclude(KIND.coach.advise(view))
print(*sys.modules)
"""
    command = [sys.executable, "-S", "-c", script]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert own in loaded
    assert [name for name in loaded if name.startswith(tuple(foreign))] == []
