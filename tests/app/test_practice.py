"""Reviews, the practice that they lead to, and the way back."""

import pytest

from gin.app.intents import (
    AskHint,
    Back,
    Follow,
    MoveCard,
    NewGame,
    Open,
    Return,
    SetLanguage,
    SortBy,
)
from gin.app.links import fragment
from gin.app.review.walk import Review
from gin.core.thinking import conclude
from tests.scenes import find_game, history, saved, solo

GAME = find_game(lambda game: len(game.earlier) == 1 and game.hand.over and not game.over)
DEAL = fragment(GAME.hand, GAME.hand.table.dealer ^ 1, with_moves=False)


@pytest.mark.parametrize("mode", ["replay", "swap", "watch"])
def test_practice_writes_nothing(visit, mode):
    player = visit(saved(GAME, history(1)))
    before = dict(player.storage)
    player.send(Open("review")).press("again").press(mode)
    assert player.game.hand.held[0] == GAME.hand.positions()[0].held[mode == "swap"]
    player.send(SortBy("suit"), MoveCard(player.table.mine.spots[0].card, 3))
    for refused in (NewGame(), Open("progress"), Open("new-game")):
        assert player.send(refused).screen.dialog is None
    player.until("showdown", "over")
    assert (player.storage, player.send(Back(), Back()).game) == (before, GAME)


def test_sorting_a_shared_deal_leaves_the_settings_and_the_language_alone(visit):
    player = visit().send(Follow(DEAL), SetLanguage("fr"))
    before = dict(player.storage)
    assert player.send(SortBy("rank"), AskHint()).think().storage == before
    assert player.profile.settings.language == "fr"


def test_expert_is_not_called_you(visit):
    player = visit(saved(GAME)).send(Open("review")).press("again").press("watch")
    said = []
    while not player.game.hand.over:
        assert player.table.phase == "waiting"
        said.append(player.says(player.step().table._replace(coach=())))
    said += [player.send(Open("log")).dialog_text, player.send(Back(), Open("review")).dialog_text]
    assert "Expert drew" in " ".join(said)
    assert not any("You " in text or "Your " in text or " you " in text for text in said)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_review_grades_every_hand_and_goes_round_the_mistakes(seat):
    review = Review(solo(GAME), seat)
    while job := review.next_job():
        conclude(job.work())
    assert sorted(review.grades) == [0, 1]
    chances = review.chances()
    assert [time for time, _ in chances] == sorted(time for time, _ in chances)
    assert (chances[-1][1] > 0.5) == (GAME.sheet.totals[seat] > GAME.sheet.totals[1 - seat])
    mistakes = sum(d.grade != "good" for hand in review.grades.values() for d in hand.values())
    visited = set()
    for _ in range(mistakes):
        review.go_to(*review.next_mistake())
        visited.add((review.number, review.step))
        assert review.decision.grade != "good"
    assert len(visited) == mistakes > 0


def test_back_retraces_each_step_to_exactly_where_the_player_was(visit):
    player = visit(saved(GAME)).send(NewGame()).press("start").until("draw")
    screens = [player.screen]
    screens.append(player.send(Open("progress")).press("level", "casual").screen)
    screens.append(player.press("review-game", "scene").screen)
    screens.append(player.press("review-hand", "0").press("forward").screen)
    player.press("again").press("replay").step()
    assert [entry.fragment for entry in player.screen.history] == [
        "",
        "progress",
        "progress",
        "review",
        "replay",
    ]
    again = visit(type(player.storage)(player.storage)).send(Return(player.addresses))
    assert again.screen == player.screen
    for screen in reversed(screens):
        assert player.send(Back()).screen == again.send(Back()).screen == screen


def test_reloading_a_shared_deal_keeps_its_moves_and_its_link(visit):
    player = visit().send(Follow(DEAL)).step().step().think()
    again = player.reloaded()
    assert (len(again.game.hand.moves), again.game) == (4, player.game)
    assert again.screen.history[-1].fragment == DEAL
    assert again.step().step().think().game == player.step().step().think().game


@pytest.mark.parametrize(
    "anchor", ["top", "helpful", ":~:text=gin", "x" * 30_000, "replay"], ids=len
)
def test_an_anchor_that_is_not_ours_is_ignored(visit, anchor):
    player = visit().send(Open("help"))
    assert player.screen == player.send(Follow(anchor)).screen


@pytest.mark.parametrize(
    "address",
    ["practice?x", "review?none", "review??a/b/c", "import", "daily?x", "day", "comparison"],
)
def test_history_that_no_longer_makes_sense_leads_to_the_table(visit, address):
    assert visit(saved(GAME)).send(Return(("", address, "help"))).places == []
