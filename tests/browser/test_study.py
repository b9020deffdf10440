"""Lessons, puzzles, the daily deal and duels, by their public addresses."""

from playwright.sync_api import expect

from gin.app.games.gin.lessons import LESSONS
from gin.app.intents import Follow
from gin.app.links import fragment
from gin.app.profile.study import daily_of, study_of
from gin.app.study.scripts import moves_in
from gin.core.thinking import conclude
from gin.engine.moves import NOTATION, parse_move
from gin.engine.rules import Rules
from tests.app.driver import Visit
from tests.browser.looks import SMALL_PHONE, audit, prepared, resize
from tests.scenes import DRAWING, can_end_game, find_game, knocks, profile_in, saved
from tests.study import test_duels as duels
from tests.study.test_puzzles import nearest_to

SHARE_SHEET = "navigator.share = async (data) => { globalThis.shared = data }"


def test_a_newcomer_takes_a_lesson_and_solves_a_puzzle(new_tab):
    tab = prepared(new_tab, None)
    faults = audit(tab, "offer")
    tab.press("lessons")
    faults += audit(tab, "lessons")
    tab.press("next-lesson")
    faults += audit(tab, "lesson")
    for step in LESSONS["melds"][0].steps:
        if step.answers:
            tab.click_move(moves_in(step.answers, NOTATION)[0])
        else:
            tab("[data-action=next-step]").press("Enter")
    expect(tab("#lessons button").first).to_contain_text("Finished")

    tab.open("#puzzles")
    expect(tab("#puzzle")).to_have_attribute("data-result", "open")
    faults += audit(tab, "question")
    for size in ((320, 480), (568, 280), (360, 640)):
        resize(tab, size)
        assert tab("#memory .suit").first.bounding_box()["height"] >= 13
    tab.click_move(parse_move(nearest_to(1000).answers[0]))
    expect(tab("#puzzle")).to_have_attribute("data-result", "right", timeout=30_000)
    faults += audit(tab.wait_for_reason(), "puzzle")
    study = study_of(profile_in(tab.storage), "gin").value
    assert (study.lessons, list(study.puzzles)) == (("melds",), [nearest_to(1000).id])
    assert not faults, "\n".join(map(str, faults))


def test_the_drill_takes_five_marks_and_shows_the_truth(new_tab):
    tab = prepared(new_tab, saved(find_game(DRAWING))).open("#reading")
    for place in range(5):
        tab(".picker button:not([data-placed])").nth(place).press("Enter")
    expect(tab("[data-action=check]")).to_be_enabled(timeout=60_000)
    faults = audit(tab, "drill")
    tab.press("check")
    expect(tab("#dialog h3")).to_contain_text("Right out of 5")
    assert faults + audit(tab, "truth") == []


def test_the_daily_deal_is_compared_and_shared_and_back_leads_to_the_game(new_tab):
    game = find_game(DRAWING)
    tab = prepared(new_tab, saved(game)).open("#daily")
    tab.page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    expect(tab("[data-action=hint]")).to_be_hidden()
    while tab.phase != "showdown":
        if tab.phase == "draw":
            tab("#stock").press("Enter")
        else:
            tab("#hand [data-drawn]").press("x")
        tab.settle()
    tab("[data-action=onward]:visible").press("Enter")
    expect(tab("#dialog")).to_contain_text("Streak: 1 day", timeout=60_000)
    faults = audit(tab, "day")
    tab.press("share")
    shared = tab.page.evaluate("shared")
    assert "Expert" in shared["text"]
    assert shared["url"] == f"{tab.url}#daily"
    assert len(daily_of(profile_in(tab.storage), "gin").value.months) == 1
    for _ in range(2):
        tab.page.go_back()
    tab.wait_for_phase("draw")
    assert tab.game == game
    assert not faults, "\n".join(map(str, faults))


def test_a_hand_is_rated_in_idle_time_and_a_challenger_s_name_stays_text(new_tab):
    game = find_game(lambda g: can_end_game(g) and len(g.hand.moves) < 9, Rules(target=1))
    tab = new_tab(saved(game)).open()
    tab.click_move(knocks(game)[0])
    tab.page.wait_for_function("() => localStorage['gin-rummy:study']")
    assert study_of(profile_in(tab.storage), "gin").value.games[0].decisions > 0

    tab.open("#challenge&" + fragment(tab.game.hand, 0, True, "casual", name="<img src=x>"))
    expect(tab("#practice-bar")).to_contain_text("<img src=x>’s challenge")
    assert tab("img[src=x]").count() == 0


def test_a_duel_opens_by_its_link_and_a_reply_is_compared_while_the_coach_counts(new_tab):
    tab = new_tab(size=SMALL_PHONE).open("#" + duels.LINK)
    expect(tab("body")).to_have_attribute("data-place", "duel")
    tab.page.close()
    player = Visit().send(Follow(duels.LINK))
    duels.play_all(player)
    for _ in range(6):  # Expert's hands.
        conclude(player.app.jobs()[0].work())
    tab = prepared(new_tab, player.storage)
    tab.page.evaluate("link => { location.hash = link }", duels.reply("<img src=x>", "casual"))
    expect(tab("#dialog")).to_contain_text("<img src=x>’s reply has been added")
    expect(tab("#dialog img")).to_have_count(0)
    assert "plays" not in tab.page.url
    faults = audit(tab, "results")
    tab("[data-action=compare]").first.click()
    expect(tab("#dialog progress")).to_have_count(0)
    assert faults + audit(tab, "comparison") == []
