"""The game against the computer."""

import re

import pytest

from gin.app.blocks import Grid, walk
from gin.app.games.gin.results import standing
from gin.app.intents import (
    Discard,
    Knock,
    MoveCard,
    NewGame,
    Open,
    PlayMove,
    Select,
    SortBy,
    Undo,
)
from gin.app.profile.statistics import totals_for
from gin.app.table.status import prompt
from gin.core.cards import each, lowest, rank_of
from gin.core.french import parse_card
from gin.core.moves import DRAW, TAKE
from gin.engine.melds import deadwood
from gin.engine.rules import RULE_SETS
from tests.engine.test_scoring import sheet_of
from tests.helpers import play, position
from tests.scenes import (
    DISCARDING,
    DRAWING,
    MemoryStorage,
    find_game,
    has_layouts,
    knocks,
    ledger_in,
    saved,
)

FRESH = find_game(lambda game: DRAWING(game) and not game.hand.moves)


def order(player):
    return [spot.card for spot in player.table.mine.spots]


def test_a_first_visit_deals_a_standard_hand_and_saves_it(visit):
    player = visit()
    assert (player.game.rules, len(order(player))) == (RULE_SETS["standard"], 10)
    assert ledger_in(player.storage).matches["gin"].game == player.game


def test_either_player_may_deal_first(visit):
    assert {visit().game.hand.table.dealer for _ in range(12)} == {0, 1}


def test_a_reload_after_any_move_changes_nothing(visit):
    player = visit()
    while not player.game.over:
        reloaded = visit(MemoryStorage(player.storage))
        assert reloaded.table == player.table
        assert reloaded.ledger.statistics == player.ledger.statistics
        deals = player.game.hand.over
        assert (reloaded.step().game == player.step().game) != deals
    totals = totals_for(player.reloaded().ledger.statistics)
    assert totals.games_won + totals.games_lost == 1
    assert totals.hands_won + totals.hands_lost + totals.hands_void == len(player.game.hands)
    assert player.device.asked == ["persist"]


def test_the_screen_shows_the_computers_cards_only_after_the_hand(visit):
    player = visit()
    while not player.game.hand.over:
        theirs, hand = player.table.others[0], player.game.hand
        assert (theirs.spots, theirs.drawn, theirs.deadwood) == ((), None, None)
        assert theirs.face_down == hand.held[1].bit_count()
        assert player.table.mine.drawn in (None, *each(hand.held[0]))
        player.step()
    assert len({spot.card for spot in player.table.mine.spots + player.table.others[0].spots}) == 20


def test_selecting_a_card_shows_what_it_leaves_and_offers_a_knock_exactly_when_legal(visit):
    player = visit(saved(find_game(has_layouts)))
    view = player.game.hand.view(0)
    for card in each(view.discardable):
        table = player.send(Select(card)).table
        assert table.mine.deadwood_after == deadwood(view.cards ^ 1 << card)
        assert ("knock" in table.controls.allowed) == (table.mine.deadwood_after <= 10)


def test_an_illegal_attempt_says_why_and_changes_nothing(visit):
    player = visit(saved(find_game(DRAWING)))

    def complaint(*intents):
        return player.says(player.send(*intents).table.status.news)

    assert complaint(Select(lowest(player.game.hand.held[0]))) == "A turn begins with a draw."
    before = player.send(PlayMove(TAKE)).game
    assert complaint(PlayMove(DRAW)) == "You already hold eleven cards."
    assert "just took" in complaint(Select(before.hand.drawn), Discard())
    loose = lowest(before.hand.view(0).discardable)
    assert complaint(Select(loose), Knock()).endswith("the limit is 10.")
    assert player.game == before


def test_a_key_throws_the_selected_card_or_else_the_one_with_the_focus(visit):
    game = FRESH.apply(DRAW)
    first, second, *_ = each(game.hand.held[0])
    assert visit(saved(game)).send(Discard(first)).game.hand.table.upcard == first
    assert visit(saved(game)).send(Select(second), Discard(first)).game.hand.table.upcard == second


@pytest.mark.parametrize(
    ("language", "button", "discard"),
    [("en", "knock", "discard"), ("fr", "frapp", "défauss"), ("es", "cerrar|cierra", "descart")],
)
def test_no_prompt_sends_a_player_who_could_end_the_hand_to_discard(
    visit, language, button, discard
):
    knock = play(position(), "take")
    gin = play(position("2c 3c 4c 7d 8d 9d Jh Js Jc Ks", then="5c"), "take")
    player = visit(language=language)
    for game, word in ((knock, button), (gin, "gin")):
        last = game.hand._replace(table=game.hand.table._replace(stock=2))
        for hand in (game.hand, last):
            for selected in (None, parse_card("Ks")):
                said = player.says(prompt(hand.view(0), selected)).lower()
                assert re.search(word, said.partition(discard)[0])
                assert discard not in said or (selected, hand) == (parse_card("Ks"), knock.hand)


def test_a_card_that_only_knocks_is_not_called_gin():
    view = play(position("2c 3c 4c 7d 8d 9d Jh Js Jc Ks", then="5c"), "take").hand.view(0)
    assert prompt(view, parse_card("Ks")).key == "prompt.end-now"
    assert prompt(view, parse_card("2c")).key == "prompt.can-end"


def test_the_player_may_choose_a_layout(visit):
    game = find_game(has_layouts)
    [knock] = knocks(game)
    player = visit(saved(game)).send(Select(knock.card), Open("layouts")).press("knock-as", "1")
    assert player.game.hand.showdown.knocker == game.hand.view(0).knock_layouts(knock.card)[1]
    assert player.places == []


def test_hollywood_shows_the_score_of_the_first_open_game(visit):
    points, target = standing(sheet_of(RULE_SETS["hollywood"], "a60 a50 b9"))
    assert (points, visit().says(target)) == ((50, 9), "game 2, to 100")


def test_undo_takes_back_a_turn_and_marks_the_game_assisted(visit):
    game = find_game(lambda game: DRAWING(game) and len(game.hand.moves) > 4)
    player = visit(saved(game)).step().step().think()
    player.heard()
    assert player.send(Undo()).game == game
    assert player.heard().startswith("Your last turn was taken back.")
    player = player.reloaded().send(NewGame()).press("start")
    assert totals_for(player.ledger.statistics).games_assisted == 1


def test_an_own_order_survives_draws_reloads_and_undos(visit):
    player = visit(saved(FRESH)).send(SortBy("rank"))
    assert order(player) == sorted(order(player), key=rank_of)
    wanted = order(player)
    wanted.insert(4, wanted.pop(0))
    assert order(player.send(MoveCard(wanted[4], 4))) == wanted
    drawn = player.send(PlayMove(DRAW)).game.hand.drawn
    player = player.reloaded()
    assert order(player) == [*wanted, drawn]
    player.send(Discard(wanted[2])).think()
    player.send(MoveCard(wanted[9], 0))
    assert order(player.send(Undo())) == [wanted[9], *wanted[:9]]


def test_the_list_of_moves_keeps_up_with_the_computer(visit):
    player = visit(saved(FRESH)).step().step().send(Open("log"))
    assert "Casual discarded" not in player.dialog_text
    assert "Casual discarded" in player.think().dialog_text


def test_a_setting_is_changed_and_kept(visit):
    player = visit(saved(find_game(lambda game: DISCARDING(game) and game.hand.view(0).known)))
    assert player.table.memory is None
    player.send(Open("settings")).press("memory_aid").press("speed", "fast")
    again = player.reloaded()
    assert again.screen.settings.speed == "fast"
    held = [card for card, cell in again.table.memory.cells.items() if cell.kind == "held"]
    assert held == each(again.game.hand.view(0).known)


def test_a_reload_on_the_computers_turn_does_not_change_its_move(visit):
    game = find_game(lambda game: game.hand.table.turn == 1 and len(game.hand.moves) > 5)
    first, second = (visit(saved(game, level="beginner")).think() for _ in range(2))
    assert first.game == second.game != game


def test_the_end_of_a_traditional_game_shows_each_bonus(visit):
    game = find_game(lambda g: g.over and all(g.sheet.columns[0].points), "traditional")
    player, [column] = visit(saved(game)), game.sheet.columns
    *_, grid = walk(player.table.result)
    labels = [player.says(row[0]) for row in grid.body]
    assert labels == ["Hand points", "Game bonus", "Hands won, 25 each", "Total"]
    totals = (
        column.points[s] + 25 * column.hands_won[s] + 100 * (s == column.closer) for s in (0, 1)
    )
    assert [cell.main for cell in grid.body[-1][1:]] == list(map(str, totals))


def test_hollywoods_sheet_has_a_total_for_each_of_its_three_games(visit):
    game = find_game(lambda game: game.over, "hollywood")
    player = visit(saved(game)).send(Open("sheet"))
    [grid] = (block for block in walk(player.screen.blocks) if isinstance(block, Grid))
    totals = [str(total or "–") for column in game.sheet.columns for total in column.totals]
    assert [cell.main for cell in grid.foot[-1][1:]] == totals
    assert "higher sum of the three games" in player.dialog_text


def test_the_memory_aid_says_who_threw_each_card_and_what_was_taken(visit):
    game = find_game(
        lambda game: DRAWING(game) and game.hand.view(0).known and game.hand.moves[12:]
    )
    seen = {game.hand.table.first_upcard: ("thrown", None)}
    for before, move in zip(game.hand.positions(), game.hand.moves, strict=False):
        seat = before.table.turn
        if move.action == "take":
            seen[before.table.upcard] = "held", seat
        elif move.card is not None:
            seen[move.card] = "thrown", seat
    cells = visit(saved(game, memory_aid=True)).table.memory.cells
    expected = {card: cell for card, cell in seen.items() if cell != ("held", 0)}
    assert {card: (cell.kind, cell.whose) for card, cell in cells.items()} == expected


def test_dragging_is_mentioned_once(visit):
    player, told = visit(saved(find_game(DRAWING), tips=True)), 0
    while len(player.game.hands) < 3:
        told += "drag" in player.says(player.table.status.tip)
        player = player.step()
    assert told == 1


def test_the_news_of_offline_play_waits_for_the_second_hand(visit):
    player = visit(saved(find_game(DRAWING)), just_installed=True)
    assert player.screen.notice is player.until("showdown").screen.notice is None
    assert "offline" in player.step().notice_text
