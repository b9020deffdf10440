from random import Random

import pytest
from hypothesis import given, settings

from gin.ai.player import conclude
from gin.ai.simple import simple
from gin.app.links import LinkError, LongLinkError, fragment, read_link
from gin.app.practice import Practice, fresh_deal
from gin.app.review import Review
from gin.app.screen import describe
from gin.engine.moves import DRAW
from gin.saves.records import Match
from tests.app.test_session import step
from tests.helpers import any_rules, states
from tests.scenes import find_game, history, saved

GAME = find_game(lambda game: len(game.earlier) == 1 and game.hand.over)
LINK = fragment(GAME.hand, with_moves=True)


@settings(max_examples=20)
@given(any_rules())
def test_a_link_carries_a_deal_or_a_hand_with_its_rules(rules):
    hand = next(g.hand for g in states(rules, [simple, simple], Random(1)) if g.hand.over)
    assert read_link(fragment(hand, with_moves=True)).hand == hand
    assert read_link(fragment(hand, with_moves=False)).hand == hand.positions()[0]


def test_a_link_to_a_hand_keeps_the_score_that_it_was_played_at():
    assert GAME.hand.table.sheet.totals != (0, 0)
    assert read_link(LINK).hand == GAME.hand


def test_a_link_cut_short_anywhere_is_refused():
    for end in range(len(LINK)):
        with pytest.raises(LinkError):
            read_link(LINK[:end])


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        (LINK.replace("deal=", "deal=f"), LinkError, "wrong seed"),
        (LINK.replace("draw,", "", 1), LinkError, "illegal"),
        (LINK.replace("before=", "before=0.100.0.3,"), LinkError, "over before"),
        (LINK.replace("before=", "before=x"), LinkError, "not an earlier hand"),
        (f"target=0&{LINK}", LinkError, "target must be"),
        (f"<b>=1&{LINK}", LinkError, "<b> is not one of"),
        (LINK.split("moves=")[0] + "moves=draw&end=1", LinkError, "not finished"),
        ("x" * 20_001, LongLinkError, "20001 characters"),
    ],
)
def test_a_damaged_link_names_the_damage(text, kind, cause):
    with pytest.raises(kind, match=cause):
        read_link(text)


@pytest.mark.parametrize("mode", ["replay", "swap", "watch"])
def test_practice_touches_neither_the_game_nor_the_statistics(visit, mode):
    storage = saved(GAME, history(1))
    real = visit(storage)
    before = dict(storage), real.match, real.statistics
    practice = Practice(real, real.match._replace(game=fresh_deal(GAME.hand, mode == "swap")), mode)
    assert practice.view.cards == GAME.hand.positions()[0].held[mode == "swap"]
    practice.note_assistance()
    while not practice.game.hand.over:
        assert (describe(practice).phase == "waiting") >= (mode == "watch")
        step(practice)
    assert (storage, real.match, real.statistics) == before


def test_trying_again_hides_the_answer_until_the_player_has_moved(visit):
    real = visit(saved(GAME))
    review = Review(real.match)
    conclude(review.next_task())
    review.go_to(review.number, min(review.grades[review.number]))
    practice = Practice(real, real.match._replace(game=review.game_here()), "retry")
    assert (practice.judging(), practice.tip, practice.undo_point) == (None, None, None)
    practice.play(DRAW)
    conclude(practice.judging())
    assert (practice.tip.key == "retry.best") == (review.decision.best == DRAW)
    practice.undo()
    assert (practice.game, practice.tip) == (review.game_here(), None)


def test_a_review_grades_every_hand_and_goes_round_the_mistakes():
    review = Review(Match("id", "casual", GAME))
    while task := review.next_task():
        conclude(task)
    assert sorted(review.grades) == [0, 1]
    times = [time for time, _ in review.chances()]
    assert times == sorted(times)
    mistakes = sum(d.grade != "good" for hand in review.grades.values() for d in hand.values())
    visited = set()
    for _ in range(mistakes):
        review.go_to(*review.next_mistake())
        visited.add((review.number, review.step))
        assert review.decision.grade != "good"
    assert len(visited) == mistakes > 0
