import json
from dataclasses import replace
from random import Random

import pytest

from gin.ai.heuristic import heuristic
from gin.ai.player import conclude
from gin.app.results import standing
from gin.app.screen import Side, describe
from gin.app.setup import Setup
from gin.app.statistics import count, recent_for, totals_for
from gin.app.status import prompt
from gin.engine.cards import each, lowest
from gin.engine.melds import deadwood
from gin.engine.moves import DRAW, TAKE
from gin.engine.rules import RULE_SETS, Rules
from gin.saves.documents import RECENT_GAMES, Settings, Statistics, Totals
from gin.saves.records import Match
from gin.text.catalogue import Catalogue
from tests.engine.test_scoring import sheet_of
from tests.helpers import play, position
from tests.scenes import (
    DISCARDING,
    DRAWING,
    MemoryStorage,
    can_end_game,
    find_game,
    has_layouts,
    history,
    knocks,
    saved,
)

ENGLISH = Catalogue("en")


def step(session):
    if session.game.hand.over:
        session.next_hand()
    elif session.computer_to_move:
        conclude(session.move_computer())
    else:
        session.play(heuristic(session.view, Random(0)))


def test_a_first_visit_deals_a_standard_hand_and_saves_it(visit):
    storage = MemoryStorage()
    session = visit(storage)
    assert session.game.rules == RULE_SETS["standard"]
    assert len(describe(session).mine.spots) == 10
    assert json.loads(storage["gin-rummy:game"])["version"] == 1


def test_either_player_may_deal_first(visit):
    assert {visit(MemoryStorage()).game.hand.table.dealer for _ in range(12)} == {0, 1}


def test_a_reload_after_any_move_changes_nothing(visit):
    storage = MemoryStorage()
    session = visit(storage)
    while not session.game.over:
        reloaded = visit(MemoryStorage(storage))
        assert (reloaded.match, reloaded.statistics) == (session.match, session.statistics)
        deals = session.game.hand.over
        step(session)
        step(reloaded)
        assert deals or reloaded.game == session.game
    totals = totals_for(visit(storage).statistics)
    assert totals.games_won + totals.games_lost == 1
    assert totals.hands_won + totals.hands_lost + totals.hands_void == len(session.game.hands)


@pytest.mark.parametrize("writes", range(6))
def test_a_result_counts_once_wherever_the_writes_stop(visit, writes):
    storage = saved(find_game(can_end_game))
    session = visit(storage)
    move = next(move for move in knocks(session.game) if session.game.apply(move).over)
    storage.writes_left = writes
    session.play(move)
    survivor = MemoryStorage(storage)
    resumed = visit(survivor)
    if not resumed.game.over:
        resumed.play(move)
    assert visit(survivor).statistics == session.statistics


@pytest.mark.parametrize("writes", range(6))
def test_an_abandoned_game_counts_once_wherever_the_writes_stop(visit, writes):
    storage = saved(find_game(DISCARDING))
    session = visit(storage)
    storage.writes_left = writes
    session.new_game()
    resumed = visit(MemoryStorage(storage))
    if resumed.match.id == "scene":
        assert resumed.statistics == Statistics()
        resumed.new_game()
    assert totals_for(resumed.statistics) == Totals(games_abandoned=1)


def test_leaving_before_a_first_move_is_no_abandonment(visit):
    session = visit(MemoryStorage())
    session.new_game()
    assert session.statistics == Statistics()


def test_a_game_keeps_its_rules_and_the_next_takes_the_new_ones(visit):
    storage = MemoryStorage()
    visit(storage).change_settings(Settings(rule_set="oklahoma", rules=RULE_SETS["oklahoma"]))
    session = visit(storage)
    assert session.game.rules == RULE_SETS["standard"]
    session.new_game()
    assert session.game.rules == RULE_SETS["oklahoma"]


def test_the_screen_shows_the_computers_cards_only_after_the_hand(visit):
    session = visit(MemoryStorage())
    while not session.game.hand.over:
        screen = describe(session)
        assert screen.theirs == Side((), session.game.hand.held[1].bit_count())
        assert screen.drawn is None or screen.drawn in each(session.view.cards)
        step(session)
    screen = describe(session)
    assert len({spot.card for spot in screen.mine.spots + screen.theirs.spots}) == 20


def test_selecting_a_card_shows_what_it_leaves_and_offers_a_knock_exactly_when_legal(visit):
    session = visit(saved(find_game(has_layouts)))
    cards = session.view.cards
    for card in each(session.view.discardable):
        session.select(card)
        screen = describe(session)
        assert screen.deadwood_after == deadwood(cards ^ 1 << card)
        assert ("knock" in screen.allowed) == (screen.deadwood_after <= 10)


def test_an_illegal_attempt_says_why_and_changes_nothing(visit):
    session = visit(saved(find_game(DRAWING)))

    def complaint():
        return ENGLISH.text(describe(session).refusal)

    session.select(lowest(session.view.cards))
    assert (complaint(), session.selected) == ("A turn begins with a draw.", None)
    session.play(TAKE)
    before = session.game
    session.play(DRAW)
    assert complaint() == "You already hold eleven cards."
    session.select(before.hand.drawn)
    session.play(session.discard_move)
    assert "just took" in complaint()
    session.select(lowest(session.view.discardable))
    session.play(session.knock_move)
    assert complaint().endswith("the limit is 10.")
    assert session.game == before


def totals_after(game):
    return totals_for(count(Statistics(), Match("id", "casual", game), 0))


def test_each_kind_of_hand_is_counted_under_its_own_name():
    game = play(position(second="Ac Ad As 5h 6h 7h 9s Ts 8s 2d"), "take")
    assert totals_after(play(game, "knock Ks")) == Totals(
        hands_won=1, points_won=1, best_hand=1, knocks=1
    )
    assert totals_after(play(game, "knock Ah")) == Totals(
        hands_lost=1, points_lost=33, knocks=1, undercuts_suffered=1
    )
    assert totals_after(play(game, "discard Ks", "take", "knock 2d")) == Totals(
        hands_won=1, points_won=35, best_hand=35, undercuts_made=1
    )
    gin = play(position("2c 3c 4c 7d 8d 9d Jh Js Jc Ks", then="5c"), "take", "knock Ks")
    assert totals_after(gin) == Totals(
        games_won=1, streak=1, best_streak=1, hands_won=1, points_won=108, best_hand=108, gins=1
    )


def test_streaks_and_lists_follow_the_filter():
    statistics = history(12)
    for group in ("all", "standard", "traditional"):
        outcomes = "".join(game.outcome[0] for game in recent_for(statistics, "casual", group))
        totals = totals_for(statistics, "casual", group)
        assert (totals.games_won, totals.games_lost) == (outcomes.count("w"), outcomes.count("l"))
        assert totals.streak == len(outcomes.split("l")[-1])
        assert totals.best_streak == max(map(len, outcomes.split("l")))
    assert len(recent_for(statistics, group="traditional")) == 4


def test_totals_outlive_the_list_of_recent_games():
    statistics, game = Statistics(), find_game(lambda game: game.over, Rules(target=1))
    for n in range(RECENT_GAMES + 5):
        statistics = count(statistics, Match(str(n), "casual", game), n)
    totals = totals_for(statistics, group="custom")
    assert totals.games_won + totals.games_lost == len(statistics.recent) + 5


def test_a_reset_is_not_undone_by_a_reload(visit):
    storage = saved(find_game(lambda game: game.over), history(2))
    visit(storage).reset_statistics()
    assert totals_for(visit(storage).statistics) == Totals()


def test_the_form_names_an_impossible_choice_and_a_set_clears_it():
    setup = Setup(Settings())
    setup.choose("rule_set", "oklahoma")
    setup.choose("opening", "eleven")
    assert "needs an upcard" in ENGLISH.text(setup.fault[1])
    setup.choose("rule_set", "traditional")
    setup.choose("undercut_bonus", "-3")
    assert ENGLISH.text(setup.fault[1]) == "Undercut bonus: enter a whole number from 0 to 500."
    setup.choose("undercut_bonus", " 25 ")
    assert (setup.fault, setup.changes) == (None, 1)
    assert setup.applied_to(Settings()).rules == replace(
        RULE_SETS["traditional"], undercut_bonus=25
    )


def test_the_last_turn_warns_a_player_who_could_knock():
    game = find_game(knocks)
    last = game._replace(hand=game.hand._replace(table=game.hand.table._replace(stock=2)))
    assert (prompt(game.hand.view(0)).key, prompt(last.hand.view(0)).key) == (
        "prompt.knock",
        "prompt.last-knock",
    )


def test_hollywood_shows_the_score_of_the_first_open_game():
    sheet = sheet_of(RULE_SETS["hollywood"], "a60 a50 b9")
    points, target = standing(sheet)
    assert (points, ENGLISH.text(target)) == ((50, 9), "game 2, to 100")
