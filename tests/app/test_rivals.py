from dataclasses import replace

from gin.app.intents import Back, NewGame, Open
from gin.core.deck import fingerprint
from gin.core.french import FRENCH
from tests.scenes import DRAWING, LOST, WON, after, find_game, saved


def test_the_opponent_has_its_name_its_line_and_the_record_against_it_alone(visit):
    storage = saved(find_game(DRAWING), after(WON, LOST, WON))
    player = visit(storage)
    assert (player.table.others[0].emblem, player.says(player.table.others[0].notes)) == (
        "casual",
        "2–1",
    )
    said = player.send(Open("rival")).dialog_text
    assert "Casual Knocks as soon as it can" in said
    assert "2 won, 1 lost" in said
    player.send(Back(), NewGame()).press("level", "club").press("start")
    assert (player.says(player.table.others[0].name), player.table.others[0].notes) == ("Club", ())


def test_a_finished_deal_is_checked_against_the_fingerprint_seen_before_its_end(visit):
    start = find_game(DRAWING)
    digits, unseen = fingerprint(start.hand.deck, FRENCH), visit(saved(start)).until("showdown")
    assert "before the hand ends too" in unseen.send(Open("deal")).press("check").dialog_text
    player = visit(saved(start)).send(Open("deal"), Back()).until("showdown").step()
    game = player.send(Open("deal")).game
    assert "It matches" in player.press("check").dialog_text
    assert game.earlier[-1].deck.seed in repr(player.screen)
    assert game.hand.deck.seed not in repr(player.screen)
    for typed, verdict in [
        (f" {digits[:8].upper()} {digits[8:]} ", "It matches"),
        (
            fingerprint(game.hand.deck, FRENCH),
            f"does not match: the cards of that hand give {digits}",
        ),
        (digits[1:], "16 characters"),
    ]:
        assert verdict not in player.press("noted", typed).dialog_text
        assert verdict in player.press("check").dialog_text


def test_there_is_nothing_to_check_before_a_hand_is_over(visit):
    assert "check" not in visit().send(Open("deal")).buttons


def test_a_changed_set_keeps_its_name_in_the_list_of_games(visit):
    game = find_game(lambda game: game.over, replace(WON.rules, gin_bonus=30))
    player = visit(saved(game)).send(Open("progress"))
    assert "Standard, to 1, gin 30" in player.says([b.about for b in player.blocks_of("PastGame")])
