"""Chinchón's stock running out: now, and in the games and links of format 2."""

import json
from pathlib import Path

from gin.app.intents import Follow, GoOn, Open, PlayMove
from gin.app.profile.statistics import totals_for
from gin.core.moves import DRAW, Action, Move
from tests.chinchon.scenes import find_game, saved
from tests.scenes import MemoryStorage, edited

RELEASED = json.loads((Path(__file__).parent.parent / "fixtures/void-hands-v2.json").read_bytes())
GAME = "gin-rummy:game:chinchon"


def test_a_stored_game_keeps_its_void_hands_through_play_reloads_and_an_import(visit):
    player = visit(MemoryStorage(RELEASED["storage"]))
    assert (player.screen.notice, player.table.phase) == (None, "showdown")
    assert "after 2 reshuffles" in player.says(player.table.result)
    player = player.reloaded().send(GoOn()).step().reloaded()
    for each in (player, visit(game="chinchon").offer_file(player.exported()).press("replace")):
        sheet = each.game.sheet
        assert ([h is None for h in sheet.hands], sheet.totals) == (
            [True, False, True],
            (21, 4, 5, 17),
        )
        assert [hand.table.dealer for hand in each.game.hands] == [3, 3, 0, 0]
        assert totals_for(each.ledger.statistics).hands_void == 2


def test_a_released_link_to_a_void_hand_opens_its_review(visit):
    player = visit().send(Follow(RELEASED["link"])).reloaded()
    assert (player.places, player.game.sheet.hands[-1]) == (["practice", "review"], None)
    assert "after 2 reshuffles" in player.send(Open("review", "?0/0/999")).dialog_text


def test_a_stored_hand_that_was_under_way_plays_on_past_the_third_reshuffle(visit):
    whole = json.loads(RELEASED["storage"][GAME])["hands"][-1]["moves"]
    cut = edited(RELEASED["storage"][GAME], lambda data: data["hands"][-1]["moves"].pop())
    player = visit(MemoryStorage({GAME: cut}), game="chinchon")
    play = player.app._places.table.play
    play.make(play.match.kind.notation.parse(whole[-1]))
    hand = player.reloaded().game.hand
    assert (hand.over, len(hand.table.reshuffles)) == (False, 3)


def test_a_reshuffle_is_still_told_when_the_turn_comes_round(visit):
    def during_anothers_turn(game):
        table = game.hand.table
        return table.reshuffles == (len(table.events),) and table.turn == 1

    player = visit(saved(find_game(during_anothers_turn, seats=4)), game="chinchon").until("draw")
    assert "reshuffled" in player.says(player.table.status)
    player.send(PlayMove(DRAW))
    player.send(PlayMove(Move(Action.DISCARD, player.game.hand.drawn)))
    assert "reshuffled" not in player.says(player.table.status)
