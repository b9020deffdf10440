import gzip
from dataclasses import replace
from random import Random

import pytest

from gin.ai.levels import STYLES
from gin.app.intents import Back, Follow, GoOn, Open, PlayMove, Select
from gin.app.profile.standing import rating_after
from gin.app.profile.study import study_of
from gin.app.study.mistakes import MISTAKES_KEPT, after_answer, puzzle_of, with_mistakes
from gin.app.study.puzzles import shipped
from gin.app.study.solution import solution
from gin.cli.site.build import ROOT
from gin.coach.advice import COACH, advise
from gin.coach.ideas import IDEA_OF, IDEAS
from gin.coach.rating import SCALE
from gin.core.coach.findings import idea_in
from gin.core.moves import PASS
from gin.core.thinking import conclude
from gin.engine.moves import parse_move
from gin.games.registry import kind_named
from gin.lab import mining
from gin.saves.study import Mistake, RatedGame, Study
from gin.text.messages import say
from tests.app.test_text import assert_reads
from tests.coach.test_reasons import EITHER_WAY, view_of
from tests.coach.truths import commits
from tests.study.helpers import DAY, next_hand, play_carelessly, real_game, study


def judged(view):
    return conclude(COACH.judge(view))


def result(player):
    return player.table.coach[0].result


def answer(player, right):
    options = conclude(advise(player.game.hand.view(0))).options
    move = options[0 if right else -1].move
    player.send(PlayMove(move))
    if player.table.status.refused:  # It gives up gin, and must be repeated.
        player.send(PlayMove(move))
    return player.think()


def nearest_to(difficulty):
    return min(shipped("gin"), key=lambda puzzle: abs(puzzle.difficulty - difficulty))


def test_there_are_hundreds_from_easy_to_hard_and_all_but_a_few_tempt_a_level():
    puzzles = shipped("gin")
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 400
    assert set(IDEAS) - {"melds"} <= {puzzle.idea for puzzle in puzzles}
    assert sum(puzzle.difficulty == mining.UNMISSED for puzzle in puzzles) <= 20
    assert set(range(9, 17)) <= {puzzle.difficulty // 100 for puzzle in puzzles}
    for puzzle in [p for p in puzzles if p.difficulty > mining.UNMISSED][::10]:
        view, chance = puzzle.game().hand.view(0), Random(1)
        tried = {str(style(view, chance).plain) for style in STYLES.values() for _ in range(60)}
        assert puzzle.lure in tried - set(puzzle.answers)


def test_puzzles_begin_near_the_players_rating_and_follow_their_answers(visit):
    player, skills = visit(), []
    rated = Study((RatedGame("old", 9, True, 500, 5000),))
    study_of(player.profile, "gin").change(rated)
    rating = rating_after(rated.games, SCALE).value
    puzzle = nearest_to(rating - 100)
    assert player.send(Follow("puzzles")).game == puzzle.game()
    assert f"level {puzzle.difficulty}" in player.says(player.table.practice)
    for right in (True, True, False):
        skills.append(study(answer(player, right).send(GoOn())).skill)
        assert ("2 in a row" in player.says(player.table.practice)) == (len(skills) == 2)
    assert rating < skills[0] < skills[1] > skills[2]


def test_puzzles_and_lessons_stay_small():
    files = [*ROOT.glob("gin/app/study/*.*"), *ROOT.glob("gin/text/locales/*/study.py")]
    assert len(gzip.compress(b"".join(path.read_bytes() for path in files))) < 150_000


@pytest.mark.parametrize(("game", "fewest"), [("gin", 400), ("chinchon", 300)])
def test_the_coach_agrees_with_every_answer_and_explains_it_by_the_puzzles_idea(game, fewest):
    """It fails for new weights, which need `gin-rummy mine` again, and may for new reasons."""
    kind = kind_named(game)
    assert len(shipped(game)) >= fewest
    for puzzle in shipped(game):
        view, answers = puzzle.game().hand.view(0), set(map(kind.notation.parse, puzzle.answers))
        lure, judgement = kind.notation.parse(puzzle.lure), conclude(kind.coach.judge(view))
        for answer in answers:
            options, [main, *_], _ = conclude(solution(judgement, answer, lure))
            good = {m.plain for m, cost in options if cost < mining.CLEARLY_WORSE}
            assert (good, kind.study.IDEA_OF.get(main.code)) == (answers, puzzle.idea), puzzle.line
            assert any(commits(puzzle.idea, view, lure, right) for right in answers), puzzle.line


def test_where_to_knock_and_to_play_on_are_both_right_no_reason_argues_against_either():
    view = view_of(*EITHER_WAY)
    answers = parse_move("discard 9d"), parse_move("knock 9d")
    for move in (*answers, parse_move("knock As")):
        options, reasons, _ = conclude(solution(judged(view), move, parse_move("knock As")))
        assert options[0].move == (move if move in answers else answers[0])
        assert set(options) == set(conclude(advise(view)).options)
        assert not any(reason.code.startswith(("ends-", "wait-")) for reason in reasons)


def test_play_outs_confirm_a_true_answer_and_not_one_that_leaves_out_an_equal_move(monkeypatch):
    monkeypatch.setattr(mining, "_LOOKS", (12, 24, 48))

    late = sorted(
        shipped("gin"), key=lambda puzzle: -puzzle.position.count("draw")
    )  # Quick to finish.
    single = next(p for p in late if p.answers == ("take",))
    assert mining.is_confirmed(False, single)
    several = next(p for p in late if p.answers[1:])
    assert not mining.is_confirmed(False, several._replace(answers=several.answers[:1]))


def test_one_decision_is_judged_explained_and_final(visit):
    player = visit()
    before = real_game(player.storage)
    position = player.send(Follow("puzzles")).game
    assert (result(player), position) == ("open", nearest_to(1000).game())
    assert player.send(PlayMove(PASS)).says(player.table.coach) == player.says(
        player.table.status.news
    )
    assert_reads(player.send(Select(None)).screen)
    assert (result(answer(player, right=False)), bool(player.blocks_of("Because"))) == (
        "wrong",
        True,
    )
    assert (result(answer(player, right=True)), player.game) == ("wrong", position)
    assert_reads(player.screen, player.press("more").screen)
    assert result(player.send(Back()).press("next-puzzle")) == "open"
    assert player.game == player.reloaded().game != position
    assert real_game(player.storage) == before


def test_a_move_that_is_as_good_is_accepted(visit):
    puzzle = next(p for p in shipped("gin") if p.answers[1:] and p == nearest_to(p.difficulty))
    player = visit()
    study_of(player.profile, "gin").change(Study(skill=puzzle.difficulty + 100))
    player.send(Follow("puzzles"), PlayMove(parse_move(puzzle.answers[1]))).think()
    assert result(player) == "right"
    headline, reason, *_ = player.table.coach[0].blocks
    assert headline.wording == say("puzzle.right")
    assert not reason.code.startswith("near-")


def days_until_it_returns(player, position):
    for days in range(30):
        if player.send(Follow("puzzles")).game == position:
            return days
        player.device.time += DAY
    return None


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learned(visit):
    player = play_carelessly(visit()).think(idle=True)
    worst = max(study(player).mistakes, key=lambda mistake: mistake.cost)
    study_of(player.profile, "gin").change(replace(study(player), mistakes=(worst,)))
    position, waits = puzzle_of(worst).game(), []
    for right in (True, False, True, True, True):
        waits.append(days_until_it_returns(player, position))
        assert result(answer(player, right)) == ("right" if right else "wrong")
    assert [*waits, days_until_it_returns(player, position)] == [0, 3, 1, 3, 10, None]


@pytest.mark.parametrize(("right", "days"), [(True, None), (False, 1)])
def test_a_shipped_puzzle_comes_back_only_if_it_was_missed(visit, right, days):
    player = visit().send(Follow("puzzles"))
    position = player.game
    assert days_until_it_returns(answer(player, right).send(GoOn()), position) == days


def test_few_mistakes_are_kept_but_every_idea_keeps_one():
    many = [Mistake(f"position {n}", "draw", "outs", 700) for n in range(2 * MISTAKES_KEPT)]
    rare = Mistake("the first", "take", "score", 300)
    kept = with_mistakes(Study(), [rare, *many]).mistakes
    assert (len(kept), kept[0], kept[-1]) == (MISTAKES_KEPT, rare, many[-1])
    missed = after_answer(
        Study(mistakes=(many[0],)), "gin", puzzle_of(many[0]), right=False, today=9
    )
    assert many[0] in with_mistakes(missed, many[1:]).mistakes


def test_a_damaged_mistake_is_passed_over(visit):
    player = visit()
    study_of(player.profile, "gin").change(
        Study(mistakes=(Mistake("deal=\ud800", "draw", "outs", 900),))
    )
    assert player.send(Follow("puzzles")).game == nearest_to(1000).game()


def test_a_players_own_mistake_once_solved_is_explained_by_the_idea_it_is_filed_under(visit):
    player = visit()
    for _ in range(2):
        next_hand(play_carelessly(player).think(idle=True))
    mistakes = study(player).mistakes[:8]
    for mistake in mistakes:
        player.send(Open("puzzles", f":{puzzle_of(mistake).id}"))
        best = conclude(advise(player.game.hand.view(0))).options[0].move
        hint = player.send(PlayMove(best)).think().app._places.table.hint
        assert idea_in(hint.advice.reasons, IDEA_OF) == mistake.idea
    assert len({mistake.idea for mistake in mistakes}) > 1


@pytest.mark.slow
def test_what_is_mined_from_a_game_opens_as_a_puzzle():
    found = mining.candidates("chinchon", False, "test")
    assert found
    assert all(one.puzzle.game() for one in found)
