"""The table as a player holds it: the size of the cards, the turn's buttons, and the margin."""

import pytest
from playwright.sync_api import expect

from gin.core.moves import DRAW, Action
from gin.engine.melds import arrange
from gin.games.chinchon import KIND
from tests.browser.looks import DESKTOP, SMALL_PHONE, resize
from tests.chinchon import scenes as chinchon
from tests.scenes import DISCARDING, DRAWING, find_game, has_layoffs, knocks, saved

# Of each card: its height, and the pixels across its top on which a tap would reach it.
REACH = """cards => cards.map(card => {
  const box = card.firstElementChild.getBoundingClientRect();
  let reach = 0;
  for (let x = box.left + 0.5; x < box.right; x++) {
    reach += document.elementFromPoint(x, box.top + 32) === card;
  }
  return [box.height, reach, Math.round(box.top / 60)];
})"""


def longest_row(game):
    return DISCARDING(game) and sum(arrange(game.hand.held[0]).melds).bit_count() == 3


def two_melds(game):
    return DISCARDING(game) and len(KIND.arrange(game.hand.held[0], game.rules).melds) == 2


@pytest.mark.parametrize("seats", ["gin", 2, 4])
def test_on_a_small_phone_the_cards_are_large_and_easy_to_hit_at_every_text_size(new_tab, seats):
    if seats == "gin":
        storage = saved(find_game(longest_row), memory_aid=True)
    else:
        storage = chinchon.saved(chinchon.find_game(two_melds, seats=seats))
    tab = new_tab(storage, SMALL_PHONE).open()
    for size in ("normal", "large", "largest"):
        tab("html").evaluate("(root, size) => { root.dataset.textSize = size }", size)
        heights, reaches, rows = zip(*tab("#hand .card").evaluate_all(REACH), strict=True)
        assert (min(heights) >= 120, min(reaches) >= 32) == (True, True), (heights, reaches)
        assert len(set(rows)) == (2 if seats == "gin" else 1)


def test_the_large_buttons_are_the_choices_of_the_moment(new_tab):
    game = find_game(lambda game: DRAWING(game) and not knocks(game.apply(DRAW)))
    tab = new_tab(saved(game), SMALL_PHONE).open()
    buttons = tab("#actions button:visible")
    expect(buttons).to_contain_text(["Draw", "Take"])
    expect(tab("#actions button:visible:enabled")).to_have_count(2)
    depth = tab("#deck").get_attribute("style")
    tab.press("draw")
    expect(buttons).to_have_text(["Knock", "Discard"])
    assert (tab.game, tab("#deck").get_attribute("style") < depth) == (game.apply(DRAW), True)


@pytest.mark.parametrize("setting", [True, False])
def test_a_second_tap_discards_only_for_those_who_ask(new_tab, setting):
    game = find_game(lambda game: DISCARDING(game) and not knocks(game))
    tab = new_tab(saved(game, tap_discards=setting), has_touch=True).open()
    for _ in range(2):
        tab.card(game.hand.drawn).tap()
    made = [move[:2] for move in tab.settle().game.hand.moves[len(game.hand.moves) :][:1]]
    assert made == ([(Action.DISCARD, game.hand.drawn)] if setting else [])


def test_seats_keep_their_places_at_the_showdown(new_tab):
    game = chinchon.find_game(lambda game: chinchon.closes(game) and not game.earlier, seats=4)
    tab = new_tab(chinchon.saved(game), SMALL_PHONE).open()

    def from_the_right():
        names = tab(".seat .name").all()
        return [name.inner_text() for name in sorted(names, key=lambda n: -n.bounding_box()["x"])]

    assert from_the_right() == ["Fox", "Owl", "Hare"]
    tab.click_move(chinchon.closes(game)[0])
    assert (tab.phase, from_the_right()) == ("showdown", ["Fox", "Owl", "Hare"])


def test_a_showdown_is_told_in_order_and_the_score_moves_last(new_tab):
    over = find_game(lambda game: has_layoffs(game) and game.hand.table.turn == 0)
    tab = new_tab(saved(over.rewound(len(over.hand.moves) - 1)), reduced_motion=None).open()
    tab.click_move(over.hand.moves[-1])
    delay = """node => ["", "::before"].map(part => getComputedStyle(node, part).animationDelay)
      .reduce((most, each) => Math.max(most, parseFloat(each)), 0)"""
    parts = "#result h2", "#result .note", "#result .equation", "#scores .meter"
    delays = [tab(part).first.evaluate(delay) for part in parts]
    assert delays == sorted(set(delays))
    expect(tab("#result h2")).to_contain_text("You knock with")


def test_a_wide_screen_has_the_sheet_and_the_turns_in_its_margin(new_tab):
    game = find_game(lambda game: DRAWING(game) and game.earlier and len(game.hand.moves) == 6)
    tab = new_tab(saved(game), SMALL_PHONE).open()
    expect(tab("#margin")).to_be_hidden()
    resize(tab, DESKTOP)
    expect(tab("#margin .turns .turn")).to_have_count(3)
    tab.press("review-hand")
    expect(tab("#review")).to_be_visible()
