from dataclasses import replace

import pytest

from gin.ai.levels import LEVELS
from gin.app.intents import AskHint, Back, NewGame, Open, PlayMove, Undo
from gin.app.profile import standing
from gin.coach.advice import COACH
from gin.coach.grading import choices
from gin.coach.ideas import IDEA_OF, IDEAS
from gin.coach.rating import SCALE
from gin.core.coach.rating import rating_from, share_against
from gin.core.moves import DRAW
from gin.engine.rules import Rules
from gin.games.match import record_of
from gin.saves.study import RatedGame, Study
from gin.text.locales import LANGUAGES, load_text
from tests.app.test_text import assert_reads
from tests.helpers import mover, position
from tests.scenes import WON, MemoryStorage, find_game, saved, solo, store_on
from tests.study.helpers import next_hand, play_carelessly, study

FRESH = find_game(lambda game: game.hand.table.turn == 0)


def decisions_in(hand):
    return len(list(choices(hand, 0)))


def test_each_hand_is_rated_once_whenever_the_tab_closes(visit):
    player = visit(saved(FRESH)).until("showdown")
    assert study(player).games == ()
    player = player.think(idle=True).reloaded().think(idle=True)
    assert [(g.hands, g.decisions) for g in study(player).games] == [
        (1, decisions_in(player.game.hand))
    ]
    player = next_hand(player).until("showdown", "over").reloaded()
    player.send(Open("progress")).think(idle=True)
    assert study(player).games[0].decisions == sum(map(decisions_in, player.game.hands))


def test_rating_gives_way_to_play_and_goes_on_where_it_stopped(visit):
    player = visit(saved(FRESH)).until("showdown")
    [job] = player.app.jobs()
    whole = sum(1 for _ in job.work())
    player = visit(saved(FRESH)).until("showdown")
    work = player.app.jobs()[0].work()
    for _ in range(whole // 2):
        next(work)
    work.close()
    next_hand(player).until("waiting")
    assert (job.idle, [job.idle for job in player.app.jobs()]) == (True, [False])
    player.until("draw")
    assert sum(1 for _ in player.app.jobs()[0].work()) < 0.7 * whole
    assert study(player).games[0].hands == 1


@pytest.mark.parametrize("help_", [[AskHint()], [PlayMove(DRAW), Undo()]])
def test_only_the_decisions_before_any_help_count(visit, help_):
    player = visit(saved(FRESH)).step().step().until("draw").send(*help_)
    player = player.reloaded().until("showdown").think(idle=True)
    assert study(player).games[0].decisions == 2
    next_hand(player).until("showdown", "over").think(idle=True)
    assert study(player).games[0].decisions == 2 + decisions_in(player.game.hand)
    assert study(player).games[0].scored == 1


def test_an_assisted_game_from_an_earlier_release_does_not_count(visit):
    storage = saved(WON)
    store_on(storage).save("game", record_of(solo(WON)._replace(assisted=True)))
    [game] = study(visit(storage).send(Open("progress")).think(idle=True)).games
    assert (game.ended, game.decisions) == (True, 0)
    assert not solo(WON)._replace(assisted=True).with_help().is_unaided(0, 0)


def test_a_game_that_ended_before_it_was_rated_is_rated_from_its_record(visit):
    player = visit(saved(WON)).send(NewGame(), Open("progress")).think(idle=True)
    assert [g.decisions for g in study(player).games] == [sum(map(decisions_in, WON.hands))]


def test_a_careless_player_is_shown_their_leaks_and_can_practise_one(visit):
    player = visit(saved(FRESH))
    assert "40 more decisions" in player.send(Open("progress")).dialog_text
    player.send(Back())
    while not standing.rating_after(study(player).games, SCALE):
        next_hand(play_carelessly(player).think(idle=True))
    assert standing.rating_after(study(player).games, SCALE).value < SCALE.levels["beginner"]
    leaks = standing.leaks(study(player.send(Open("progress"))))
    assert 2 <= len(leaks) == len(player.blocks_of("Picture")) <= 3
    assert [leak.points for leak in leaks] == sorted((leak.points for leak in leaks), reverse=True)
    assert_reads(player.screen)
    shown = {spot.card for spot in player.blocks_of("Picture")[0].spots}
    player.press("practise", leaks[0].idea)
    assert {spot.card for spot in player.table.mine.spots} == shown

    again = visit().offer_file(player.exported()).press("replace")
    assert study(again) == study(player)
    again.send(Back(), Open("progress")).press("reset").press("erase")
    games = study(again.reloaded().send(Open("progress")).think(idle=True)).games
    assert sum(game.decisions for game in games) == 0


def test_the_report_gives_the_rating_once_its_last_hand_is_in(visit):
    storage = saved(WON)
    store_on(storage).save("study", Study((RatedGame("old", 9, True, 100, 2000),)))
    player = visit(storage).send(Open("report"))
    assert "progress" not in player.buttons
    assert player.think(idle=True).press("progress").places == ["report", "progress"]


def test_the_rating_follows_the_latest_games_and_its_margin_narrows():
    poor, good = RatedGame("a", decisions=100, loss=9000), RatedGame("b", decisions=100, loss=2000)
    curve = standing.curve(Study((poor,) * 10 + (good,) * 20), SCALE)
    assert curve[0].margin > curve[9].margin
    assert curve[0].value == curve[9].value < curve[14].value < curve[29].value
    assert curve[29] == standing.rating_after((good,) * 20, SCALE)


def test_results_correct_the_rating_more_and_more_and_can_pass_expert():
    flawless = RatedGame("a", decisions=80, level="expert", scored=9)
    winning = replace(flawless, gain=9 * 400)  # Four points a hand, luck apart.
    few, many = (standing.rating_after((winning,) * games, SCALE) for games in (5, 100))
    assert standing.rating_after((flawless,) * 5, SCALE).value == SCALE.levels["expert"]
    assert SCALE.levels["expert"] < few.value < many.value - 40
    assert (few.provisional, many.provisional) == (True, False)


def test_the_same_results_count_for_more_against_a_stronger_level():
    game = RatedGame("a", decisions=80, loss=3000, scored=9)
    ratings = [standing.rating_after([replace(game, level=n)] * 20, SCALE).value for n in LEVELS]
    assert ratings == sorted(set(ratings))


def test_the_scale_is_elos_with_the_levels_in_order():
    assert sorted(SCALE.levels, key=SCALE.levels.get) == list(LEVELS)
    assert share_against(1600, 1500) == pytest.approx(0.64, abs=0.001)
    assert rating_from(share_against(1432, 1500), 1500) == pytest.approx(1432)
    plain, doubled = (
        mover(position(then=card, rules=Rules(spade_doubles=True))) for card in ("9d", "2s")
    )
    usual = SCALE.loss_of(6, COACH.stake(plain))
    assert SCALE.loss_of(12, COACH.stake(doubled)) == pytest.approx(usual)
    assert usual > 0


def test_every_cause_belongs_to_an_idea_that_has_words():
    figures = ("forced", "near-", "behind-", "unclear", "numbers", "ends-", "last-void")
    lists = ("melders", "knockers", "namely")
    causes = {
        code for code in load_text("en", "coach")["reason"] if not code.startswith(figures + lists)
    }
    assert causes == set(IDEA_OF)
    assert all(set(load_text(code, "study")["idea.advice"]) == set(IDEAS) for code in LANGUAGES)


def test_damage_to_the_study_is_repaired_from_its_copy_and_told(visit):
    kept, storage = Study(lessons=("melds",)), MemoryStorage()
    store_on(storage).save("study", kept)
    store_on(spoilt := MemoryStorage()).save("study", replace(kept, skill=-1))
    storage["gin-rummy:study"] = spoilt["gin-rummy:study"]
    player = visit(storage).send(Open("lessons"), Back())
    assert (study(player), "restored from a copy" in player.notice_text) == (kept, True)


def test_a_habits_cost_is_its_mean_over_the_games_however_short_they_were():
    games = tuple(
        RatedGame(str(cost), decisions=37, leaks={"outs": 100 * cost}) for cost in (99, 92)
    )
    assert [leak.points for leak in standing.leaks(Study(games))] == [95.5]
