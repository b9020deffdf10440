import pytest

from gin.app.intents import Back, NewGame, Open, PlayMove
from gin.app.profile.statistics import Selection, count, totals_for
from gin.coach.grading import choices
from gin.engine.rules import Rules
from gin.saves.documents import RECENT_GAMES, Statistics, Totals
from tests.helpers import play, position
from tests.scenes import (
    DISCARDING,
    DRAWING,
    MemoryStorage,
    can_end_game,
    find_game,
    history,
    knocks,
    ledger_in,
    saved,
    solo,
)

ONE_HAND = find_game(lambda game: game.over, Rules(target=1))


def totals_after(game):
    return totals_for(count(Statistics(), solo(game), 0))


def test_each_kind_of_hand_is_counted_under_its_own_name():
    game = play(position(second="Ac Ad As 5h 6h 7h 9s Ts 8s 2d"), "take")
    assert totals_after(play(game, "knock Ks")) == Totals(
        hands_won=1, points_won=1, best_hand=1, counts={"knocks": 1}
    )
    assert totals_after(play(game, "knock Ah")) == Totals(
        hands_lost=1, points_lost=33, counts={"knocks": 1, "undercuts_suffered": 1}
    )
    assert totals_after(play(game, "discard Ks", "take", "knock 2d")) == Totals(
        hands_won=1, points_won=35, best_hand=35, counts={"undercuts_made": 1}
    )
    gin = play(position("2c 3c 4c 7d 8d 9d Jh Js Jc Ks", then="5c"), "take", "knock Ks")
    assert totals_after(gin) == Totals(
        games_won=1,
        streak=1,
        best_streak=1,
        hands_won=1,
        points_won=108,
        best_hand=108,
        counts={"gins": 1},
    )


def test_streaks_and_lists_follow_the_filter():
    statistics = history(12)
    for group in ("all", "standard", "traditional"):
        outcomes = "".join(
            game.outcome[0]
            for game in filter(Selection("casual", group).includes, statistics.recent)
        )
        totals = totals_for(statistics, Selection("casual", group))
        assert (totals.games_won, totals.games_lost) == (outcomes.count("w"), outcomes.count("l"))
        assert totals.streak == len(outcomes.split("l")[-1])
        assert totals.best_streak == max(map(len, outcomes.split("l")))
    assert sum(map(Selection(group="traditional").includes, statistics.recent)) == 4


def test_totals_outlive_the_list_of_recent_games():
    statistics, game = Statistics(), find_game(lambda game: game.over, Rules(target=1))
    for n in range(RECENT_GAMES + 5):
        statistics = count(statistics, solo(game, str(n)), n)
    totals = totals_for(statistics, Selection(group="custom"))
    assert totals.games_won + totals.games_lost == len(statistics.recent) + 5


@pytest.mark.parametrize("writes", range(6))
def test_a_result_counts_once_wherever_the_writes_stop(visit, writes):
    player = visit(saved(find_game(can_end_game)))
    move = next(move for move in knocks(player.game) if player.game.apply(move).over)
    player.storage.writes_left = writes
    player.send(PlayMove(move))
    resumed = visit(MemoryStorage(player.storage))
    if not resumed.game.over:
        resumed.send(PlayMove(move))
    assert ledger_in(resumed.storage).statistics == player.ledger.statistics


@pytest.mark.parametrize("writes", range(6))
def test_an_abandoned_game_counts_once_wherever_the_writes_stop(visit, writes):
    game = find_game(DISCARDING)
    player = visit(saved(game)).send(NewGame())
    assert "Abandon the game in progress?" in player.dialog_text
    player.storage.writes_left = writes
    player.press("start")
    resumed = visit(MemoryStorage(player.storage))
    if resumed.game == game:
        assert resumed.ledger.statistics == Statistics()
        resumed.send(NewGame()).press("start")
    assert totals_for(resumed.ledger.statistics) == Totals(games_abandoned=1)


def test_leaving_before_a_first_move_is_no_abandonment(visit):
    assert visit().send(NewGame()).press("start").ledger.statistics == Statistics()


def test_they_are_filtered_and_erased_only_after_asking_and_for_good(visit):
    player = visit(saved(ONE_HAND, history(6))).send(Open("progress"))
    before = player.ledger.statistics
    won = totals_for(before, Selection(group="traditional")).games_won
    assert f"{won} of 2" in player.press("group", "traditional").dialog_text
    assert player.press("reset").press("close").ledger.statistics == before
    player.press("reset").press("erase")
    assert totals_for(player.reloaded().ledger.statistics) == Totals()
    assert not any(":record:" in key for key in player.storage)


def test_looking_at_them_has_the_coach_grade_new_games(visit):
    player = visit(saved(ONE_HAND)).send(Open("progress")).think(idle=True)
    errors = ledger_in(player.storage).statistics.recent[0].errors
    counted = errors.draws.decisions + errors.discards.decisions + errors.knocks.decisions
    assert counted == len(list(choices(ONE_HAND.hand, 0)))
    assert "Points given away in 100 decisions" in player.dialog_text


@pytest.mark.parametrize("finished", [0, 1])
def test_only_a_game_with_a_finished_hand_offers_a_review(visit, finished):
    game = find_game(lambda g: DRAWING(g) and len(g.hand.moves) > 3 and len(g.earlier) == finished)
    player = visit(saved(game)).send(Open("review"))
    assert player.places == ["review"] * finished
    player.send(Back(), NewGame()).press("start").send(Open("progress"))
    assert "Abandoned" in player.dialog_text
    assert player.buttons.count("review-game") == finished
