"""Loose, seeded floors. The real figures come from the arena, and are in docs/ai.md."""

from hashlib import sha256
from statistics import fmean

import pytest

from gin.ai.levels import LEVELS
from gin.core.moves import Action
from gin.engine.melds import deadwood
from gin.engine.rules import RULE_SETS
from gin.lab.arena import Contest, game_states, play_pairs
from gin.lab.gin.players import named_player

EAAI = RULE_SETS["eaai"]
# A change here means that play has changed: it needs a match result, and new figures in the docs.
FINGERPRINTS = {
    "beginner": "e4a644172011305b",
    "casual": "c803990f7cdbe27c",
    "club": "d175c302e5263fcd",
    "expert": "e4736ed1ef3c5ae2",
}


@pytest.mark.parametrize("players", [("casual", "beginner"), ("club", "casual")])
def test_strength_floor(players):
    """Expert's is with its compiled copy, which is quick enough."""
    record, _ = play_pairs(Contest(players, EAAI, seed=7), range(60))
    assert fmean(record.pairs) >= 0.55


@pytest.mark.parametrize("level", LEVELS)
def test_fingerprint_of_decisions(level):
    players, digest = [named_player(level)] * 2, sha256()
    for name in ("eaai", "oklahoma"):
        *_, game = game_states(players, RULE_SETS[name], "fingerprint")
        digest.update(" ".join(str(move) for hand in game.hands for move in hand.moves).encode())
    assert digest.hexdigest()[:16] == FINGERPRINTS[level]


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_breaks_a_meld_for_nothing(level):
    discards = 0
    for game in game_states([named_player(level)] * 2, EAAI, "sense"):
        hand = game.hand
        if hand.moves and hand.moves[-1].action is Action.DISCARD:
            kept = hand.held[hand.table.events[-1].seat]
            before = kept | 1 << hand.moves[-1].card
            assert deadwood(kept) <= deadwood(before) + 3
            discards += 1
    assert discards > 20
