import pytest

from gin.app.games.gin.lessons import BASICS, LESSONS
from gin.app.intents import Back, Follow, GoOn, Open, PlayMove
from gin.app.study.scripts import moves_in
from gin.coach.grading import grade
from gin.core.cards import to_set
from gin.core.french import ALL_CARDS, parse_cards
from gin.core.thinking import conclude
from gin.engine.moves import NOTATION
from gin.text.locales import load_text
from tests.app.test_text import assert_reads
from tests.study.helpers import real_game, study


def steps_of(name):
    return [step for scene in LESSONS[name] for step in scene.steps]


def play_through(player, name, choice=0):
    """Yields the hand at each step, before it is answered."""
    for step in steps_of(name):
        yield step, player.game.hand
        answers = moves_in(step.answers, NOTATION)
        player.send(PlayMove(answers[choice]) if answers else GoOn()).think()


@pytest.mark.parametrize("choice", [0, -1])
@pytest.mark.parametrize("name", LESSONS)
def test_each_lesson_plays_through_whichever_answer_is_chosen(visit, name, choice):
    player = visit().send(Follow("lessons"))
    before = real_game(player.storage)
    for step, hand in play_through(player.press("lesson", name), name, choice):
        assert sorted(hand.deck.order) == list(ALL_CARDS)
        assert_reads(player.screen, player.app.announcements(player.screen))
        assert player.says([player.table.coach, player.table.result])
        wrong = [m for m in hand.view(0).legal_moves() if m not in moves_in(step.answers, NOTATION)]
        for move in wrong[:1] + wrong[-1:]:
            assert player.send(PlayMove(move)).game.hand == hand
            assert ("Try this instead" in player.says(player.table.coach)) == bool(step.answers)
    assert (player.places, study(player).lessons) == (["lessons"], (name,))
    assert real_game(player.storage) == before


@pytest.mark.parametrize("name", LESSONS)
def test_no_lesson_teaches_a_move_that_the_coach_would_mark(visit, name):
    for step, hand in play_through(visit().send(Open("lesson", name)), name):
        for move in moves_in(step.answers, NOTATION):
            # The first lesson does not know of knocking.
            assert conclude(grade(hand.view(0), move)).cost < (6 if name == "melds" else 3)


@pytest.mark.parametrize(
    ("name", "endings"),
    [
        ("knock", [("knock", 17, ""), ("gin", 48, "")]),
        ("layoffs", [("knock", 10, "Td"), ("knock", 7, "8s 9s")]),
        ("undercut", [("undercut", 28, "9h"), ("knock", 2, "")]),
    ],
)
def test_each_showdown_is_the_one_that_its_words_describe(visit, name, endings):
    hands = (hand for _, hand in play_through(visit().send(Open("lesson", name)), name))
    found = [(s.kind, s.points, sum(s.layoffs)) for hand in hands if (s := hand.showdown)]
    assert found == [(kind, points, parse_cards(laid)) for kind, points, laid in endings]


def test_cards_that_are_called_gone_or_live_are_so(visit):
    for name in ("outs", "safety"):
        for step, hand in play_through(visit().send(Open("lesson", name)), name):
            gone = parse_cards(step.shows.get("dead") or step.shows.get("thrown", ""))
            assert not gone & ~to_set(hand.table.pile)
            assert not parse_cards(step.shows.get("outs", "")) & ~hand.view(0).unseen


def test_every_step_has_words_and_no_words_are_left_over():
    cases = {f"{name}-{n + 1}" for name in LESSONS for n in range(len(steps_of(name)))}
    assert set(load_text("en", "study")["lesson.step"]) == cases


def test_a_newcomer_is_offered_the_lessons_and_can_play_after_three(visit):
    player = visit()
    assert (player.table.status.tip, player.buttons) == (None, ["lessons", "dismiss"])
    player.press("lessons")
    for name in BASICS:
        assert "play" not in player.buttons
        list(play_through(player.press("next-lesson"), name))
    assert (player.press("play").places, player.screen.notice) == ([], None)


@pytest.mark.parametrize("leave", [lambda p: p.press("dismiss"), lambda p: p.until("discard")])
def test_the_offer_is_not_repeated(visit, leave):
    assert visit().reloaded().screen.notice
    assert leave(visit()).reloaded().screen.notice is None


def test_no_review_opens_on_a_lesson_and_no_lesson_at_a_step_that_it_lacks(visit):
    player = visit().send(Open("lesson", "knock"))
    assert any(hand.over for _, hand in play_through(player, "knock"))
    assert player.send(Open("review"), Open("deal")).places == ["lesson"]
    assert player.send(Back(), Open("lesson", "knock:99"), Open("lesson", "x")).places == []
