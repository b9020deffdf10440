from dataclasses import replace

import pytest

from gin.app.intents import Back, NewGame, Open
from gin.engine.deck import fingerprint
from gin.games.seats import Computer
from tests.scenes import DRAWING, LOST, WON, MemoryStorage, after, find_game, saved


def test_the_opponent_has_its_name_its_line_and_the_record_against_it_alone(visit):
    storage = saved(find_game(DRAWING), after(WON, LOST, WON))
    player = visit(storage)
    assert (player.table.others[0].level, player.says(player.table.record)) == ("casual", "2–1")
    said = player.send(Open("deal")).dialog_text
    assert "Casual Knocks as soon as it can" in said
    assert "2 won, 1 lost" in said
    player.send(Back(), NewGame()).press("level", "club").press("start")
    assert (player.says(player.table.scores.names), player.table.record) == ("You Club", None)


def test_three_wins_in_a_row_offer_the_next_level_once(visit):
    player = visit(saved(WON, after(LOST, WON, WON)))
    assert player.notice_text.startswith("That is 3 wins in a row against Casual. Try Club?")
    assert visit(MemoryStorage(player.storage)).screen.notice is None
    player.press("promote")
    assert (player.ledger.matches["gin"].players[1], player.game.rules) == (
        Computer("club"),
        WON.rules,
    )
    assert player.screen.notice is None


@pytest.mark.parametrize(
    ("game", "earlier", "level"),
    [(WON, (WON, LOST, WON), "casual"), (LOST, (WON,) * 3, "casual"), (WON, (WON,) * 2, "expert")],
)
def test_nothing_else_does(visit, game, earlier, level):
    assert visit(saved(game, after(*earlier, level=level), level)).screen.notice is None


def test_a_finished_deal_is_checked_against_the_fingerprint_that_the_player_noted(visit):
    game = find_game(lambda game: DRAWING(game) and game.earlier)
    player, digits = visit(saved(game)).send(Open("deal")), fingerprint(game.earlier[-1].deck)
    assert "It matches" in player.press("check").dialog_text
    assert game.earlier[-1].deck.seed in repr(player.screen)
    assert game.hand.deck.seed not in repr(player.screen)
    for typed, verdict in [
        (f" {digits[:8].upper()} {digits[8:]} ", "It matches"),
        (fingerprint(game.hand.deck), f"does not match: the cards of that hand give {digits}"),
        (digits[1:], "16 characters"),
    ]:
        assert verdict not in player.press("noted", typed).dialog_text
        assert verdict in player.press("check").dialog_text


def test_a_deck_that_does_not_follow_from_its_seed_fails_the_check(visit):
    player = visit(saved(WON))
    play, deck = player.app._trail.table.play, WON.hand.deck
    swapped = WON._replace(hand=WON.hand._replace(deck=deck._replace(order=deck.order[::-1])))
    play.match = play.match._replace(game=swapped)
    assert "does not match" in player.send(Open("deal")).press("check").dialog_text


def test_there_is_nothing_to_check_before_a_hand_is_over(visit):
    assert "check" not in visit().send(Open("deal")).buttons


def test_a_changed_set_keeps_its_name_in_the_list_of_games(visit):
    game = find_game(lambda game: game.over, replace(WON.rules, gin_bonus=30))
    player = visit(saved(game)).send(Open("statistics"))
    assert "Standard, to 1, gin 30" in player.says([b.about for b in player.blocks_of("PastGame")])
