from random import Random

from gin.ai.simple import simple
from gin.core.cards import ACES, each, rank_of
from gin.core.moves import Action, Phase
from gin.engine.rules import RULE_SETS
from gin.lab.arena import game_states
from gin.lab.gin.players import named_player


def throws_aces(view, chance):
    move = simple(view, chance)
    if move.action is not Action.DISCARD or chance.random() < 0.5:
        return move
    aces = each(view.discardable & ACES)
    return move._replace(card=aces[0]) if aces else move


def test_the_planted_hole_opens_only_after_an_ace():
    expert, faulty = named_player("expert"), named_player("fears-aces")
    strays = {True: [], False: []}
    for game in game_states([throws_aces] * 2, RULE_SETS["eaai"], "hole"):
        table = game.hand.table
        thrown = [event.card for event in table.events if event.action is Action.DISCARD]
        if table.phase is Phase.DISCARD and thrown:
            view = game.hand.view(table.turn)
            if (usual := expert(view, Random(0))).action is Action.DISCARD:
                strays[rank_of(thrown[-1]) == 0].append(faulty(view, Random(0)) != usual)
    assert set(strays[True]) == {True}
    assert set(strays[False]) == {False}
