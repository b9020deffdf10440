"""Numba's copy of Chinchón's players against the plain one. One test, since compiling is slow."""

from dataclasses import replace

import pytest

from gin.chinchon.ai.expert.outcomes import OUTCOME_COUNT
from gin.chinchon.ai.expert.weights import BLUEPRINT, WEIGHTS_FILE
from gin.chinchon.engine.rules import RULE_SETS
from gin.cli.main import main
from gin.lab.arena import game_states
from gin.lab.chinchon.players import named_player


@pytest.mark.slow
def test_compiled_moves_are_exactly_the_plain_ones_and_self_play_labels_them():
    pytest.importorskip("numba", reason="Numba has no wheel for this system")
    from gin.lab.chinchon.selfplay import COURSE
    from gin.lab.compiled import read_networks
    from gin.lab.train.course import Exploration

    for name, levels in (("spain", ["expert"] * 2), ("conga", ["expert", "club", "expert"])):
        rules = replace(RULE_SETS[name], out_over=40)
        plain, fast = (
            list(game_states([named_player(level, compiled) for level in levels], rules, name))
            for compiled in (False, True)
        )
        assert plain == fast

    networks = read_networks(WEIGHTS_FILE, BLUEPRINT)
    samples = COURSE.self_play(0, 0.5).play(networks, Exploration(0.01, 0.01), 20)
    shapes = {(len(inputs), len(label)) for inputs, label, _ in samples.values}
    assert shapes == {(BLUEPRINT.sizes[1][0], OUTCOME_COUNT)}
    assert all(label.sum() == pytest.approx(1) for _, label, _ in samples.values)
    assert {inputs.shape[1] for inputs, _ in samples.readings} == {BLUEPRINT.sizes[0][0]}


def test_the_arena_plays_the_weights_that_it_is_given(tmp_path, capsys):
    def report(weights):
        (path := tmp_path / f"{len(weights)}-{weights[-1]}.bin").write_bytes(weights)
        match = ["expert", "greedy", "--games", "2", "--option", "out_over=10"]
        status = main(["chinchon", "arena", *match, "--weights", str(path)])
        said = capsys.readouterr()
        return status, said.out.partition("Turn")[0] or said.err

    shipped = WEIGHTS_FILE.read_bytes()
    assert report(shipped) != report(bytes(len(shipped)))
    status, said = report(shipped[:100])
    assert status == 2
    assert "is not a weights file" in said
