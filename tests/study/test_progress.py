"""Progress, the menu's tiles, the step that a finished game suggests, and the even match."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from gin.app.blocks import Button, Chart, Fold, walk
from gin.app.intents import Back, Follow, NewGame, Open
from gin.app.profile.statistics import count
from gin.app.profile.study import study_of
from gin.core.misjudging import blur_at
from gin.core.thinking import conclude
from gin.games.registry import kind_named
from gin.games.seats import Computer
from gin.lab.arena import game_states
from gin.saves.study import RatedGame
from tests.app.test_text import assert_reads
from tests.scenes import LOST, NOW, WON, after, saved, solo
from tests.study.helpers import DAY, play_carelessly, study


def suggestion(player):
    while not (steps := player.blocks_of("Button", player.table.result)):
        conclude(player.app.jobs()[0].work())
    assert_reads(player.screen)
    return player.says([step.label for step in steps])


def states(player):
    buttons = player.send(Open("menu")).blocks_of("Button")
    assert_reads(player.screen)
    said = {button.name: player.says(button.about) for button in buttons if button.about}
    player.send(Back())
    return said


def rate(player, loss, game="gin"):
    """As if 1,000 decisions had each given away that many points."""
    kept = study_of(player.profile, game)
    rated = RatedGame("earlier", 10, True, 1000, round(100_000 * loss))
    kept.change(replace(kept.value, games=(rated,)))
    return player


def test_three_wins_in_a_row_suggest_the_next_level(visit):
    player = visit(saved(WON, after(LOST, WON, WON)))
    assert (suggestion(player), player.screen.notice) == ("3 wins in a row: try Club", None)
    match = player.press("next-step").ledger.matches["gin"]
    assert (match.players[1], match.game.rules) == (Computer("club"), WON.rules)


@pytest.mark.parametrize(
    ("game", "statistics", "level", "step"),
    [
        (WON, after(WON, LOST, WON), "casual", "today’s deal"),
        (WON, count(after(WON, WON), solo(LOST, "tried", "club"), NOW), "casual", "today’s deal"),
        (WON, after(WON, WON, level="expert"), "expert", "today’s deal"),
        (LOST, after(WON, LOST), "casual", "today’s deal"),
        (LOST, after(LOST, LOST), "casual", "your own level"),
    ],
)
def test_other_games_suggest_something_else(visit, game, statistics, level, step):
    assert step in suggestion(visit(saved(game, statistics, level)))


def test_lessons_that_were_begun_are_suggested_and_counted(visit):
    player = visit(saved(WON))
    kept = study_of(player.profile, "gin")
    kept.change(replace(kept.value, lessons=("melds",)))
    assert (suggestion(player), states(player)) == ("Next lesson: Deadwood", {"lessons": "1 of 11"})
    assert player.press("next-step").table.practice.mode == "lesson"


def test_the_tiles_say_what_is_due_and_done_and_the_menu_has_eleven_entries(visit):
    player = visit()
    assert (states(player), len(player.send(Open("menu")).buttons)) == ({}, 11)
    assert states(player.send(Follow("daily")).step().send(Back())) == {"daily": "under way"}
    player.send(Follow("daily")).until("showdown", "over").think().send(Back())
    assert states(player) == {"daily": "done today"}
    play_carelessly(player.send(Follow(""))).think(idle=True)
    player.device.time += DAY
    clear = sum(mistake.cost >= 600 for mistake in study(player).mistakes)
    assert clear
    assert states(player) == {"puzzles": f"{clear} due"}


def test_progress_leads_with_the_rating_folds_the_counters_and_charts_no_single_game(visit):
    player = rate(visit(saved(WON)), 0.5).send(Follow("statistics")).think(idle=True).think()
    body = player.screen.dialog.body
    assert (player.places, body[0].blocks[0].id) == (["progress"], "rating-value")
    assert [b.name for b in body if isinstance(b, Fold)] == ["method", "counters"]
    assert not any(isinstance(block, Chart) for block in walk(body[-1:]))
    assert "reset" in [block.name for block in walk(body[-1:]) if isinstance(block, Button)]
    assert_reads(player.screen)


def test_the_even_match_follows_the_rating_only_between_games_and_says_so(visit):
    player = rate(visit(), 0.5).send(NewGame()).press("level", "even")
    assert "plays at 1380" in player.dialog_text.replace(",", "")
    assert_reads(player.screen, player.press("start").screen)
    again = rate(player.step().step(), 0.2).reloaded()
    assert again.says(again.table.others[0].notes).replace(",", "") == "rated 1380"
    again.until("showdown", "over").think(idle=True)
    assert study(again).games[-1].rating == 1380
    rate(again, 0.2).send(NewGame()).press("start")
    assert again.ledger.matches["gin"].players[1] == Computer("club", 1530)
    assert [game.level for game in again.ledger.statistics.recent] == ["even"]
    assert "club/all" not in again.ledger.statistics.totals
    moved = visit().offer_file(again.exported()).press("replace")
    assert moved.ledger.matches["gin"] == again.ledger.matches["gin"]


def test_the_even_match_is_for_two_seats_and_never_for_a_duel(visit):
    player = visit(game="chinchon").send(NewGame()).press("seat-2", "even")
    player.press("seats", "seats-3").press("start")
    assert [seat.rating for seat in player.ledger.matches["chinchon"].players[1:]] == [0, 0]
    player.send(NewGame()).press("seats", "seats-2").press("seat-2", "even")
    player.press("seats", "seats-4").press("seat-3", "expert").press("seats", "seats-2")
    player.press("start")
    assert player.ledger.matches["chinchon"].players[1].name == "even"
    player.send(NewGame()).press("seats", "duel")
    assert "Equal" not in player.dialog_text


def test_the_blur_runs_straight_between_rungs_and_stops_at_the_ends():
    ladder = {1600: 0, 1400: 10, 1000: 30}
    assert [blur_at(r, ladder) for r in (1900, 1500, 1400, 1100, 500)] == [0, 5, 10, 25, 30]


@pytest.mark.parametrize("game", ["gin", "chinchon"])
def test_the_even_match_errs_on_close_moves_and_more_as_its_rating_falls(game):
    kind, costs = kind_named(game), {1500: [], 1000: []}
    players = [kind.players.named_player("club")] * 2
    for state in islice(game_states(players, kind.default_rules, "even"), 90):
        view = state.hand.view(state.hand.table.turn)
        if view.legal_moves()[1:]:
            judged = conclude(kind.coach.judge(view))
            for rating, found in costs.items():
                move = conclude(kind.study.play_at(rating, view, Random(len(found))))
                found.append(judged.options[judged.place_of(move)].cost)
    assert 0 < sum(costs[1500]) < sum(costs[1000]) / 2
    assert max(costs[1500]) < 8


def test_a_step_that_has_been_taken_gives_way_to_another(visit):
    player = visit(saved(WON))
    assert suggestion(player) == "Play today’s deal"
    player.press("next-step").until("showdown", "over").think().send(Back())
    assert "duel" in suggestion(player)
    assert player.press("next-step").press("start").places == ["duel", "results"]


def test_the_report_has_the_step_too(visit):
    player = visit(saved(WON)).send(Open("report")).think(idle=True)
    assert player.press("next-step").places == ["daily"]


def test_a_mistake_in_the_last_hand_becomes_the_step_and_the_report_has_the_rating_at_once(visit):
    player = rate(visit(), 0.5)
    while player.table.phase != "over":
        play_carelessly(player.step() if player.game.hand.over else player)
    assert suggestion(player) == "Play today’s deal"
    assert "that you missed" in suggestion(player.think(idle=True))
    again = player.reloaded().send(Open("report"))
    assert "rating is" in again.dialog_text
