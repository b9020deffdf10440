from random import Random

import pytest

from gin.ai.heuristic import heuristic
from gin.core.french import card_name
from gin.core.moves import DRAW, TAKE
from gin.engine.rules import RULE_SETS, Rules
from tests.helpers import mover, play, position


def choice(game):
    return heuristic(mover(game), Random(0))


def test_takes_the_upcard_only_when_it_helps():
    assert choice(position(then="9d")) == TAKE
    assert choice(position(then="Qd")) == DRAW


def test_knocks_early_with_the_least_deadwood():
    assert str(choice(play(position(), "take"))) == "knock Ks"


def test_plays_on_when_only_gin_will_do():
    game = play(position(rules=RULE_SETS["straight"]), "take")
    assert str(choice(game)) == "discard Ks"


def test_takes_big_gin():
    game = position("2c 3c 4c 5c 7d 8d 9d Jh Js Jc", then="6c", rules=Rules(big_gin=True))
    assert str(choice(play(game, "take"))) == "big-gin"


def test_keeps_a_live_combination_over_a_lower_lone_card():
    game = position("2c 3c 4c Ad Ah As Td Jd 9h 3s", then="7c 2h")
    assert card_name(choice(play(game, "draw")).card) == "9h"


@pytest.mark.parametrize(("taken", "safe"), [("Qc", "Kh"), ("Ks", "Qd")])
def test_does_not_feed_the_rank_that_the_opponent_took(taken, safe):
    mine, theirs = "2c 3c 4c Ad Ah As 2d 3s Kh Qd", "5h 6s Th 9s 9c 4d 7c 8d 6c 7s"
    game = play(position(theirs, mine, then=f"{taken} 2h"), "take", "discard Th", "draw")
    assert card_name(choice(game).card) == safe
