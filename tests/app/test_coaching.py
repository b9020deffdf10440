"""Hints on the table, a review that teaches, second tries, and Expert watched."""

from random import Random

import pytest

from gin.ai.levels import STYLES
from gin.app.display.advice import verdict_of
from gin.app.intents import AskHint, Back, Follow, Open, PlayMove, StartGame, Undo
from gin.coach.advice import advise
from gin.coach.grading import choices, grade
from gin.core.coach.findings import Decision
from gin.core.moves import DRAW, TAKE, Move
from gin.core.thinking import conclude
from gin.engine.rules import STANDARD
from gin.games.seats import Computer, Person
from gin.text.catalogue import Catalogue
from tests.helpers import states
from tests.scenes import DISCARDING, DRAWING, find_game, knocks, saved

GAME = next(
    game
    for game in states(STANDARD, [STYLES["beginner"], STYLES["casual"]], Random(1))
    if game.earlier and game.hand.over
)
DECISIONS = {at: conclude(grade(view, move)) for at, view, move in choices(GAME.hand, 0)}
WORST = max(DECISIONS, key=lambda at: DECISIONS[at].cost)


def said(player):
    return player.says(player.table.coach)


@pytest.mark.parametrize("moment", [DISCARDING, DRAWING])
def test_a_hint_lights_its_cards_on_the_table_and_can_be_played(visit, moment):
    game = find_game(lambda game: moment(game) and len(game.hand.moves) > 8)
    advice = conclude(advise(game.hand.view(0)))
    best, player = advice.options[0].move, visit(saved(game)).send(AskHint()).think()
    assert player.screen.dialog is None
    assert player.blocks_of("Because")[0].code == advice.reasons[0].code
    lights = dict(player.table.mine.lights)
    assert all(card in lights for card in range(64) if advice.reasons[0].cards >> card & 1)
    assert player.table.piles.advised is best.action
    assert (player.table.mine.selected, lights.get(best.card, "best")) == (best.card, "best")
    assert player.ledger.matches["gin"].assisted
    assert player.says(player.blocks_of("Because")[0]) in player.heard()
    assert player.press("play-hint").game.hand.moves[-1][:2] == best[:2]
    assert (player.table.coach, player.table.mine.lights) == ((), ())


def test_a_hint_is_put_away_by_its_button_and_gives_way_to_a_refusal(visit):
    player = visit(saved(find_game(DISCARDING))).send(AskHint()).think()
    assert not player.send(PlayMove(DRAW)).table.coach
    assert player.send(AskHint()).think().table.coach
    assert not player.send(AskHint()).table.coach


def test_more_shows_how_the_hand_ends_after_a_knock_and_after_playing_on(visit):
    player = visit(saved(find_game(knocks))).send(AskHint()).think().press("more")
    [shares] = player.blocks_of("Shares")
    assert [round(sum(bar.percents.values()), -1) for bar in shares.bars] == [100, 100]
    assert "If you play on, about" in player.dialog_text
    assert "Knock, discarding" in player.dialog_text
    assert player.blocks_of("CardMap")


def test_a_second_try_is_judged_with_its_reason_before_it_is_played(visit):
    player, worst = visit(saved(GAME)).send(Open("review")).think(), DECISIONS[WORST]
    start = player.press("retry").game
    assert (player.table.coach, "undo" in player.table.controls.allowed) == ((), False)
    assert player.send(PlayMove(worst.played)).think().game == start
    assert f"−{worst.cost:.1f}" in said(player)
    assert player.table.mine.selected == worst.played.card
    assert player.blocks_of("Because")
    assert said(player.send(PlayMove(worst.best)).think()).startswith("That is the best move.")
    assert player.press("play-hint").game.hand.moves[-1][:2] == worst.best[:2]
    player.send(Undo(), PlayMove(worst.played), PlayMove(worst.played))
    assert player.game.hand.moves == GAME.hand.moves[: WORST + 1]


def test_watching_expert_gives_time_to_read_each_reason_and_can_be_paused_and_stepped(visit):
    player = (
        visit(saved(GAME)).send(Open("review")).press("again").press("watch").press("pause").think()
    )
    start = player.game
    assert player.blocks_of("Because")
    assert player.send(AskHint()).think().game == start
    assert len(player.press("step").game.hand.moves) == len(start.hand.moves) + 1
    [job] = player.think().press("pause").app.jobs()
    assert job.wait >= 4
    assert player.think().game.hand.over


def test_in_a_replay_the_computer_repeats_its_moves_for_as_long_as_the_player_does(visit):
    player = visit(saved(GAME)).send(Open("review")).press("again").press("replay")
    for move in GAME.hand.moves:
        player = player.reloaded() if len(player.game.hand.moves) == 4 else player
        player.step() if player.table.phase == "waiting" else player.send(PlayMove(move))
    assert player.game.hand.moves == GAME.hand.moves
    player.send(Back()).press("again").press("replay").until("discard")
    real = GAME.hand.moves[len(player.game.hand.moves)]
    other = next(m for m in player.game.hand.view(0).legal_moves() if m[:2] != real[:2])
    assert player.send(PlayMove(Move(*other))).until("showdown", "over").game.hand.over


@pytest.mark.parametrize("named", ["&level=expert", ""])
def test_a_shared_deal_plays_the_same_whatever_level_the_reader_last_chose(visit, named):
    link, hands = f"deal={GAME.hand.deck.seed}&dealer=0{named}&end=1", []
    for level in ("beginner", "club"):
        player = visit().send(StartGame((Person(), Computer(level)), "standard", STANDARD))
        hands.append(player.send(Follow(link)).until("showdown", "over").game.hand)
        assert player.table.others[0].emblem == (named[7:] or "casual")
    assert hands[0] == hands[1]


def test_a_link_names_the_level_that_was_played(visit):
    link = f"deal={GAME.hand.deck.seed}&dealer=0&level=club&end=1"
    player = visit().send(Follow(link)).until("showdown", "over").send(Open("review"))
    assert player.press("share").press("link-deal").device.copied[0].endswith(f"#{link}")
    assert "names an opponent" in player.send(Follow(link.replace("club", "wizard"))).dialog_text


@pytest.mark.parametrize(
    ("cost", "shown"),
    [(5.99, "Inaccuracy · −5.9"), (6, "Mistake · −6.0"), (9.96, "Mistake · −9.9"), (4.96, "−5.0")],
)
def test_a_cost_is_never_rounded_into_the_next_grade(cost, shown):
    assert shown in Catalogue("en").text(verdict_of(Decision(DRAW, TAKE, cost, 0)).wording)
