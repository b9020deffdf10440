from hashlib import sha256
from math import floor

from playwright.sync_api import expect

from gin.coach.advice import advise
from gin.coach.grading import choices, grade
from gin.core.french import card_name
from gin.core.thinking import conclude
from gin.engine.rules import Rules
from gin.text.catalogue import Catalogue
from tests.browser.looks import SMALL_PHONE, resize
from tests.scenes import DISCARDING, find_game, knocks, ledger_in, saved

ONE_HAND = find_game(lambda game: game.over and len(game.hand.moves) > 20, Rules(target=1))
LONG = {"timeout": 60_000}


def test_a_hint_gives_the_best_move_its_reason_and_the_map(new_tab):
    game = find_game(lambda game: DISCARDING(game) and len(game.hand.moves) > 8)
    tab, view = new_tab(saved(game)).open(), game.hand.view(0)
    advice = conclude(advise(view))
    tab.press("hint")
    best = Catalogue("en").spoken(advice.options[0].move.card)
    expect(tab("#hint .best .chip")).to_have_attribute("aria-label", best, **LONG)
    expect(tab("#hint [data-reason]").first).to_have_attribute(
        "data-reason", advice.reasons[0].code
    )
    expect(tab.card(advice.options[0].move.card)).to_have_attribute("data-light", "best")
    tab.press("more")
    expect(tab("#dialog dd")).to_contain_text([f"−{o.cost:.1f} pts" for o in advice.options[1:4]])
    tab("#dialog summary").click()
    expect(tab(".card-map .likely")).to_have_count(view.unseen.bit_count())
    assert (tab.game, ledger_in(tab.storage).matches["gin"].assisted) == (game, True)
    tab.press("close")
    tab.press("play-hint")
    assert tab.settle().game.hand.moves[len(game.hand.moves)][:2] == advice.options[0].move[:2]
    expect(tab("#hint")).to_be_hidden()


def test_a_review_gives_cpythons_grades_and_changes_nothing(new_tab):
    tab = new_tab(saved(ONE_HAND)).open()
    before = tab.storage
    decisions = [conclude(grade(view, move)) for _, view, move in choices(ONE_HAND.hand, 0)]
    tab.press("review")
    expect(tab("#review [data-reason]").first).to_be_visible(**LONG)
    losses = tab("#review [data-loss]").evaluate_all("nodes => nodes.map(n => n.dataset.loss)")
    assert losses == [f"{floor(100 * decision.cost) / 100:.2f}" for decision in decisions]
    place = max(
        range(len(decisions)), key=lambda n: decisions[n].cost * (decisions[n].kind == "discards")
    )
    worst = decisions[place]
    tab("#review [data-loss]").nth(place).click()
    played = tab(f'#review [data-card="{card_name(worst.played.card)}"]')
    expect(played).to_have_attribute("data-cost", losses[place], **LONG)
    expect(tab(f'#review [data-card="{card_name(worst.best.card)}"]')).to_have_attribute(
        "data-cost", "0.00"
    )
    resize(tab, SMALL_PHONE)
    scrolling = "nodes => nodes.filter(node => node.scrollHeight > node.clientHeight + 1).length"
    assert tab("#dialog-body, #said").evaluate_all(scrolling) == 0
    tab.press("retry")
    expect(tab("#hint")).to_be_hidden()
    expect(tab("#announcer")).not_to_contain_text("taken back")
    tab.click_move(worst.best)
    expect(tab("#hint")).to_contain_text("That is the best move", **LONG)
    tab.press("leave")
    expect(played).to_have_attribute("data-cost", losses[place])  # Where the review was left.
    expect(tab("body")).not_to_have_attribute("data-place", "retry")
    assert (tab.settle().phase, tab.storage) == ("over", before)


def test_the_fingerprint_comes_before_play_and_the_seed_only_after(new_tab):
    game = find_game(knocks)
    tab = new_tab(saved(game)).open()
    tab.press("rival")
    tab.press("deal")
    shown = tab(".fingerprint").inner_text()
    assert game.hand.deck.seed not in tab.page.content()
    tab.press("close")
    tab.press("close")
    tab.click_move(knocks(game)[0])
    tab.press("review")
    tab.press("again")
    tab("#proof-summary").click()
    seed = tab("#seed").inner_text()
    expect(tab(".deck .chip")).to_have_count(52)
    text = " ".join([seed, *map(card_name, game.hand.deck.order)])
    assert sha256(text.encode()).hexdigest()[:16] == shown


def test_links_open_off_the_record_and_damaged_ones_say_so(new_tab):
    source, links = new_tab(saved(ONE_HAND)).open(), {}
    source.press("review")
    source.press("share")
    for kind in ("deal", "hand"):
        source.press(f"link-{kind}")
        links[kind] = "#" + source("#link").input_value().split("#")[1]
    source.press("again")
    source.press("watch")
    expect(source("#hint [data-reason]").first).to_be_visible(**LONG)

    game = find_game(DISCARDING)
    tab = new_tab(saved(game)).open(links["hand"])
    before = tab.storage
    tab.press("again")
    tab.press("swap")
    tab.press("leave")
    tab.press("again")
    expect(tab("#seed")).to_have_text(ONE_HAND.hand.deck.seed)
    tab.open(links["deal"])
    expect(tab("#dialog")).to_be_hidden()
    assert tab.settle().phase in ("draw", "over")
    for text, message in (
        (links["hand"][:-9], "damaged or cut short"),
        ("#deal=" + "x" * 30_000, "longer"),
    ):
        tab.open(text)
        expect(tab("#dialog")).to_contain_text(message)
        tab.press("close")
    assert (tab.phase, tab.game, tab.storage) == ("discard", game, before)
