"""Numba's copy of Expert against the plain one. Few tests, since compiling is slow."""

import pickle
from multiprocessing import active_children
from statistics import fmean

import numpy as np
import pytest

from gin.ai.expert.features import AFTER_DISCARD, BEFORE_DRAW, NO_CARD, hand_inputs
from gin.ai.expert.memory import remember
from gin.ai.expert.reading import card_inputs, read_opponent
from gin.ai.expert.weights import BLUEPRINT, load_networks
from gin.cli.main import main
from gin.core.cards import each, lowest
from gin.engine.rules import RULE_SETS
from gin.lab.arena import Contest, game_states, play_pairs
from gin.lab.gin.players import named_player

pytest.importorskip("numba", reason="Numba has no wheel for this system")


@pytest.mark.slow
def test_compiled_features_and_moves_are_exactly_the_plain_ones():
    from gin.lab.compiled import compiled

    plain, fast = named_player("expert"), named_player("expert", compiled=True)
    for name in ("eaai", "oklahoma"):
        games = list(game_states([plain, plain], RULE_SETS[name], name))
        assert list(game_states([fast, fast], RULE_SETS[name], name)) == games
        for game in games[::5]:
            memory = remember(game.hand.view(1 - game.hand.table.turn))
            for card in each(memory.unseen):
                assert compiled(card_inputs)(memory, card).tolist() == card_inputs(memory, card)
            beliefs = read_opponent(load_networks()[0], memory, 0)
            for moment in ((lowest(memory.unseen), AFTER_DISCARD), (NO_CARD, BEFORE_DRAW)):
                inputs = compiled(hand_inputs)(memory, np.array(beliefs), memory.hand, *moment)
                assert inputs.tolist() == hand_inputs(memory, beliefs, memory.hand, *moment)


@pytest.mark.slow
def test_experts_strength_floor():
    """It is here, since the plain code would take minutes."""
    contest = Contest(("expert", "simple"), RULE_SETS["eaai"], seed=7, compiled=True)
    assert fmean(play_pairs(contest, range(25))[0].pairs) >= 0.65


@pytest.mark.slow
def test_training_writes_weights_a_curve_and_a_checkpoint(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("NUMBA_OPT", "0")  # For the workers, which would mostly be compiling.
    command = ["train", "--out", str(tmp_path), "--hands"]
    assert main([*command, "500"]) == 0
    assert active_children() == []
    assert any(BLUEPRINT.read(tmp_path / "weights.bin"))
    assert (tmp_path / "curve.csv").read_text().splitlines()[1].startswith("500,")
    assert main([*command, "750"]) == 2
    assert "--hands 500" in capsys.readouterr().err


def test_a_course_can_be_sent_to_a_spawned_worker():
    from gin.lab.chinchon import selfplay as chinchon
    from gin.lab.gin import selfplay as gin

    for course in (gin.COURSE, gin.course_against("shipped"), chinchon.COURSE.refresher()):
        assert pickle.loads(pickle.dumps(course)).stages == course.stages
