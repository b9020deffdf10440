"""A hand by keyboard alone, by touch alone and by dragging; and what is announced."""

import re

import pytest
from playwright.sync_api import expect

from gin.app.display.seating import Seating
from gin.app.table.narration import log
from gin.core.cards import rank_of
from gin.core.french import card_name, parse_card
from gin.core.moves import DRAW, Action
from gin.text.catalogue import Catalogue
from tests.scenes import DISCARDING, DRAWING, find_game, knocks, saved, solo

FRESH = find_game(lambda game: DRAWING(game) and not game.hand.moves)
RECORD_ANNOUNCEMENTS = """() => {
  globalThis.heard = [];
  new MutationObserver(changes => changes.forEach(change => {
    heard.push(...[...change.addedNodes].map(node => node.textContent));
  })).observe(document.querySelector("[aria-live]"), {childList: true});
}"""
RECORD_ANIMATIONS = """() => {
  globalThis.animated = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    animated.push([this.closest("[id]").id, Object.keys(frames)[0], timing.duration ?? timing]);
    return animate.call(this, frames, timing);
  };
}"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(tab, start, end):
    tab.page.mouse.move(*start)
    tab.page.mouse.down()
    tab.page.mouse.move(*end, steps=4)
    tab.page.mouse.up()


def focused(tab, attribute):
    return tab(":focus").get_attribute(attribute)


def test_a_hand_by_keyboard_alone_with_every_move_announced_once(new_tab):
    tab, words = new_tab(saved(FRESH), size=(1440, 900), locale="fr").open(), Catalogue("fr")
    tab.page.evaluate(RECORD_ANNOUNCEMENTS)
    press = tab.page.keyboard.press
    press("ArrowLeft")
    while tab.phase != "showdown":
        move = tab.good_move()
        if move.card is not None:
            press("Home")
            for _ in range(tab.cards("#hand").index(card_name(move.card))):
                press("ArrowRight")
        press({"draw": "d", "take": "t", "discard": "x", "knock": "k"}[move.action])
        tab.settle()
        expect(tab("main :focus-visible")).to_have_count(1)
    heard, hand = tab.page.evaluate("heard"), tab.game.hand
    moves = [words.text(line) for line in log(hand, Seating(solo(tab.game).players, 0, 0))[1:]]
    told = [text for text in heard if not re.search("Sans elle|gardez-la", text)]
    assert [text[: len(move)] for text, move in zip(told, moves, strict=True)] == moves
    assert " ".join(heard).count(f" {hand.win.points} points. Score") == 1
    assert focused(tab, "data-action") == "next-hand"
    press("Enter")
    assert len(tab.settle().game.hands) == 2


def test_keys_read_out_the_table_and_can_be_turned_off(new_tab):
    game = find_game(lambda game: DRAWING(game) and knocks(game.apply(DRAW)))
    tab, words = new_tab(saved(game)).open(), Catalogue("en")
    answers = {"h": "Deadwood: ", "c": words.spoken(game.hand.table.upcard), "w": "Knock at 10"}
    for key, answer in (answers | {"s": "Score: 0 for you"}).items():
        tab.page.keyboard.press(key)
        expect(tab("#announcer p").last).to_contain_text(answer)
    assert tab.page.get_by_role("button", name=re.compile(", in a (run|set)$")).count() >= 3
    tab.page.keyboard.press("?")
    expect(tab("#dialog")).to_contain_text("Read out the score")
    tab.page.keyboard.press("Escape")
    for action in ("menu", "settings"):
        tab(f"[data-action={action}]").press("Enter")
    tab("#field-shortcuts").uncheck()
    tab.page.keyboard.press("Escape")
    assert focused(tab, "data-action") == "menu"
    tab.page.keyboard.press("d")
    assert tab.game == game


def test_a_hand_by_touch_alone_while_cards_travel(new_tab):
    storage = saved(FRESH, speed="fast", sounds=True)
    tab = new_tab(storage, (360, 640), has_touch=True, is_mobile=True, reduced_motion=None).open()
    tab.page.evaluate(RECORD_ANIMATIONS)
    while tab.phase != "showdown":
        move, moves = tab.good_move(), len(tab.game.hand.moves)
        if move.card is not None:
            tab.card(move.card).tap()
        piles = {"draw": "#stock", "take": "#upcard"}
        tab(piles.get(move.action, f"[data-action={move.action}]")).tap()
        assert tab.settle().game.hand.moves[moves][:2] == move[:2]
    animated = tab.page.evaluate("animated")
    assert {"hand", "upcard", "opponent"} <= {where for where, _, _ in animated}
    assert {what for _, what, _ in animated} <= {"transform", "opacity"}


def test_the_card_that_the_computer_takes_is_shown_long_enough(new_tab):
    taken = find_game(
        lambda game: (
            game.hand.table.just_taken is not None
            and game.hand.table.turn == 1
            and len(game.hand.moves) > 2
        )
    )
    before = taken.rewound(len(taken.hand.moves) - 2)
    tab = new_tab(saved(before), reduced_motion=None).open()
    tab.page.evaluate(RECORD_ANIMATIONS)
    tab.click_move(taken.hand.moves[-2])
    assert ["piles", "transform", 1100] in tab.page.evaluate("animated")
    expect(tab(".ghost")).to_have_count(0)


def test_a_travelling_card_does_not_catch_a_press(new_tab):
    tab = new_tab(saved(FRESH), reduced_motion=None)
    tab.page.add_init_script("""const animate = Element.prototype.animate;
      Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        animation.pause();
        return animation;
      };""")
    tab.open().page.mouse.click(*centre(tab("#stock")))  # The whole deal still lies on it.
    assert tab.game == FRESH.apply(DRAW)
    tab.page.mouse.click(*centre(tab("#hand button").first))
    expect(tab("#hand button").first).to_have_attribute("aria-pressed", "true")


def test_with_reduced_motion_nothing_travels(new_tab):
    tab = new_tab(saved(FRESH)).open()
    tab.page.evaluate(RECORD_ANIMATIONS)
    tab.click_move(DRAW)
    tab.click_move(tab.good_move())
    assert tab.page.evaluate("animated") == []


def test_a_hand_by_dragging(new_tab):
    tab = new_tab(saved(FRESH)).open()
    while tab.phase != "showdown":
        move, moves = tab.good_move(), len(tab.game.hand.moves)
        if move.action is Action.KNOCK:
            tab.click_move(move)
        elif move.action is Action.DISCARD:
            drag(tab, centre(tab.card(move.card)), centre(tab("#upcard")))
        else:
            drag(tab, centre(tab("#stock" if move == DRAW else "#upcard")), centre(tab("#hand")))
        assert tab.settle().game.hand.moves[moves][:2] == move[:2]
        expect(tab(".dragged, [data-drop]")).to_have_count(0)


def test_a_finger_drags_too(new_tab):
    tab = new_tab(saved(FRESH), has_touch=True, is_mobile=True).open()
    touch, (x, y) = tab.page.context.new_cdp_session(tab.page), centre(tab("#stock"))
    for kind, down in (("touchStart", 0), ("touchMove", 60), ("touchMove", 200)):
        touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y + down}]}
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tab.wait_for_phase("discard")
    assert tab.game == FRESH.apply(DRAW)


@pytest.mark.parametrize("pile", ["#stock", "#upcard"])
def test_a_double_tap_draws_once_and_throws_nothing(new_tab, pile):
    tab = new_tab(saved(FRESH)).open()
    tab(pile).dblclick()
    assert (tab.phase, len(tab.game.hand.moves)) == ("discard", 1)
    tab("#hand button").first.dblclick()
    assert tab.phase == "discard"


def test_a_double_tap_on_knock_does_not_skip_the_showdown(new_tab):
    game = find_game(lambda game: knocks(game) and not game.apply(knocks(game)[0]).over)
    tab = new_tab(saved(game), (360, 640)).open()
    tab.select(knocks(game)[0].card)
    tab("[data-action=knock]").dblclick(position={"x": 105, "y": 20})
    assert tab.phase == "showdown"


def test_sorting_and_an_own_order_that_survives_draws_and_reloads(new_tab):
    tab = new_tab(saved(FRESH), (1440, 900)).open()
    tab.press("sort")
    tab.press("rank")
    order = tab.cards("#hand")
    ranks = [rank_of(parse_card(name)) for name in order]
    assert ranks == sorted(ranks)
    x, y = centre(tab("#hand button").nth(4))
    drag(tab, centre(tab("#hand button").first), (x + 10, y))
    order.insert(4, order.pop(0))
    assert tab.cards("#hand") == order
    tab.click_move(DRAW)
    order.append(card_name(tab.game.hand.drawn))
    assert tab.reload().cards("#hand") == order
    tab("#hand button").last.focus()
    tab.page.keyboard.press("Shift+Home")
    assert (tab.cards("#hand"), focused(tab, "data-card")) == ([order[-1], *order[:-1]], order[-1])


def test_a_tap_that_slides_is_still_a_tap(new_tab):
    tab = new_tab(saved(FRESH), (360, 640), has_touch=True, is_mobile=True).open()
    touch = tab.page.context.new_cdp_session(tab.page)
    for target, slide in (("#stock", 20), ("#hand button", 10), ("#hand > :nth-child(2)", 20)):
        x, y = centre(tab(target).first)
        for kind, points in (("Start", [(x, y)]), ("Move", [(x + slide, y)]), ("End", [])):
            points = [{"x": x, "y": y} for x, y in points]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        tab.wait_for_phase("discard")
    expect(tab("#hand button").nth(1)).to_have_attribute("aria-pressed", "true")
    assert tab.game == FRESH.apply(DRAW)


def test_x_throws_the_card_that_has_the_focus_ring(new_tab):
    tab = new_tab(saved(FRESH)).open()
    for key in ("ArrowLeft", "d"):
        tab.page.keyboard.press(key)
    card = parse_card(focused(tab, "data-card"))
    tab.page.keyboard.press("x")
    assert tab.settle().game.hand.moves[1].card == card


def test_the_log_and_the_memory_aid(new_tab):
    game = find_game(lambda game: DISCARDING(game) and game.hand.view(0).known)
    tab = new_tab(saved(game)).open()
    expect(tab("#memory")).to_be_hidden()
    tab.press("settings")
    tab("#field-memory_aid").check()
    tab.press("close")
    expect(tab("#memory .card-map > .thrown")).to_have_count(len(game.hand.table.pile))
    expect(tab("#memory .card-map > .held")).to_have_count(game.hand.view(0).known.bit_count())
    tab.press("log")
    expect(tab(".log li")).to_have_count(len(game.hand.moves) + 1)
