import re
from datetime import date, timedelta

from gin.ai.levels import think
from gin.app.intents import AskHint, Back, Follow, GoOn, Open, PlayMove, Undo
from gin.app.profile.study import daily_of
from gin.app.study import daily
from gin.core.thinking import conclude
from gin.games.gin import KIND
from gin.saves.study import Daily, DayResult
from tests.app.test_text import assert_reads
from tests.scenes import NOW, MemoryStorage, edited
from tests.study.helpers import DAY, play_carelessly, real_game

TODAY = date.fromtimestamp(NOW)


def result(player, day=TODAY):
    return daily.result_on(daily_of(player.profile, "gin").value, day)


def test_the_deal_depends_on_the_date_alone(visit):
    one, other, later = visit(), visit(language="fr").until("discard"), visit()
    later.device.time += DAY
    games = [player.send(Follow("daily")).game for player in (one, other, later)]
    assert games[0] == games[1] != games[2]
    assert daily.deal_of(date(2027, 1, 1), KIND).hand.deck.seed.startswith("b9939a7d408d")


def test_the_first_try_has_no_help_and_survives_a_reload(visit):
    player = visit()
    before = real_game(player.storage)
    game = player.send(Follow("daily")).step().game
    assert (player.send(AskHint(), Undo()).game, player.table.coach) == (game, ())
    assert visit(player.storage).send(Follow("daily")).game == game
    assert real_game(player.storage) == before


def test_experts_own_moves_give_its_own_result(visit):
    player = visit().send(Follow("daily"))
    while not player.think().game.hand.over:
        player.send(PlayMove(conclude(think("expert", player.game.hand.view(0), None))))
    points, win = result(player).points, player.game.hand.win
    assert result(player) == DayResult(TODAY.day, points, points, 0)
    assert points == (win.points * (-1 if win.seat else 1) if win else 0)
    assert "were the same" in player.send(GoOn()).dialog_text


def test_the_result_is_shared_without_a_card_and_stands_for_good(visit):
    player = play_carelessly(visit().send(Follow("daily"))).think().send(GoOn())
    first = result(player)
    assert first.errors > 0
    assert "The first difference" in player.dialog_text
    assert_reads(player.press("share").screen)
    [(text, link)] = player.device.shared
    assert re.fullmatch(r"Gin Rummy, daily deal of .*\n[^\n]*Expert · \d+ errors?", text)
    assert link == "https://example.org/gin/#daily"
    again = visit().offer_file(player.exported()).press("replace").send(Follow("daily")).think()
    assert (again.table.phase, result(again)) == (player.table.phase, first)


def test_a_hand_begun_before_midnight_counts_for_its_own_day(visit):
    player = visit().send(Follow("daily")).step()
    player.device.time += DAY
    player = player.reloaded().until("showdown", "over").think()
    assert (bool(result(player)), result(player, TODAY + timedelta(1))) == (True, None)


def test_a_result_that_a_closed_tab_missed_is_worked_out_the_next_day(visit):
    player = visit().send(Follow("daily")).until("showdown", "over")
    assert result(player) is None
    player.device.time += DAY
    assert result(player.reloaded().think())


def test_a_past_day_can_be_played_but_does_not_count(visit):
    yesterday = TODAY - timedelta(1)
    player = visit().send(Follow("daily"), Open("menu")).press("day")
    player.press("choose-day", yesterday.isoformat()).press("open-day")
    assert (player.places, player.game.hand.deck) == (
        ["daily"],
        daily.deal_of(yesterday, KIND).hand.deck,
    )
    player.until("showdown", "over").think().send(GoOn())
    assert (daily_of(player.profile, "gin").value, "share" in player.buttons) == (Daily(), False)
    assert player.send(Back(), Open("daily", "2999-01-01")).game == daily.deal_of(TODAY, KIND)


def test_a_streak_crosses_months_and_lasts_until_a_day_is_missed():
    kept = Daily()
    for day in (date(2026, 12, 28), date(2026, 12, 30), date(2026, 12, 31), date(2027, 1, 1)):
        kept = daily.with_result(kept, day, DayResult(day.day, 0, 0, 0))
    assert [daily.streak(kept, date(2027, 1, n)) for n in (1, 2, 3)] == [3, 3, 0]


def test_a_file_with_an_impossible_day_is_refused(visit):
    months = {"2027-02": [[30, 5, 5, 0]]}
    file = edited(visit().exported(), lambda data: data["daily"].update(gin={"months": months}))
    assert "daily.2027-02-30" in visit(MemoryStorage()).offer_file(file).dialog_text


def test_a_deal_opened_on_its_day_but_begun_later_does_not_count(visit):
    player = visit().send(Follow("daily"))
    player.device.time += DAY
    play_carelessly(player).think()
    assert daily_of(player.profile, "gin").value == Daily()
    assert "not counted" in player.says(player.table.practice)


def test_a_page_left_open_overnight_offers_the_new_deal(visit):
    player = visit().send(Follow("daily")).until("showdown", "over").think()
    assert "today" not in player.buttons
    player.device.time += DAY
    assert "today" in player.send(GoOn()).buttons
    assert "daily" in player.send(Back(), Open("menu")).buttons
    assert player.send(Back()).press("today").game == daily.deal_of(TODAY + timedelta(1), KIND)


def test_declining_one_days_deal_does_not_silence_the_next(visit):
    player = visit().send(Follow("daily")).until("showdown", "over").think()
    player.device.time += DAY
    assert "today" not in player.send(GoOn(), Back()).press("dismiss").buttons
    player.device.time += DAY
    assert "today" in player.send(Open("menu"), Back()).buttons
